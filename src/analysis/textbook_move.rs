//! The paper's algorithms as players.

pub(super) use crate::search::textbook::choose;
