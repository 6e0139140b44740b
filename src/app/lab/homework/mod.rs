//! A teacher's side of a homework: setting it, and marking what comes back.

pub mod dialog;
pub mod marking;
pub mod marking_dialog;
pub mod state;
