//! Copies the game in the shortest form that pastes back the same.

use bevy::prelude::*;
use tictactree::formats::RecordFormat;
use tictactree::{GameState, Match};

use crate::app::services::clipboard::{COPY, ClipboardRequest};
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::BindShortcut;
use crate::app::services::stage::Stage;
use crate::app::table::Table;

pub fn plugin(app: &mut App) {
    app.add_message::<CopyRequest>().add_systems(Update, copy.in_set(Stage::Request));
    app.bind_if(|world| Screen::of(world).shows_table(), COPY, CopyRequest::Moves);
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
        // Moves alone do not describe a game that was set up, that O began, or that has choices.
        let is_usual_start = *game.start() == GameState::new(game.rules())
            && game.number_of(game.cursor()) == game.ply();
        let (text, news) = match request {
            CopyRequest::Moves if game.ply() > 0 && is_usual_start => {
                let moves = game.turns_to(game.cursor()).map(|turn| turn.played.to_string());
                (moves.collect::<Vec<_>>().join(" "), "copied-moves")
            }
            CopyRequest::Moves if game.ply() > 0 => (
                table.game_for_file().to_text(RecordFormat::Sgf).unwrap_or_default(),
                "copied-game",
            ),
            _ => (position_text(game), "copied-position"),
        };
        clipboard.write(ClipboardRequest::Write { text, news });
    }
}

/// Rows of marks do not say whose turn it is, so where the counts do not either, it takes SGF.
fn position_text(game: &Match) -> String {
    match game.state() {
        state if state.text_gives_turn() => state.to_string(),
        state => Match::starting_at(state.clone()).to_text(RecordFormat::Sgf).unwrap_or_default(),
    }
}
