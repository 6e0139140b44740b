//! Copies the game, in the shortest form that pastes back the same or as a link, and opens such links.

use bevy::prelude::*;
use tictactree::formats::{Link, LinkError, RecordFormat, TextDiagram};
use tictactree::friend::Correspondence;

use crate::app::services::clipboard::{COPY, ClipboardRequest};
use crate::app::services::links::{OpenLink, hand_out, is_shared, refusal};
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::BindShortcut;
use crate::app::services::stage::Stage;
use crate::app::session::live::{Friend, FriendRequest};
use crate::app::session::{PlayRequest, Shown, Source, StudyRequest};

pub fn plugin(app: &mut App) {
    app.add_message::<CopyRequest>().add_systems(Update, copy.in_set(Stage::Request));
    app.bind_if(|world| Screen::of(world).shows_match(), COPY, CopyRequest::Moves);
    let share = share.run_if(is_shared(Screen::shows_match));
    app.add_systems(Update, (share, open_links).in_set(Stage::Request));
}

/// Where a friend waits for a link, that is the one which is meant.
fn share(shown: Shown, mut commands: Commands) {
    let friend = shown.live.friend().filter(|_| shown.is_live());
    let is_letter_due = |post: &Correspondence| {
        post.is_ready() && (post.has_news() || post.shared().result().is_none())
    };
    match friend.and_then(|friend| friend.peer()?.invitation()) {
        Some(invitation) => hand_out(invitation.to_link(), &mut commands),
        None if friend.and_then(Friend::post).is_some_and(is_letter_due) => {
            commands.write_message(PlayRequest::from(FriendRequest::Write));
        }
        None => hand_out(Link::to_game(shown.game()), &mut commands),
    }
}

fn open_links(mut links: MessageReader<OpenLink>, mut commands: Commands) {
    for OpenLink(link) in links.read() {
        match link.game() {
            Ok(game) => _ = commands.write_message(StudyRequest::load(game, Source::Copy)),
            Err(LinkError::NoGame) => {}
            Err(error) => _ = commands.write_message(refusal(&error)),
        }
    }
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
