//! A sheet for each student and the answer key, in one action.

pub mod dialog;
pub mod state;
