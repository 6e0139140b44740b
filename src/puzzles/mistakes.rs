//! A side's blunders in a game, as puzzles.

use super::by_values;
use super::compose::{Candidate, Composer, Quality};
use super::id::PuzzleId;
use super::levels;
use super::model::Puzzle;
use super::questions::supports;
use super::rating::{Effort, rate};
use super::request::Kind;
use crate::game::{Match, Value};
use crate::rules::{Cell, Mark, Variant};
use crate::search::{Budget, Control, Interrupted, Limits};

/// The effort for a game, if the limits name none.
const GAME_NODES: u64 = 5_000_000;
const MOST_MOVES: usize = 10;
/// Against a longer win, only a position with one defence makes a puzzle.
const SHORT_THREAT: usize = 4;
/// The nodes for finding a side's win in one position.
const WIN_NODES: u64 = 20_000;
/// Master's nodes for finding out whether a slower move still wins.
const VALUE_NODES: u64 = 50_000;
/// Where every move is solved: so many of a side's last positions, with so many nodes for each.
const SOLVED_POSITIONS: usize = 12;
const SOLVING_NODES: u64 = 2_000_000;

impl Puzzle {
    /// The positions of the main line in which `mark` missed a forced win or a defence, in
    /// the order of play. In misère, vanishing and ultimate, those are looked for as far back as
    /// every move can be solved.
    ///
    /// A move that is not the quickest win is no mistake if it is proven to win as well, or, where
    /// that stays open, if `mark` went on to win. The work goes from the end of the game backwards,
    /// and what is found when `limits`, which bound all of it, or `control` stop it is returned.
    /// Without a limit on time or nodes it takes a few seconds at most.
    pub fn from_mistakes(game: &Match, mark: Mark, limits: Limits, control: &Control) -> Vec<Self> {
        let control = &control.with_new_tally();
        let latest = placements(game, mark).into_iter().rev();
        let mut puzzles: Vec<Self> = if supports(game.rules()) {
            let limits = if limits.is_unbounded() { limits.with_nodes(GAME_NODES) } else { limits };
            let has_won = game.result().and_then(|result| result.winner()) == Some(mark);
            let composer = Composer { budget: Budget::new(limits, control) };
            let found = |(at, played)| mistake(&composer, &at, played, has_won).ok();
            latest.map_while(found).flatten().collect()
        } else {
            let budget = Budget::new(limits, control);
            let found = |(at, played)| solved_mistake(budget, &at, played).ok();
            latest.take(SOLVED_POSITIONS).map_while(found).flatten().collect()
        };
        puzzles.reverse();
        puzzles
    }
}

fn solved_mistake(
    budget: Budget,
    candidate: &Candidate,
    played: Cell,
) -> Result<Option<Puzzle>, Interrupted> {
    // A puzzle has no earlier positions to repeat, so it is proven without them.
    let (start, last_move) = (candidate.state.clone().without_history(), candidate.last_move);
    let limits = budget.check()?.at_most(SOLVING_NODES);
    let values = by_values::values(&start, limits, budget.control).ok_or(Interrupted)?;
    let task = by_values::missed_task(&values, played).filter(|it| it.moves() <= MOST_MOVES);
    let Some(task) = task else { return Ok(None) };
    let (id, solutions) = (PuzzleId::of(&start), by_values::solutions(&values, task));
    let effort = Effort { quiet: task.moves() - 1, ..Effort::default() };
    let (rating, _) = rate(&start, task, &solutions, effort, budget)?;
    Ok(Some(Puzzle { id, start, last_move, task, rating, solutions }))
}

/// Each mark that `mark` placed after the opening, with the position before it.
fn placements(game: &Match, mark: Mark) -> Vec<(Candidate, Cell)> {
    let mut candidate = Candidate { state: game.start().clone(), last_move: None };
    let mut placements = Vec::new();
    let given = game.given.max(game.opening_length(game.main_end()));
    for (ply, turn) in game.turns_to(game.main_end()).enumerate() {
        let own = turn.played.cell().filter(|_| turn.mark == mark && ply >= given);
        placements.extend(own.map(|cell| (candidate.clone(), cell)));
        if candidate.state.apply(turn.played).is_err() {
            break;
        }
        candidate.last_move = turn.played.cell();
    }
    placements
}

fn mistake(
    composer: &Composer,
    candidate: &Candidate,
    played: Cell,
    has_won: bool,
) -> Result<Option<Puzzle>, Interrupted> {
    let Some(Candidate { state: next, .. }) = candidate.after(played) else { return Ok(None) };
    if next.result().is_some_and(|result| result.winner().is_some()) {
        return Ok(None);
    }
    let threat = composer.quickest_win(&next, MOST_MOVES, WIN_NODES)?;
    let (kind, moves) = match composer.quickest_win(&candidate.state, MOST_MOVES, WIN_NODES)? {
        // Overlooking a short threat is the plainer mistake than missing a long win.
        Some(moves) if threat.is_some_and(|threat| threat + 1 < moves) => {
            (Kind::Defend, MOST_MOVES)
        }
        Some(moves) if threat.is_some() => (Kind::Win, moves),
        Some(moves) => match levels::proof(&next, VALUE_NODES, composer.budget)?.value {
            Value::Loss => return Ok(None),
            Value::Unknown if has_won => return Ok(None),
            _ => (Kind::Win, moves),
        },
        None if threat.is_some() => (Kind::Defend, MOST_MOVES),
        None => return Ok(None),
    };
    let is_missed = |puzzle: &Puzzle| !puzzle.solutions.contains(&played);
    let short = threat.filter(|&threat| kind == Kind::Defend && threat <= SHORT_THREAT);
    let plain = short.map(|threat| composer.any_defence(candidate, threat)).transpose()?.flatten();
    if plain.as_ref().is_some_and(|puzzle| puzzle.solutions.len() > 1) {
        return Ok(plain.filter(is_missed));
    }
    let composed = composer.compose(candidate, kind, moves, Quality::Plain)?;
    Ok(composed.map(|(puzzle, _)| puzzle).or(plain).filter(is_missed))
}
