//! The overlay's own controls. Each has a tooltip, a focus ring and a name for screen readers.

mod button;
mod choices;
pub mod custom_board;
mod field;
mod floating;
mod game_card;
mod layout;
mod rows;
mod skill;
mod status_card;
pub mod steps;
mod text;
mod tile;

pub use button::{
    Button, LIST_ENTRY_HEIGHT, Look, focus_ring, list_entry, note_input, share_button, surface,
};
pub use choices::{
    caret, choice, depth_stepper, menu, rule_buttons, rule_menu, segments, stepper, steps_through,
    switch,
};
pub use field::Field;
pub use floating::{
    Bubbles, Placement, close_button, decline_or_accept, dialog, dialog_list, dialog_list_height,
};
pub use game_card::{game_card, picture_card};
pub use layout::{
    card, draw, has_room_for, progress, room_below, row, set_panel_height, share, two_columns,
};
pub use rows::{list_row, short_list};
pub use skill::{named_skill, rating, signed, skill};
pub use status_card::StatusCard;
pub use text::{
    clipped_text, clipped_text_in, filling_text, fitted_label, fitted_text, fitting_font, heading,
    heading_in, note, objection,
};
pub use tile::{icon_tile, tile};
