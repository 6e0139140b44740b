//! A side's blunders in a game, as puzzles.

use super::by_values;
use super::compose::{Composer, Moment, Quality};
use super::id::PuzzleId;
use super::levels::master_opinion;
use super::model::Puzzle;
use super::proof::supports;
use super::rating::{Effort, miss_rate, rating};
use crate::game::{Match, Value};
use crate::rules::{Cell, GameState, Mark, Variant};
use crate::search::{Control, Interrupted, Limits};

/// The effort for a game, if the limits name none.
const GAME_NODES: u64 = 5_000_000;
const MOST_MOVES: usize = 10;
/// The nodes for finding a side's win in one position.
const WIN_NODES: u64 = 20_000;
/// Master's nodes for finding out whether a slower move still wins.
const VALUE_NODES: u64 = 50_000;
/// Where every move is solved: so many of a side's last positions, with so many nodes for each.
const SOLVED_POSITIONS: usize = 12;
const SOLVING_NODES: u64 = 2_000_000;

impl Puzzle {
    /// The positions of the main line in which `mark` missed a forced win or the only defence, in
    /// the order of play. In misère, vanishing and ultimate, those are looked for as far back as
    /// every move can be solved.
    ///
    /// A move that is not the quickest win is no mistake if it is proven to win as well, or, where
    /// that stays open, if `mark` went on to win. The work goes from the end of the game backwards,
    /// and what is found when `limits` or `control` stop it is returned. Without a limit on time or
    /// nodes it takes a few seconds at most.
    pub fn from_mistakes(game: &Match, mark: Mark, limits: Limits, control: &Control) -> Vec<Self> {
        let mut puzzles = Vec::new();
        if !supports(game.rules()) {
            return solved_mistakes(game, mark, limits, control);
        }
        let limits = if limits.is_unbounded() { limits.with_nodes(GAME_NODES) } else { limits };
        let mut composer = Composer::new(game.start(), limits, control);
        let has_won = game.result().and_then(|result| result.winner()) == Some(mark);
        for (moment, played) in placements(game, mark).iter().rev() {
            let Ok(puzzle) = mistake(&mut composer, moment, *played, has_won, control) else {
                break;
            };
            puzzles.extend(puzzle);
        }
        puzzles.reverse();
        puzzles
    }
}

fn solved_mistakes(game: &Match, mark: Mark, limits: Limits, control: &Control) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    let limits = limits.share(1.0 / SOLVED_POSITIONS as f64).with_nodes(SOLVING_NODES);
    for (Moment { state, last_move }, played) in
        placements(game, mark).into_iter().rev().take(SOLVED_POSITIONS)
    {
        // A puzzle has no earlier positions to repeat, so it is proven without them.
        let Ok(start) = GameState::parse_with_turn(&state.to_string(), state.rules(), mark) else {
            continue;
        };
        let Some(values) = by_values::values(&start, limits, control) else { break };
        if let Some(task) =
            by_values::missed_task(&values, played).filter(|it| it.moves() <= MOST_MOVES)
        {
            let (id, solutions) = (PuzzleId::of(&start), by_values::solutions(&values, task));
            let effort = Effort { quiet: task.moves() - 1, ..Effort::default() };
            let rating =
                rating(&start, task, effort, miss_rate(&start, &solutions, id.bits(), control));
            puzzles.insert(0, Puzzle { id, start, last_move, task, rating, solutions });
        }
    }
    puzzles
}

/// Each mark that `mark` placed after the opening, with the position before it.
fn placements(game: &Match, mark: Mark) -> Vec<(Moment, Cell)> {
    let mut moment = Moment { state: game.start().clone(), last_move: None };
    let mut placements = Vec::new();
    let given = game.given.max(game.opening_length(game.main_end()));
    for (ply, turn) in game.turns_to(game.main_end()).enumerate() {
        let own = turn.played.cell().filter(|_| turn.mark == mark && ply >= given);
        placements.extend(own.map(|cell| (moment.clone(), cell)));
        if moment.state.apply(turn.played).is_err() {
            break;
        }
        moment.last_move = turn.played.cell();
    }
    placements
}

fn mistake(
    composer: &mut Composer,
    moment: &Moment,
    played: Cell,
    has_won: bool,
    control: &Control,
) -> Result<Option<Puzzle>, Interrupted> {
    let Some(Moment { state: next, .. }) = moment.after(played) else { return Ok(None) };
    if next.result().is_some_and(|result| result.winner().is_some()) {
        return Ok(None);
    }
    let threat = composer.quickest_win(&next, MOST_MOVES, WIN_NODES)?;
    let composed = match (composer.quickest_win(&moment.state, MOST_MOVES, WIN_NODES)?, threat) {
        (Some(moves), _) => {
            let is_thrown_away = threat.is_some()
                || match master_opinion(&next, VALUE_NODES, control).value {
                    Value::Win | Value::Draw => true,
                    Value::Loss => false,
                    Value::Unknown => !has_won,
                };
            if is_thrown_away { composer.win(moment, moves, Quality::Plain)? } else { None }
        }
        (None, Some(_)) => composer.defence(moment, MOST_MOVES, Quality::Plain)?,
        (None, None) => None,
    };
    let is_missed = |puzzle: &Puzzle| !puzzle.solutions.contains(&played);
    Ok(composed.map(|(puzzle, _)| puzzle).filter(is_missed))
}
