//! Reads a match from an SGF tree.

use super::main_line::{SetUp, check_size, given_moves, separate_moves};
use super::migrate::{OldGame, Undone};
use super::moves::{is_set_up, move_count, read_move};
use super::root::{rules_of, under_its_rules};
use super::tree::Tree;
use super::{choices, keys, result, walk};
use crate::formats::error::{Fault, RecordError};
use crate::game::{Match, Origin, Player};
use crate::rules::{Ending, GameState, IllegalMove, Mark, Move, Rule, Rules, Variant};

/// How well a rule explains a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Illegal,
    /// The board shows another result than the file states, or play goes on after a foul.
    Contradicted,
    Possible,
    /// The board shows the result that the file states.
    Confirmed,
}

/// `None` unless the game is five in a row with no rule stated.
pub fn fit(mut tree: Tree, rule: Rule) -> Option<Fit> {
    let (rules, _) = rules_of(tree.root()).ok().filter(|&(_, lacks_rule)| lacks_rule)?;
    separate_moves(&mut tree);
    Some(checked_start(&tree, rules.with_rule(rule).ok()?).map_or(Fit::Illegal, |(.., fit)| fit))
}

/// A game that states no rule is read under `assumed`.
pub fn read_match(mut tree: Tree, undone: Undone, assumed: Rule) -> Result<Match, RecordError> {
    choices::unfold(&mut tree);
    separate_moves(&mut tree);
    let ((start_node, start, _), is_assumed) =
        under_its_rules(&tree, assumed, |rules| checked_start(&tree, rules))?;
    let mut game = Match::starting_at(start);
    let implied = given_moves(&tree);

    let root = tree.root_mut();
    let seats = root.take(keys::SEATS, players);
    let origin = root.take(keys::ORIGIN, |name| name.parse().ok());
    let given = root.take(keys::GIVEN, |count| count.parse().ok());
    root.take(keys::OPENING, |name| game.set_opening_rule(name.parse().ok()?).then_some(()));
    let was_assumed = root.take(keys::ASSUMED, |value| (value == "1").then_some(())).is_some();
    game.is_rule_assumed = is_assumed || was_assumed;
    let old = OldGame::take(root, seats.filter(|_| origin.is_none()), game.start(), undone);
    game.set_origin(origin.or(old.origin).unwrap_or(Origin::File));
    for (mark, player) in Mark::BOTH.into_iter().zip(seats.into_iter().flatten()) {
        game.seat(game.seat_of(mark), player);
    }
    *game.details_mut() = root.details();
    game.declared = result::read(root);

    move_comment_to_start(&mut tree, start_node);
    let places = walk::copy_lines(&mut tree, start_node, old.makers, &mut game);
    let places = old.restore(&mut game, places);
    let end = places.main_end;
    game.stop = (game.declared.is_some() || !game.children(end).is_empty()).then_some(end);
    game.as_read = Some((end, game.declared));
    game.given = given.unwrap_or(implied).min(game.main_line().len());
    let (line_end, ply) = places.cursor.unwrap_or((end, usize::MAX));
    game.go_to(line_end);
    // A seek replays the whole line again.
    if ply.min(game.line().len()) != game.ply() {
        game.seek(ply);
    }
    Ok(game)
}

fn players(names: &str) -> Option<[Player; 2]> {
    // Another program's name may have spaces of its own.
    let split_at = |gap: usize| Some([names[..gap].parse().ok()?, names[gap + 1..].parse().ok()?]);
    names.match_indices(' ').find_map(|(gap, _)| split_at(gap))
}

/// The start is shown with the root's comment, unless the node of the set-up has its own.
fn move_comment_to_start(tree: &mut Tree, start: usize) {
    if !tree.0[start].has("C") {
        let comments = tree.root().values("C");
        tree.root_mut().remove("C");
        tree.0[start].set("C", comments);
    }
}

/// The node and the position from which play begins, if the main line is legal under `rules`.
fn checked_start(tree: &Tree, rules: Rules) -> Result<(usize, GameState, Fit), RecordError> {
    let set_up = SetUp::read(tree, rules)?;
    let first = tree.main_line().find(|node| move_count(node) > 0);
    let first = first.and_then(|node| read_move(node, rules).ok().flatten());
    let suffix = tree.root().value(keys::SUFFIX).filter(|_| !rules.rule().is_in_a_row());
    let with_turn = |turn| match &suffix {
        // In ultimate, any small board is open unless the file names one.
        None if rules.rule() != Rule::Vanishing => {
            GameState::set_up(rules, set_up.marks.clone(), turn)
        }
        _ => GameState::with_suffix(rules, set_up.marks.clone(), Some(turn), suffix.as_deref()),
    };
    let start = match first.map(|(mark, _)| mark).or(set_up.named_mover) {
        Some(turn) => with_turn(turn),
        None => {
            let x = set_up.marks.iter().filter(|(_, mark)| *mark == Mark::X).count();
            let behind = if 2 * x > set_up.marks.len() { Mark::O } else { Mark::X };
            with_turn(behind).or_else(|_| with_turn(behind.opponent()))
        }
    };
    let start = start.map_err(|error| tree.0[set_up.node].blame(error.into()))?;
    let fit = check_moves(tree, set_up.node, start.clone())?;
    Ok((set_up.node, start, fit))
}

fn check_moves(tree: &Tree, start: usize, mut state: GameState) -> Result<Fit, RecordError> {
    // Some programs end a game with passes, so one out of place is wrong only if play goes on.
    let mut stray_pass = None;
    let rules = state.rules();
    let mut has_started = false;
    for index in tree.line(0) {
        let node = &tree.0[index];
        let step = match has_started && is_set_up(node) {
            true => Err(Fault::LateSetUp),
            false => check_size(node, rules).and_then(|()| read_move(node, rules)),
        };
        has_started |= index == start;
        let Some(step) = step.transpose() else { continue };
        // A foul ends the main line, even if the players overlooked it. What follows is kept as text.
        if rules.rule() == Rule::Renju && state.result().is_some_and(|it| it.ending == Ending::Foul)
        {
            match step {
                Ok((_, Move::Pass)) => continue,
                _ => return Ok(Fit::Contradicted),
            }
        }
        let (mark, played) = step.map_err(|fault| node.blame(fault))?;
        let is_in_turn = mark == state.turn();
        let out_of_turn = || node.blame(Fault::OutOfTurn(mark));
        if played == Move::Pass {
            if stray_pass.is_none() && (!is_in_turn || state.apply(played).is_err()) {
                let has_passes = rules.rule().is_in_a_row();
                stray_pass = Some(if has_passes { out_of_turn() } else { node.blame(Fault::Pass) });
            }
            continue;
        }
        state.apply(played).map_err(|error| match error {
            IllegalMove::Placement(error) => node.blame(error.into()),
            _ => node.blame(Fault::malformed(&node.text)),
        })?;
        if let Some(error) = stray_pass.take().or_else(|| (!is_in_turn).then(out_of_turn)) {
            return Err(error);
        }
    }
    Ok(match state.outcome().zip(result::read(tree.root())) {
        Some((on_board, recorded)) if on_board == recorded.outcome => Fit::Confirmed,
        Some(_) => Fit::Contradicted,
        None => Fit::Possible,
    })
}
