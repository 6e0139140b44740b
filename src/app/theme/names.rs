//! What players, boards and results are called.

use tictactree::game::{
    Character, Details, Estimate, Origin, Player, RenjuOpening, Standing, TimeControl,
};
use tictactree::rules::{Ending, Foul, GameResult, Outcome};
use tictactree::{Cell, Computer, Mark, Match, Move, Rule, Rules, Value};

use super::catalogue::Preset;
use crate::app::services::phrase::{Phrase, phrase};

pub fn player(player: Player) -> Phrase {
    match player {
        Player::Computer(Computer::Rated(rating)) => {
            let nearest = Character::nearest(rating);
            let name =
                nearest.level().map_or(format!("character-{nearest}"), |it| format!("player-{it}"));
            phrase("player-rated").nest("level", phrase(name)).with("rating", rating)
        }
        Player::External(name) => phrase("verbatim").with("text", name),
        _ => phrase(format!("player-{}", player.name())),
    }
}

/// The most characters in a person's name.
pub const LONGEST: usize = 60;

/// `Won 2, drawn 0, lost 1`
pub fn score(Standing { wins, draws, losses, .. }: Standing) -> Phrase {
    phrase("score-line")
        .count("wins", wins as usize)
        .count("draws", draws as usize)
        .count("losses", losses as usize)
}

pub fn friend(name: Option<&str>) -> Phrase {
    name.map_or(phrase("player-friend"), |name| phrase("verbatim").with("text", name))
}

/// `5 + 3`, in minutes and seconds.
pub fn clock(control: Option<TimeControl>) -> Phrase {
    let reading = |it: TimeControl| {
        format!("{} + {}", it.main.as_secs_f64() / 60.0, it.increment.as_secs_f64())
    };
    control.map_or(phrase("no-clock"), |control| phrase("verbatim").with("text", reading(control)))
}

/// `The fox`. A player that has no face goes by its kind.
pub fn character(who: Player) -> Phrase {
    face(who).map_or_else(|| player(who), |it| phrase(format!("character-{it}")))
}

/// The character whose face `player` has.
pub fn face(player: Player) -> Option<Character> {
    let Player::Computer(computer) = player else { return None };
    computer.rating().map(Character::nearest)
}

/// How `character` plays under `rules`, in a sentence.
pub fn style(character: Character, rules: Rules) -> Phrase {
    let verb = if rules.rule().is_in_a_row() { "sees" } else { "looks" };
    phrase(
        character.level().map_or(format!("style-{character}"), |level| format!("{verb}-{level}")),
    )
}

/// All who have made moves here for the seat that ends with `mark`, in order.
pub fn makers(game: &Match, mark: Mark) -> Vec<Player> {
    let own = game.seat_at(game.main_end(), mark);
    let turns = game.seated_turns_to(game.main_end()).filter(|&(seat, _)| seat == own);
    let mut makers: Vec<Player> = turns.filter_map(|(_, turn)| turn.player).collect();
    makers.dedup();
    makers
}

/// The name that the record gives the player of `mark`, unless that is only a kind of player.
pub fn person(game: &Match, mark: Mark) -> Option<&str> {
    let name = game.details().name_of(mark)?;
    let is_person = match game.origin() {
        Origin::File => signed_kind(game.details(), mark).is_none(),
        _ => {
            let makers = makers(game, mark);
            // Until the end the record names whoever holds the mark, and then all who moved for it.
            let signers = match game.result().is_none() || makers.is_empty() {
                true => vec![game.player(mark)],
                false => makers,
            };
            matches!(signers[..], [kind @ (Player::Human | Player::Friend)] if name != kind.name())
        }
    };
    is_person.then_some(name)
}

/// `Gomoku`, `5 × 5, 4 in a row` or `Gravity 5 × 5`
pub fn game(rules: Rules) -> Phrase {
    match (Preset::of(rules), rules.rule()) {
        (Some(preset), _) => phrase(preset.key()),
        (None, Rule::Standard | Rule::CaroExact)
            if rules.with_rule(Rule::Freestyle) == Ok(Rules::GOMOKU) =>
        {
            phrase(format!("game-{}", rules.rule()))
        }
        (None, Rule::Freestyle | Rule::Standard) => board(rules),
        (None, _) => phrase("game-on-board")
            .nest("game", phrase(Preset::most_like(rules).key()))
            .count("width", rules.width())
            .count("height", rules.height()),
    }
}

/// `5 × 5, 4 in a row`
pub fn board(rules: Rules) -> Phrase {
    phrase("board-name")
        .count("width", rules.width())
        .count("height", rules.height())
        .count("k", rules.k())
}

/// The game in one line.
pub fn rule(rules: Rules) -> Phrase {
    let fills_a_side = rules.k() == rules.width().max(rules.height());
    let key = match rules.rule() {
        Rule::Ultimate => "rule-ultimate",
        Rule::Vanishing => "rule-vanishing",
        Rule::Gravity => "rule-gravity",
        Rule::Misere => "rule-misere",
        Rule::Renju => "rule-renju",
        Rule::Caro => "rule-caro",
        Rule::CaroExact => "rule-caro-exact",
        _ if fills_a_side => "rule-plain",
        _ if rules.is_exact() => "rule-exact",
        _ => "rule-or-more",
    };
    phrase(key).count("k", rules.k())
}

/// The rules of k in a row that can be played on the board of `rules`, each with its name.
pub fn rules_in_a_row(rules: Rules) -> impl Iterator<Item = (Rules, Phrase)> {
    let fitting = Rule::ALL
        .iter()
        .filter(|rule| rule.is_in_a_row())
        .flat_map(move |&rule| rules.with_rule(rule));
    fitting.map(|rules| (rules, rule_name(rules.rule())))
}

/// `Freestyle` or `Renju`, for a rule of k in a row.
pub fn rule_name(rule: Rule) -> Phrase {
    phrase(format!("named-{rule}"))
}

/// `X`, or with stones `Black`.
pub fn side(mark: Mark) -> Phrase {
    phrase("mark").with("mark", mark)
}

pub fn forbidden(cell: Cell, foul: Foul) -> Phrase {
    phrase(format!("foul-{foul}")).with("cell", cell)
}

pub fn outcome(outcome: Option<Outcome>) -> Phrase {
    match outcome {
        Some(Outcome::Win(mark)) => phrase("mark-wins").with("mark", mark),
        Some(Outcome::Draw) => phrase("draw"),
        None => phrase("unfinished"),
    }
}

/// Why a game ended: `O resigned`.
pub fn ending(game: &Match, result: GameResult) -> Phrase {
    let loser = result.winner().map_or(Mark::X, Mark::opponent);
    match (result.ending, game.player(loser)) {
        // A program that crashed has broken no rule of the game.
        (Ending::Foul, program @ Player::External(_)) => {
            phrase("ending-forfeit").nest("player", player(program))
        }
        (Ending::Abandonment, _) if result.winner().is_none() => phrase("ending-both-claimed"),
        (Ending::Line, _) => match game.rules().rule() {
            Rule::Misere => phrase("ending-own-line").nest("loser", holder(game, loser)),
            Rule::Ultimate => phrase("ending-boards"),
            _ => phrase("ending-line").count("k", game.rules().k()),
        },
        (ending, _) => phrase(format!("ending-{ending}")).nest("loser", holder(game, loser)),
    }
}

/// Who played `mark`: `Ann`, `The fox`, or else `X` or `Black`.
pub fn holder(game: &Match, mark: Mark) -> Phrase {
    match (person(game, mark), makers(game, mark).last()) {
        (Some(name), _) => phrase("verbatim").with("text", name),
        (None, Some(&maker)) if maker != Player::Human && game.origin() != Origin::File => {
            character(maker)
        }
        _ => side(mark),
    }
}

pub fn played(played: Move) -> Phrase {
    match played {
        Move::Place(cell) => phrase("verbatim").with("text", cell),
        Move::Offer(cell) => phrase("move-offer").with("cell", cell),
        Move::Withdraw(cell) => phrase("move-withdraw").with("cell", cell),
        Move::Announce(count) => phrase("move-announce").count("count", count.into()),
        other => phrase(format!("move-{other}")),
    }
}

/// A player counts the moves of the side that makes the last one, not plies.
pub fn moves_in(plies: usize) -> usize {
    plies.div_ceil(2)
}

pub fn percent(estimate: Estimate) -> usize {
    (100.0 * estimate.share()).round() as usize
}

/// `Win in 3`, `Draw` or `About 62%`.
pub fn prospects(value: Value, plies: Option<usize>, estimate: Estimate) -> Phrase {
    match (value, plies) {
        (Value::Unknown, _) => phrase("value-estimate").count("percent", percent(estimate)),
        (_, Some(plies)) => phrase(format!("value-{value}-in")).count("moves", moves_in(plies)),
        (_, None) => phrase(format!("value-{value}")),
    }
}

/// `You – Easy` or `Ann – Bo`, for a game that was played here.
pub fn pairing(game: &Match) -> Phrase {
    let seated = Mark::BOTH.map(|mark| game.seated(game.seat_at(game.main_end(), mark)));
    let players = game.lineup().filter(|_| game.result().is_some()).unwrap_or(seated);
    let name = |mark: Mark| match (person(game, mark), players[mark.index()]) {
        (Some(name), _) => phrase("verbatim").with("text", name),
        (None, Player::Human) if players == [Player::Human; 2] => side(mark),
        (None, Player::Human) => phrase("you"),
        (None, other) => player(other),
    };
    phrase("pair").nest("first", name(Mark::X)).nest("second", name(Mark::O))
}

/// The same for any game that has players, or else its own title.
pub fn heading(game: &Match) -> Option<Phrase> {
    let is_open = game.result().is_none() && game.details().names.iter().all(Option::is_some);
    let is_played = game.origin() != Origin::File && (is_open || game.lineup().is_some());
    if is_played { Some(pairing(game)) } else { title(game.details()) }
}

/// The kind of player that we wrote in place of a name. A number is far more likely someone's name
/// than a rating of ours, unless both names are ours.
fn signed_kind(details: &Details, mark: Mark) -> Option<Player> {
    let read = |mark| details.name_of(mark)?.parse::<Player>().ok();
    read(mark).filter(|kind| {
        details.name_of(mark) == Some(kind.name()) || read(mark.opponent()).is_some()
    })
}

/// A game's own title. Where we signed it with the kinds of player, those are translated.
fn title(details: &Details) -> Option<Phrase> {
    let verbatim = |text: &str| phrase("verbatim").with("text", text);
    let named =
        |mark| signed_kind(details, mark).map(player).or(details.name_of(mark).map(verbatim));
    match Mark::BOTH.map(named) {
        [Some(x), Some(o)] => Some(phrase("pair").nest("first", x).nest("second", o)),
        _ => details.title().map(|title| verbatim(&title)),
    }
}

/// One after another. Not every language puts a space between them.
pub fn sentences(each: impl IntoIterator<Item = Phrase>) -> Phrase {
    let join = |first, next| phrase("sentences").nest("first", first).nest("next", next);
    each.into_iter().reduce(join).unwrap_or(phrase("verbatim").with("text", ""))
}

/// `I7 Hogetsu`, or `I7 浦月`.
pub fn renju_opening(opening: RenjuOpening) -> Phrase {
    phrase("renju-opening-name").with("code", opening.code()).with("name", opening.name())
}
