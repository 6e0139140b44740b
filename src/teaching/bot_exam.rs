//! The same proven positions for every student's bot, and how each does at them.

use std::collections::HashSet;

use serde::Serialize;

use crate::analysis::solve;
use crate::game::{Idea, Match, Value};
use crate::players::{Forfeit, Opponent, OpponentError};
use crate::puzzles::{Aim, Miss, Puzzle, PuzzleError, PuzzleRequest, Step, Verdict};
use crate::rules::{Cell, GameState, Rules, Variant};
use crate::search::{Control, Goal, Limits};

/// Minimax in Python, with no pruning, takes under a second for so many free cells on 3×3.
const MOST_FREE: usize = 7;
/// After this many random games without a new position, there are taken to be no more.
const PATIENCE: usize = 2_000;
/// A bot that has run out of time so often is not asked again.
const MOST_SILENCES: usize = 3;

/// Positions in which a correct search finds a right move, and most other moves are wrong.
pub struct BotExam {
    /// In the order in which they are asked.
    pub positions: Vec<Step>,
}

/// How one bot did.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct BotMark {
    /// The positions in which it made a right move.
    pub right: usize,
    /// Its first wrong move.
    pub first_mistake: Option<WrongMove>,
    /// The first time that it made no move, and why.
    pub first_fault: Option<String>,
    /// The positions in which it made no move.
    pub faults: usize,
}

/// A move that is proven wrong.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WrongMove {
    /// The position's place in the exam, from 1.
    pub number: usize,
    /// What the bot played.
    #[serde(rename = "move")]
    pub played: Cell,
    /// A right move.
    pub better: Option<Cell>,
    /// Whether it loses, or only lets a win go.
    pub loses: bool,
}

/// A position of a random game that nobody has won, with few free cells.
fn late_position(rules: Rules, rng: &mut fastrand::Rng) -> Option<GameState> {
    let (mut state, free) = (GameState::new(rules), rng.usize(3..=MOST_FREE));
    while state.free_count() > free {
        let mut cells: Vec<Cell> = state.legal_cells().collect();
        rng.shuffle(&mut cells);
        state = cells.into_iter().map(|cell| state.after(cell)).find(|it| it.result().is_none())?;
    }
    Some(state)
}

impl BotExam {
    /// For a search to the end of the game. A right move keeps the value. At most a quarter of the
    /// positions each are won or blocked by it at once. There are fewer than `count` if no more are found.
    pub fn to_the_end(rules: Rules, count: usize, seed: u64, control: &Control) -> Self {
        let (mut rng, mut seen) = (fastrand::Rng::with_seed(seed), HashSet::new());
        let (mut positions, mut plain, mut failures) = (Vec::new(), [0; 2], 0);
        while positions.len() < count && failures < PATIENCE && !control.is_stopped() {
            failures += 1;
            let Some(start) = late_position(rules, &mut rng) else { continue };
            let solved = solve(&start, Goal::VALUE.with_all_moves(true), Limits::new(), control);
            let right: Vec<Cell> = solved
                .moves
                .iter()
                .filter(|it| it.value == solved.value)
                .map(|it| it.cell)
                .collect();
            let kind = [Idea::Win, Idea::Block]
                .iter()
                .position(|&idea| right.iter().any(|&cell| start.shows(cell, idea)));
            let step = Step { start, last_move: None, aim: Aim::Keep(solved.value) };
            let is_telling = matches!(solved.value, Value::Win | Value::Draw)
                && 2 * right.len() <= solved.moves.len();
            // Once the deeper ones run out, plain ones will do.
            let has_room =
                kind.is_none_or(|kind| plain[kind] < count.div_ceil(4) || failures > PATIENCE / 2);
            if is_telling && has_room && seen.insert(step.id()) {
                kind.inspect(|&kind| plain[kind] += 1);
                positions.push(step);
                failures = if failures > PATIENCE / 2 { PATIENCE / 2 } else { 0 };
            }
        }
        Self { positions }
    }

    /// For a search of `depth` plies with any evaluation: wins and threats that lie within it.
    ///
    /// # Errors
    /// The board has no room for such a win.
    pub fn within(
        rules: Rules,
        depth: usize,
        count: usize,
        seed: u64,
        control: &Control,
    ) -> Result<Self, PuzzleError> {
        let wins = (1..=depth.div_ceil(2)).map(|moves| PuzzleRequest::win_in(moves..=moves));
        let requests: Vec<_> =
            wins.chain((depth > 1).then(|| PuzzleRequest::defend_in(1..=depth / 2))).collect();
        let mut positions = Vec::new();
        for (done, request) in requests.iter().enumerate() {
            let share = (count - positions.len()).div_ceil(requests.len() - done);
            let request = request.clone().with_count(share).with_seed(seed);
            positions.extend(
                Puzzle::generate(rules, &request, Limits::new(), control)?.iter().map(Puzzle::step),
            );
        }
        Ok(Self { positions })
    }

    /// Asks `bot` for a move in each position, within `limits`. `None` if `control` stops it.
    pub fn mark(
        &self,
        bot: &mut dyn Opponent,
        limits: Limits,
        control: &Control,
    ) -> Option<BotMark> {
        let (mut mark, mut silences) = (BotMark::default(), 0);
        for (number, step) in (1..).zip(&self.positions) {
            if silences == MOST_SILENCES {
                mark.faults += 1;
                continue;
            }
            let answer = bot.choose(&Match::starting_at(step.start.clone()), limits, control);
            silences +=
                usize::from(matches!(answer, Err(OpponentError::Forfeit(Forfeit::Silent { .. }))));
            let judged = answer.map(|it| {
                it.played.cell().and_then(|cell| Some((cell, step.judge(&[], cell, control)?)))
            });
            match judged {
                _ if control.is_stopped() => return None,
                // A deeper search may choose a longer win.
                Ok(Some((
                    _,
                    Verdict::Solved
                    | Verdict::Right { .. }
                    | Verdict::Wrong { miss: Miss::Slower { .. }, .. },
                ))) => mark.right += 1,
                Ok(Some((played, Verdict::Wrong { miss, .. }))) => {
                    mark.first_mistake.get_or_insert_with(|| WrongMove {
                        number,
                        played,
                        better: step.solution(&[], control).and_then(|line| line.first().copied()),
                        loses: matches!(miss, Miss::Lost | Miss::Loses { .. }),
                    });
                }
                failed => {
                    mark.faults += 1;
                    let cause = failed
                        .err()
                        .map_or("it made an illegal move".into(), |error| error.to_string());
                    mark.first_fault.get_or_insert(format!("in position {number} {cause}"));
                }
            }
        }
        Some(mark)
    }
}
