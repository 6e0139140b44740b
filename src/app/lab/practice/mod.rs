//! A search done by hand: filled in and checked, or asked step by step.

pub mod answers;
pub mod graded;
pub mod graded_page;
pub mod panel;
mod quiz;
mod sheet;
pub mod stage;
pub mod state;
