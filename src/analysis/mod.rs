//! The [`Searcher`], which decides which search answers a question, and the forms of its answers.

mod assessment;
mod checkpoint;
mod flaw;
mod kept_engine;
mod ladder;
mod master;
mod multi_pv;
mod opening;
mod proof;
mod question;
mod reason;
mod review;
mod schedule;
mod searcher;
mod textbook_move;
mod winning_line;

pub use assessment::{Analysis, Assessment};
pub use checkpoint::Checkpoint;
pub use proof::{certify, solve};
pub use question::{Answer, Question};
pub use searcher::Searcher;

#[allow(missing_docs)]
impl crate::GameState {
    pub fn solve(
        &self,
        goal: crate::Goal,
        limits: crate::Limits,
        control: &crate::Control,
    ) -> crate::search::Solution {
        solve(self, goal, limits, control)
    }
    pub fn review(
        &self,
        moves: &[crate::Cell],
        limits: crate::Limits,
        control: &crate::Control,
    ) -> Option<crate::Review> {
        Searcher::new().with_control(control).review(self, moves, limits)
    }
}

#[allow(missing_docs)]
impl crate::Computer {
    pub fn choose(
        self,
        position: &crate::rules::Position,
        seed: Option<u64>,
        limits: crate::Limits,
        control: &crate::Control,
    ) -> crate::Report {
        crate::GameState::from(position.clone()).choose(self, seed, limits, control)
    }
}
