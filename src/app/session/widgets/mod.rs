//! The parts of a panel that show the table, for any feature to use.

mod branches;
pub mod controls;
pub mod hint_bubble;
pub mod move_list;
pub mod status;
mod view;

pub use view::SessionView;
