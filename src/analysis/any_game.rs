//! Play and analysis in any game. k in a row goes to its own searches, and the rest to the general one.

use std::time::Instant;

use super::assessment::{self, Assessment, best_first};
use super::computer::textbook_options;
use super::ladder::MASTER_TIME;
use crate::game::Computer;
use crate::game::{Rating, Value};
use crate::rules::{GameState, Outcome, Searchable, Variant, with_game};
use crate::search::solver::{Goal, Solution};
use crate::search::textbook::{self, Algorithm, Options};
use crate::search::{Control, Limits, Report, negamax};
use crate::support::hash::mix;

impl GameState {
    /// The move of `computer`, as by [`Computer::choose`]. Only k in a row uses more than one thread.
    ///
    /// ```
    /// use tictactree::{Computer, Control, GameState, Level, Limits, Rules, Value};
    ///
    /// let master = Computer::Level(Level::Master);
    /// let report = GameState::new(Rules::MISERE).choose(master, None, Limits::new(), &Control::new());
    /// assert_eq!((report.best, report.value), (Some("b2".parse()?), Value::Draw));
    /// # Ok::<(), tictactree::rules::NotationError>(())
    /// ```
    pub fn choose(
        &self,
        computer: Computer,
        seed: Option<u64>,
        limits: Limits,
        control: &Control,
    ) -> Report {
        with_game!(&self.0,
            position => computer.choose(position, seed, limits, control),
            game => choose(game, computer, seed, limits, control))
    }

    /// Rates every move that can be proven, and the best few others, as [`analyse`](crate::analysis::analyse) does.
    pub fn analyse(&self, limits: Limits, control: &Control) -> Vec<Assessment> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let reports = with_game!(&self.0,
            position => return assessment::analyse(position, limits, control),
            game => negamax::analyse(game, limits.or_time(assessment::DEFAULT_TIME), control));
        let mut rated = best_first(reports.into_iter().filter_map(Assessment::of).collect());
        assessment::finish_wins(&mut rated, self, |proof| self.line_of(proof, None, control));
        rated
    }

    /// Proves the value, as [`solve`](crate::solve) does. What is not proven within `limits` is
    /// left unknown.
    pub fn solve(&self, goal: Goal, limits: Limits, control: &Control) -> Solution {
        let solution = with_game!(&self.0,
            position => return super::proof::solve(position, goal, limits, control),
            game => solve(game, goal, limits, control));
        super::proof::with_line(solution, self.turn(), goal, |proof| {
            self.line_of(proof, None, control)
        })
    }
}

fn solve(game: &impl Searchable, goal: Goal, limits: Limits, control: &Control) -> Solution {
    let Some(outcome) = game.outcome() else { return negamax::solve(game, goal, limits, control) };
    Solution {
        value: Value::for_mark(game.turn(), outcome),
        best: None,
        plies: (goal.distance && outcome != Outcome::Draw).then_some(0),
        moves: Vec::new(),
        line: Vec::new(),
        nodes: 0,
        elapsed: Default::default(),
    }
}

fn choose(
    game: &impl Searchable,
    computer: Computer,
    seed: Option<u64>,
    limits: Limits,
    control: &Control,
) -> Report {
    if let Some(outcome) = game.outcome() {
        return Report::new(None, Value::for_mark(game.turn(), outcome));
    }
    let start = Instant::now();
    let own_seed = mix(seed.unwrap_or(0)) ^ game.key();
    let rated = |rating: Rating| match rating {
        Rating::MAX => negamax::master_move(game, own_seed, limits.or_time(MASTER_TIME), control),
        _ => negamax::skilled_move(game, rating.skill(), own_seed, control),
    };
    let report = match computer {
        Computer::Level(level) => rated(level.rating()),
        Computer::Rated(rating) => rated(rating),
        Computer::Textbook(algorithm, depth) => {
            let options = textbook_options(depth, seed.map(|_| own_seed));
            textbook_move(game, algorithm, options, limits, control)
        }
    };
    Report { elapsed: start.elapsed(), ..report }
}

fn textbook_move(
    game: &impl Searchable,
    algorithm: Algorithm,
    options: Options,
    limits: Limits,
    control: &Control,
) -> Report {
    let tree = textbook::OtherGame::new(game, options);
    let (horizon, room) = (tree.horizon(), tree.room());
    let answer = textbook::run_on(algorithm, tree, limits, control);
    let points = answer.score.filter(|score| score.winner().is_some()).and_then(|it| it.points());
    // An interrupted depth-first search has seen one corner of the tree, which says little.
    let best = answer.best.or_else(|| game.moves().max_by_key(|&cell| game.priority(cell)));
    Report {
        plies: points.map(|points| room + 1 - points.abs() as usize),
        depth: answer.score.map_or(0, |_| horizon),
        nodes: answer.nodes,
        ..Report::new(best, answer.value)
    }
}
