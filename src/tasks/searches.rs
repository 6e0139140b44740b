//! Every search that the window starts.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::task::{Crew, Task, tasks};
use crate::analysis::{Analysis, Assessment, EvenLine, Searcher, solve};
use crate::game::{Algorithm, Computer, Match, Review, ReviewedMove, Standing};
use crate::players::Decision;
use crate::players::built_in::accepts_draw;
use crate::puzzles::{Puzzle, Step, Verdict};
use crate::rules::{Cell, GameState, Mark, Rule, Variant};
use crate::search::textbook::tree::{Extent, Tree};
use crate::search::textbook::{Options, Problem};
use crate::search::{Goal, Limits, Report, Solution, balanced_opening};
use crate::support::Control;
use crate::teaching::experiment::{self, Row, Sweep};
use crate::teaching::{CodeError, Exercise, Shape};

/// A row of the comparison. Its JSON leaves fields out, so it travels as that.
pub struct Measured(pub Row);

impl Serialize for Measured {
    fn serialize<Out: Serializer>(&self, out: Out) -> Result<Out::Ok, Out::Error> {
        let json = serde_json::to_string(&self.0).map_err(serde::ser::Error::custom)?;
        (json, self.0.board.rule()).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Measured {
    fn deserialize<In: Deserializer<'de>>(input: In) -> Result<Self, In::Error> {
        use serde::de::Error;
        let (json, rule) = <(String, Rule)>::deserialize(input)?;
        let mut row: Row = serde_json::from_str(&json).map_err(Error::custom)?;
        row.board = row.board.with_rule(rule).map_err(Error::custom)?;
        Ok(Self(row))
    }
}

tasks! { Crew::Searches, |searcher, control, report|
    /// The move of a built-in opponent, in an opening too. `None` if the game is over.
    Decide { game: Match, computer: Computer, seed: u64, limits: Limits } -> Option<Decision>, () => {
        searcher.with_seed(Some(seed)).decide(&game, computer, limits)
    }

    /// Whether a built-in opponent that holds `mark` takes a draw.
    WeighDraw { game: Match, mark: Mark } -> bool, () => {
        accepts_draw(&game, mark, control)
    }

    /// [`balanced_opening`]
    DealOpening { start: GameState, seed: u64 } -> Vec<Cell>, () => {
        balanced_opening(start.rules(), seed)
    }

    /// [`Searcher::best_move`]
    BestMove { state: GameState, computer: Computer, seed: u64, limits: Limits } -> Report, () => {
        searcher.with_seed(Some(seed)).best_move(&state, computer, limits)
    }

    /// [`Searcher::rank`]
    Analyse { state: GameState, lines: usize, limits: Limits } -> (), Analysis => {
        searcher.rank(&state, lines, limits, |it| report(it.clone()));
    }

    /// [`Searcher::even_lines`]
    FindEven { state: GameState, is_pair: bool } -> Vec<EvenLine>, () => {
        searcher.even_lines(&state, is_pair, Limits::new())
    }

    /// [`Searcher::rate_moves`]
    RateMoves { state: GameState, limits: Limits } -> (), Analysis => {
        searcher.rate_moves(&state, limits, |it| report(it.clone()));
    }

    /// [`solve`]
    Solve { state: GameState, goal: Goal, limits: Limits } -> Solution, () => {
        solve(&state, goal, limits, control)
    }

    /// [`Searcher::winning_line`]
    WinningLine { state: GameState, proven: Assessment } -> Option<Assessment>, () => {
        searcher.winning_line(&state, &proven, Limits::new())
    }

    /// [`Searcher::review`], on one thread, which gives the same verdict every time.
    ReviewMoves { start: GameState, moves: Vec<Cell> } -> Option<Review>, () => {
        searcher.review(&start, &moves, Limits::new())
    }

    /// [`Searcher::review_alternative`]
    ReviewAlternative { state: GameState, played: ReviewedMove, cell: Cell } -> Option<ReviewedMove>, () => {
        searcher.review_alternative(&state, &played, cell, Limits::new())
    }

    /// [`Step::judge`]
    JudgeTry { step: Step, played: Vec<Cell>, cell: Cell } -> Option<Verdict>, () => {
        step.judge(&played, cell, control)
    }

    /// [`Step::solution`]
    FindSolution { step: Step, played: Vec<Cell> } -> Option<Vec<Cell>>, () => {
        step.solution(&played, control)
    }

    /// [`Puzzle::proven_again`]
    ProvePuzzle { puzzle: Puzzle } -> Option<Puzzle>, () => {
        puzzle.proven_again(control)
    }

    /// [`Puzzle::from_mistakes`]
    FindMistakes { game: Match, mark: Mark } -> Vec<Puzzle>, () => {
        Puzzle::from_mistakes(&game, mark, Limits::new(), control)
    }

    /// [`Tree::record`], or [`Tree::record_passes`] if it `deepens` from a position.
    RecordTree {
        algorithm: Algorithm,
        problem: Problem,
        options: Options,
        deepens: bool,
        extent: Extent,
        limits: Limits,
    } -> Vec<Tree>, () => {
        match problem.state().filter(|_| deepens) {
            Some(state) => Tree::record_passes(algorithm, state, options, extent, limits, control),
            None => vec![Tree::record(algorithm, problem, options, extent, limits, control)],
        }
    }

    /// [`experiment::compare`]
    Compare { state: GameState, options: Options, limits: Limits } -> (), Measured => {
        experiment::compare(&state, options, limits, control, &mut |row| report(Measured(row)));
    }

    /// The default [`Sweep`], beginning with the board of this `width`.
    RunSweep { width: usize, options: Options, limits: Limits } -> (), Measured => {
        let mut sweep = Sweep::default();
        sweep.boards.sort_by_key(|board| board.width() != width);
        sweep.run(options, limits, control, &mut |row| report(Measured(row)));
    }

    /// [`experiment::duel`]
    PlayDuel { players: [Computer; 2], start: GameState, games: usize, limits: Limits } -> (), Standing => {
        experiment::duel(players, start.rules(), games, limits, control, report);
    }

    /// [`Shape::exercise`]
    MakeExercise { shape: Shape, seed: u64 } -> Result<Exercise, CodeError>, () => {
        Ok(shape.exercise(seed))
    }

    /// The exercise of a code.
    OpenExercise { code: String } -> Result<Exercise, CodeError>, () => {
        code.parse()
    }
}
