//! Copies the game in the shortest form that pastes back the same.

use bevy::prelude::*;
use tictactree::{Match, Position, RecordFormat};

use crate::app::services::clipboard::{COPY, ClipboardRequest};
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::BindShortcut;
use crate::app::services::stage::Stage;
use crate::app::table::Table;

pub fn plugin(app: &mut App) {
    app.add_message::<CopyRequest>().add_systems(Update, copy.in_set(Stage::Request));
    app.bind_if(|world| Screen::of(world).shows_board(), COPY, CopyRequest::Moves);
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyRequest {
    Moves,
    Position,
}

fn copy(
    mut requests: MessageReader<CopyRequest>,
    table: Res<Table>,
    mut clipboard: MessageWriter<ClipboardRequest>,
) {
    for &request in requests.read() {
        let game = table.game();
        // Moves alone do not describe a game that was set up, or that O began.
        let is_usual_start = game.start().position() == Some(&Position::new(game.rules()));
        clipboard.write(if request == CopyRequest::Moves && is_usual_start && game.ply() > 0 {
            let moves: Vec<String> =
                game.turns_to(game.cursor()).map(|it| it.played.to_string()).collect();
            ClipboardRequest::Write { text: moves.join(" "), news: "copied-moves" }
        } else {
            ClipboardRequest::Write { text: position_text(game), news: "copied-position" }
        });
    }
}

/// Rows of marks do not say whose turn it is, so where the counts do not either, it takes SGF.
fn position_text(game: &Match) -> String {
    match game.state().position().filter(|position| position.counts_give_turn()) {
        Some(position) => position.to_string(),
        None => {
            Match::starting_at(game.state().clone()).to_text(RecordFormat::Sgf).unwrap_or_default()
        }
    }
}
