//! What is happening in a game, in plain words.

use bevy_egui::egui::Ui;
use tictactree::game::{Origin, Player};
use tictactree::{Mark, Variant};

use super::view::SessionView;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::mode::Mode;
use crate::app::session::state::{Session, is_machine};
use crate::app::theme::names;
use crate::app::theme::widgets::StatusCard;

pub fn title(session: &Session) -> Phrase {
    let game = session.game();
    let is_seated = matches!(session.mode(), Mode::Playing | Mode::Paused);
    let turn = if is_seated { session.acting_mark() } else { game.state().turn() };
    match session.result_shown() {
        Some(result) if !session.is_at_main_end() => {
            result.winner().map_or(phrase("variation-drawn"), |winner| {
                phrase("variation-won").with("mark", winner)
            })
        }
        Some(result) => {
            let draw =
                phrase(if perfect_draw(session).is_some() { "perfect-draw" } else { "draw" });
            result.winner().map_or(draw, |winner| winners_title(session, winner))
        }
        None if session.mode() == Mode::Dealing => phrase("dealing"),
        None if session.mode() == Mode::Waiting => phrase("waiting-title"),
        None if !is_seated || game.player(turn) == Player::Friend => {
            about(session, turn, "to-move")
        }
        None if session.lone_person() == Some(turn) => phrase("your-turn"),
        None if session.awaits_person() => about(session, turn, "to-move"),
        None if session.mode() == Mode::Paused => phrase("paused"),
        None => phrase("thinking").nest("player", names::character(game.player(turn))),
    }
}

/// The message name-`what` for a person with a name, or else mark-`what`.
fn about(session: &Session, mark: Mark, what: &str) -> Phrase {
    match names::person(session.game(), mark) {
        Some(name) => phrase(format!("name-{what}")).with("name", name),
        None => phrase(format!("mark-{what}")).with("mark", mark),
    }
}

/// Who made a side's last move here, whoever holds its seat now.
fn last_maker(session: &Session, mark: Mark) -> Option<Player> {
    let game = session.game();
    names::makers(game, mark).pop().filter(|_| game.origin() != Origin::File)
}

/// The person's mark, if they have played to a draw against an opponent that cannot be beaten.
pub fn perfect_draw(session: &Session) -> Option<Mark> {
    let (game, result) = (session.game(), session.result_shown()?);
    let (person, lineup) =
        (session.lone_person()?, game.lineup().filter(|_| game.origin() == Origin::Played)?);
    let is_perfect = names::face(lineup[person.opponent().index()])?.is_unbeatable_at(game.rules());
    (is_perfect && result.winner().is_none() && session.is_at_main_end()).then_some(person)
}

pub fn a_person_has_won(session: &Session) -> bool {
    let winner = session.result_shown().and_then(|result| result.winner());
    winner.is_some_and(|mark| last_maker(session, mark).is_none_or(|it| it == Player::Human))
}

fn winners_title(session: &Session, winner: Mark) -> Phrase {
    match [winner, winner.opponent()].map(|mark| last_maker(session, mark)) {
        [Some(Player::Human), loser] if is_machine(loser) || loser == Some(Player::Friend) => {
            phrase("you-win")
        }
        [Some(Player::Friend), _] => {
            phrase("player-wins").nest("player", names::holder(session.game(), winner))
        }
        [Some(computer), loser] if computer != Player::Human && loser != Some(computer) => {
            phrase("player-wins").nest("player", names::character(computer))
        }
        _ => about(session, winner, "wins"),
    }
}

/// The card for Study. `usual` is its second line while there is nothing more pressing to say.
pub fn show(ui: &mut Ui, view: &SessionView, usual: Phrase) {
    let (game, result) = (view.shown.game(), view.shown.result_shown());
    let first_aside = |shared| game.number_of(game.node_after(shared)) + 1;
    let card = StatusCard {
        mark: result.map_or(Some(game.state().turn()), |result| result.winner()),
        title: title(&view.shown),
        detail: match result {
            _ if view.hinting.search.is_some() => phrase("hint-coming"),
            Some(result) => names::ending(game, result),
            None => usual,
        },
        caveat: game
            .leaves_main_line_at()
            .map(|shared| phrase("variation-from").count("number", first_aside(shared))),
        is_happy: false,
    };
    card.show(ui, view);
}
