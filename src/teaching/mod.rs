//! Exercises on the textbook searches: made from a code, checked, asked step by step, printed and graded.
//!
//! ```
//! use tictactree::support::Language;
//! use tictactree::teaching::{Exercise, Practice, Work};
//! use tictactree::textbook::Algorithm;
//!
//! let exercise: Exercise = "0005-030J".parse()?;
//! let practice = Practice::new(Algorithm::AlphaBeta, &exercise.problem, exercise.options()).unwrap();
//! assert!(practice.check(&practice.solution(Language::En)).is_ok());
//! assert!(practice.check(&Work::default()).is_err());
//! # Ok::<(), tictactree::teaching::CodeError>(())
//! ```

mod assignment;
mod bot_exam;
#[cfg(feature = "render")]
mod bundle;
mod class_list;
mod code;
mod entry;
mod exercise;
pub mod experiment;
#[cfg(feature = "render")]
mod gradebook;
mod marking;
mod mistake;
mod name_columns;
#[cfg(feature = "render")]
mod pages;
mod practice;
mod quiz;
mod roster;
#[cfg(feature = "render")]
mod senders;
mod title;
mod topic;
mod work;
#[cfg(feature = "render")]
mod worksheet;

pub use assignment::Assignment;
pub use bot_exam::{BotExam, BotMark, WrongMove};
pub use class_list::{ClassList, ClassListError};
pub use code::CodeError;
pub use entry::Field;
pub use exercise::{Exercise, Shape, ShapeError};
pub use marking::Marks;
pub use mistake::{Fault, Mistake, Slip};
pub use practice::{Practice, node_name, playout_result, side_name};
pub use quiz::{Prediction, Question};
pub use roster::Roster;
pub use topic::Topic;
pub use work::{Entries, Work};
#[cfg(feature = "render")]
pub use {
    bundle::HandedIn,
    gradebook::{Grade, Gradebook, Key, KeyError, Status},
    pages::Sheet,
    worksheet::Homework,
    worksheet::Printed,
};
