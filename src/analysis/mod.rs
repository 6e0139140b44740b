//! The [`Searcher`], which decides which search answers a question, and the forms of its answers.

mod assessment;
mod balance;
mod checkpoint;
mod flaw;
mod forced_win;
mod ideas;
mod kept_engine;
mod ladder;
mod master;
mod mirror;
mod multi_pv;
mod offers;
mod opening;
mod proof;
mod review;
mod schedule;
mod searcher;
mod style;
mod threats;
mod winning_line;
mod wording;

pub use assessment::{Analysis, Assessment};
pub use balance::EvenLine;
pub use checkpoint::Checkpoint;
pub use offers::Offers;
pub use proof::{certify, solve};
pub use searcher::Searcher;
