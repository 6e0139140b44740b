//! The card that says, in plain words, what is happening.

use bevy_egui::egui::Ui;
use tictactree::game::{Origin, Player};
use tictactree::rules::Ending;
use tictactree::{Mark, Rule};

use super::view::SessionView;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::mode::Mode;
use crate::app::session::state::{AtTable, is_machine};
use crate::app::theme::names;
use crate::app::theme::widgets::StatusCard;

pub fn title(table: &AtTable) -> Phrase {
    let turn = table.acting_mark();
    let is_seated = matches!(table.mode(), Mode::Playing | Mode::Paused);
    match table.result_shown() {
        Some(result) if !table.is_at_main_end() => {
            result.winner().map_or(phrase("variation-drawn"), |winner| {
                phrase("variation-won").with("mark", winner)
            })
        }
        Some(result) => {
            result.winner().map_or(phrase("draw"), |winner| winners_title(table, winner))
        }
        None if table.awaits_deal() => phrase("dealing"),
        None if table.computer_to_move().is_some() => {
            phrase("thinking").nest("player", names::player(table.game().player(turn)))
        }
        None if is_seated && table.lone_person() == Some(turn) => phrase("your-turn"),
        None if table.awaits_person() => about(table, turn, "to-move"),
        None => phrase("paused"),
    }
}

/// The message name-`what` for a person with a name, or else mark-`what`.
fn about(table: &AtTable, mark: Mark, what: &str) -> Phrase {
    match table.name(mark) {
        Some(name) => phrase(format!("name-{what}")).with("name", name),
        None => phrase(format!("mark-{what}")).with("mark", mark),
    }
}

/// Who made a side's last move, whoever holds its seat now.
fn last_maker(table: &AtTable, mark: Mark) -> Option<Player> {
    let game = table.game();
    let own = game.seat_of(mark);
    game.seated_turns_to(game.cursor()).filter(|&(seat, _)| seat == own).last()?.1.player
}

pub fn a_person_has_won(table: &AtTable) -> bool {
    let winner = table.result_shown().and_then(|result| result.winner());
    winner.is_some_and(|mark| !is_machine(last_maker(table, mark)))
}

fn winners_title(table: &AtTable, winner: Mark) -> Phrase {
    let game = table.game();
    let is_from_elsewhere = game.origin() == Origin::File && table.mode() == Mode::Studying;
    match [winner, winner.opponent()]
        .map(|mark| last_maker(table, mark))
        .map(|maker| maker.filter(|_| !is_from_elsewhere))
    {
        [Some(Player::Human), loser] if is_machine(loser) => phrase("you-win"),
        [Some(computer @ Player::Computer(_)), Some(Player::Human)]
        | [Some(computer @ Player::External(_)), _] => {
            phrase("player-wins").nest("player", names::player(computer))
        }
        [Some(_), _] => about(table, winner, "wins"),
        _ => phrase("mark-wins").with("mark", winner),
    }
}

fn detail(view: &SessionView, usual: Phrase) -> Phrase {
    if let Some(search) = view.long_search() {
        let progress = match search.depth() {
            0 => phrase("progress"),
            depth => phrase("progress-depth").count("depth", depth),
        };
        return progress.with("nodes", view.text.number(search.nodes()));
    }
    match view.table.result_shown() {
        _ if view.hinting.search.is_some() => phrase("hint-coming"),
        Some(result) if result.ending != Ending::Line => names::ending(view.table.game(), result),
        Some(result) if view.table.game().rules().rule() == Rule::Misere => {
            let loser = result.winner().map_or(Mark::X, Mark::opponent);
            phrase("ending-own-line")
                .with("loser", view.table.name(loser).unwrap_or(&loser.to_string()))
        }
        _ => usual,
    }
}

/// Why what happens on the board does not reach the score, if it does not.
fn caveat(table: &AtTable) -> Option<Phrase> {
    let game = table.game();
    let is_over = game.result().is_some();
    let is_seated = matches!(table.mode(), Mode::Playing | Mode::Paused);
    match game.leaves_main_line_at() {
        _ if is_over && is_seated && !table.is_at_main_end() => {
            let outcome = names::outcome(game.result().map(|result| result.outcome));
            Some(phrase("result-stands").nest("outcome", outcome))
        }
        Some(shared) => Some(
            phrase("variation-from").count("number", game.number_of(game.node_after(shared)) + 1),
        ),
        None if is_over && is_seated && game.origin() == Origin::Played => {
            (game.lineup().is_none() && table.have_both_moved()).then(|| phrase("players-changed"))
        }
        None => None,
    }
}

/// `usual` is the second line while there is nothing more pressing to say.
pub fn show(ui: &mut Ui, view: &SessionView, usual: Phrase) {
    let result = view.table.result_shown();
    let turn = view.table.acting_mark();
    let card = StatusCard {
        mark: result.map_or(Some(turn), |result| result.winner()),
        title: title(&view.table),
        detail: detail(view, usual),
        caveat: caveat(&view.table),
        face: view.opponents_face().filter(|_| view.table.mode() != Mode::Studying),
        is_happy: a_person_has_won(&view.table),
    };
    card.show(ui, view);
}
