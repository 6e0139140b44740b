//! Copies the game in the shortest form that pastes back the same, whatever is on the board then.

use bevy::prelude::*;
use tictactree::formats::{RecordFormat, TextDiagram};

use crate::app::services::clipboard::{COPY, ClipboardRequest};
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::BindShortcut;
use crate::app::services::stage::Stage;
use crate::app::session::Shown;

pub fn plugin(app: &mut App) {
    app.add_message::<CopyRequest>().add_systems(Update, copy.in_set(Stage::Request));
    app.bind_if(|world| Screen::of(world).shows_match(), COPY, CopyRequest::Moves);
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyRequest {
    Moves,
    Position,
}

fn copy(
    mut requests: MessageReader<CopyRequest>,
    shown: Shown,
    mut clipboard: MessageWriter<ClipboardRequest>,
) {
    for &request in requests.read() {
        let game = shown.game();
        let (text, news) = match game.move_list() {
            _ if request == CopyRequest::Position || game.ply() == 0 => {
                (TextDiagram::write(game.state()), "copied-position")
            }
            Some(moves) => (moves, "copied-moves"),
            None => (game.to_text(RecordFormat::Sgf).unwrap_or_default(), "copied-game"),
        };
        clipboard.write(ClipboardRequest::Write { text, news });
    }
}
