//! Analysis of the best few moves (MultiPV), in rounds that double until it is stopped.

use super::assessment::{Analysis, Assessment, images_among};
use super::mirror::Mirrors;
use super::schedule::{Searches, is_solvable};
use super::searcher::Searcher;
use super::winning_line::{KnownResult, LineFinder};
use crate::game::{Estimate, Value};
use crate::rules::{Cell, GameState, Position, Searchable, Variant, with_game};
use crate::search::engine::{Engine, Purpose, RootOptions};
use crate::search::solver::{Goal, Prover};
use crate::search::{Budget, Limits, Report, negamax};

/// How many positions' results are kept, beside what the table holds.
const REMEMBERED: usize = 512;
/// Up to this many moves are all rated. Of more, only the best few dozen matter.
const ALL_RATED: usize = 81;
const BEST_RATED: usize = 40;
const FIRST_ROUND_NODES: u64 = 10_000;
/// In a position that is proven drawn, no open move can be expected to bring more.
const SHORT_OF_A_DRAW: Estimate = Estimate::new(0.49);

impl Searcher {
    /// Looks for the best `lines` moves until a limit is reached, it is stopped, or all of them are
    /// proven. `on_progress` gets each result on the way. Mirror images are searched once, and get
    /// the same value.
    ///
    /// ```
    /// use tictactree::{Limits, Searcher, Value};
    ///
    /// let analysis = Searcher::new().analyse(&"xo./.../...".parse()?, 4, Limits::new(), |_| {});
    /// let values: Vec<Value> = analysis.lines.iter().map(|line| line.value).collect();
    /// assert_eq!(values, [Value::Win, Value::Win, Value::Win, Value::Draw]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyse(
        &mut self,
        state: &GameState,
        lines: usize,
        limits: Limits,
        on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.find_best(state, Wanted::Moves(lines.max(1)), limits, on_progress)
    }

    /// As [`analyse`](Self::analyse), but mirror images count as one of the `lines`, as an opening's
    /// offers do. [`Analysis::distinct`] gives one of each.
    ///
    /// ```
    /// use tictactree::{Limits, Searcher};
    ///
    /// let analysis = Searcher::new().rank(&".../.../...".parse()?, 3, Limits::new(), |_| {});
    /// assert_eq!((analysis.distinct().count(), analysis.lines.len()), (3, 9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rank(
        &mut self,
        state: &GameState,
        lines: usize,
        limits: Limits,
        on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.find_best(state, Wanted::Distinct(lines.max(1)), limits, on_progress)
    }

    fn find_best(
        &mut self,
        state: &GameState,
        wanted: Wanted,
        limits: Limits,
        mut on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        if state.outcome().is_some() {
            return Analysis::default();
        }
        let known = self.analyses.iter().position(|(earlier, _)| earlier == state);
        let known = known.and_then(|index| self.analyses.remove(index));
        let mut best = known.map(|(_, analysis)| analysis).unwrap_or_default();
        best.lines.truncate(wanted.among(&best.lines));
        // An analysis cannot tell a hard choice.
        let best = self.within(limits.at_soft_limit(), |this, budget| {
            let to_beat = best.knowledge(wanted.is_distinct());
            if !best.lines.is_empty() {
                on_progress(&best.clone().stamped(budget));
            }
            let publish = &mut |found: Analysis| {
                if found.knowledge(wanted.is_distinct()) >= to_beat {
                    best = found.stamped(budget);
                    on_progress(&best);
                }
            };
            this.find(Findings::new(state, wanted, budget, publish));
            best.stamped(budget)
        });
        self.analyses.truncate(REMEMBERED - 1);
        self.analyses.push_front((state.clone(), best.clone()));
        best
    }

    /// As [`analyse`](Self::analyse), for every move, or for the best forty where there are more than
    /// 81. It does not play proven lines out: [`winning_line`](Self::winning_line) does that for one.
    pub fn rate_moves(
        &mut self,
        state: &GameState,
        limits: Limits,
        mut on_progress: impl FnMut(&Analysis),
    ) -> Analysis {
        let wanted = match state.legal_cells().count() {
            0 => return Analysis::default(),
            all @ ..=ALL_RATED => all,
            _ => BEST_RATED,
        };
        self.within(limits.at_soft_limit(), |this, budget| {
            let mut latest = Analysis::default();
            let publish = &mut |found: Analysis| {
                latest = found.stamped(budget);
                on_progress(&latest);
            };
            this.find(Findings {
                is_survey: true,
                ..Findings::new(state, Wanted::Moves(wanted), budget, publish)
            });
            latest.stamped(budget)
        })
    }

    fn find(&mut self, findings: Findings) {
        let budget = findings.budget;
        // The solver may need the other half.
        let limits = budget.limits.with_memory(budget.limits.memory / 2);
        with_game!(&findings.state.0,
            position => self.engine.lend(limits, budget, |it| findings.in_a_row(position, it)),
            game => findings.in_other_game(game));
    }
}

/// How many of the best moves are asked for.
#[derive(Clone, Copy)]
enum Wanted {
    Moves(usize),
    /// Mirror images count as one.
    Distinct(usize),
}

impl Wanted {
    fn is_distinct(self) -> bool {
        matches!(self, Self::Distinct(_))
    }

    /// How many of `lines` that is.
    fn among(self, lines: &[Assessment]) -> usize {
        match self {
            Self::Moves(count) => count,
            Self::Distinct(count) => images_among(lines).take(count).map(<[_]>::len).sum(),
        }
    }
}

/// Stages of `budget`, each twice as long as the last, until it is spent.
fn rounds(budget: Budget) -> impl Iterator<Item = Budget> {
    let mut next = Some(FIRST_ROUND_NODES);
    std::iter::from_fn(move || {
        let nodes = next.filter(|&nodes| nodes == FIRST_ROUND_NODES || !budget.is_spent())?;
        let round = budget.stage(nodes);
        next = nodes.checked_mul(2).filter(|_| round.limits.nodes == Some(nodes));
        Some(round)
    })
}

/// All that is known of the moves. Of mirror images, only the representative is kept.
struct Findings<'a> {
    state: &'a GameState,
    mirrors: Mirrors,
    /// The representatives of all legal moves.
    distinct: Vec<Cell>,
    wanted: Wanted,
    /// Values are wanted, not whole lines, and no move without its mirror images.
    is_survey: bool,
    budget: Budget<'a>,
    publish: &'a mut dyn FnMut(Analysis),
    proven: Vec<Assessment>,
    /// The proven moves whose lines have been looked for.
    played_out: Vec<Cell>,
    /// The lost moves that the engine gave no line for, since they are no better than those with one.
    unranked: Vec<Cell>,
    estimated: Vec<Assessment>,
    /// That of the estimates.
    depth: usize,
    is_drawn: bool,
}

impl<'a> Findings<'a> {
    fn new(
        state: &'a GameState,
        wanted: Wanted,
        budget: Budget<'a>,
        publish: &'a mut dyn FnMut(Analysis),
    ) -> Self {
        let mirrors = Mirrors::of(state);
        let distinct = state.legal_cells().filter(|&it| mirrors.representative(it) == it).collect();
        let (proven, played_out, estimated, depth, is_drawn) = Default::default();
        Self {
            state,
            mirrors,
            distinct,
            wanted,
            is_survey: false,
            budget,
            publish,
            proven,
            played_out,
            unranked: Vec::new(),
            estimated,
            depth,
            is_drawn,
        }
    }

    /// The fewest distinct moves that, with their images, are sure to make up the wanted number.
    fn distinct_wanted(&self) -> usize {
        let (mut covered, wanted) = match self.wanted {
            Wanted::Moves(count) => (0, count),
            Wanted::Distinct(count) => return count.min(self.distinct.len()),
        };
        let is_needed = |size: &usize| {
            covered += size;
            covered - size < wanted
        };
        self.image_counts().into_iter().take_while(is_needed).count()
    }

    /// The fewest moves that are sure to hold the wanted ones.
    fn moves_wanted(&self) -> usize {
        match self.wanted {
            Wanted::Moves(count) => count,
            Wanted::Distinct(count) => self.image_counts().iter().rev().take(count).sum(),
        }
    }

    /// The smallest first.
    fn image_counts(&self) -> Vec<usize> {
        let mut sizes =
            Vec::from_iter(self.distinct.iter().map(|&it| self.mirrors.images(it).len()));
        sizes.sort_unstable();
        sizes
    }

    fn in_a_row(mut self, position: &Position, engine: &mut Engine) {
        // Lines are played out between the engine's iterations, so they need an engine of their own.
        let mut second_engine = engine.fork();
        let mut searches = Searches::new(position, &mut second_engine, self.budget);
        let mut solved = Vec::new();
        let images =
            Vec::from_iter(position.allowed_cells().filter(|it| !self.distinct.contains(it)));
        for round in rounds(self.budget) {
            let round = if is_solvable(position) { round } else { self.budget };
            let prove =
                |prover: &mut Prover| self.prove(position, prover, &mut solved).then_some(());
            let Err(rest) = searches.solver_first(position, round, prove) else {
                self.depth = position.free_count();
                return self.show(&mut searches);
            };
            let purpose = Purpose::Lines(self.distinct_wanted());
            let excluded = [&solved[..], &images].concat();
            let options = RootOptions { excluded: &excluded, ..RootOptions::for_purpose(purpose) };
            let last = engine.lines(position, options, rest, &mut |reports| {
                self.add_lines(position, reports, &excluded);
                self.show(&mut searches);
            });
            // An iteration that a limit has cut short leaves nothing for the lines of its proofs.
            if !rest.is_spent() || self.best_first().is_empty() {
                self.add_lines(position, last, &excluded);
            }
            self.show(&mut searches);
            // With a depth to reach, the solver stops when the engine has reached it.
            if !is_solvable(position) || (rest.limits.depth.is_some() && !rest.is_spent()) {
                return;
            }
        }
    }

    /// Takes in the engine's `reports`, which leave out the `excluded` moves.
    fn add_lines(&mut self, position: &Position, reports: Vec<Report>, excluded: &[Cell]) {
        if reports.last().is_some_and(|last| last.value == Value::Loss) {
            let has_report = |cell| reports.iter().any(|it| it.best == Some(cell));
            for cell in
                position.allowed_cells().filter(|&it| !has_report(it) && !excluded.contains(&it))
            {
                self.unranked.extend((!self.unranked.contains(&cell)).then_some(cell));
                self.add_proof(Assessment::proven(cell, Value::Loss, None));
            }
        }
        self.add(reports);
    }

    /// Notes in `solved` what the solver proves. Returns whether that is every move, with its distance.
    fn prove(&mut self, position: &Position, prover: &mut Prover, solved: &mut Vec<Cell>) -> bool {
        let goal = Goal::VALUE.with_all_moves(true);
        let solution = prover.solve(position, goal);
        self.is_drawn |= solution.value == Value::Draw;
        let mut moves = solution.moves;
        if moves.iter().all(|it| it.value != Value::Unknown) {
            moves.extend(prover.solve(position, goal.with_distance(true)).moves);
        }
        let mut settled = std::collections::HashSet::new();
        for it in moves.into_iter().filter(|it| it.value != Value::Unknown) {
            let proof = Assessment::proven(it.cell, it.value, it.plies);
            settled.extend(proof.is_settled().then_some(it.cell));
            let cell = self.mirrors.representative(it.cell);
            solved.extend((!solved.contains(&cell)).then_some(cell));
            self.add_proof(proof);
        }
        settled.len() == position.allowed_cells().count()
    }

    fn in_other_game(mut self, game: &impl Searchable) {
        let table = &mut negamax::Table::new(self.budget.limits);
        for round in rounds(self.budget) {
            // The first round is never cut short by the clock, so that there is an answer.
            let time = round.limits.time.filter(|_| self.depth > 0 || !self.proven.is_empty());
            let limits = Limits { time, ..round.limits };
            self.add(negamax::analyse(
                game,
                table,
                self.moves_wanted(),
                [limits, self.budget.limits],
                round.control,
            ));
            self.show(table);
            let settled = self.proven.iter().filter(|it| it.is_settled()).count();
            if settled == self.distinct.len() || limits.depth.is_some_and(|it| self.depth >= it) {
                return;
            }
        }
    }

    fn add(&mut self, reports: Vec<Report>) {
        let depth = reports.first().map_or(0, |it| it.depth);
        let (images, proven): (Vec<_>, Vec<_>) = reports
            .into_iter()
            .filter_map(Assessment::of)
            .partition(|it| it.value == Value::Unknown);
        proven.into_iter().for_each(|it| self.add_proof(it));
        let mut open: Vec<Assessment> = Vec::new();
        for it in images.iter().map(|it| self.for_representative(it)) {
            open.extend(open.iter().all(|known| known.cell != it.cell).then_some(it));
        }
        // Each round starts from the first iteration again.
        if depth > 0 && (depth >= self.depth || self.estimated.len() < open.len()) {
            (self.estimated, self.depth) = (open, depth);
            let proven = &self.proven;
            self.estimated.retain(|open| proven.iter().all(|it| it.cell != open.cell));
        }
    }

    fn for_representative(&self, it: &Assessment) -> Assessment {
        self.mirrors.moved(it, self.mirrors.representative(it.cell))
    }

    /// Only a shorter proof replaces a proof.
    fn add_proof(&mut self, new: Assessment) {
        let new = self.for_representative(&new);
        self.estimated.retain(|it| it.cell != new.cell);
        match self.proven.iter_mut().find(|known| known.cell == new.cell) {
            None => self.proven.push(new),
            Some(known) if new.plies.is_some_and(|it| known.plies.is_none_or(|old| it < old)) => {
                self.played_out.retain(|&cell| cell != new.cell);
                *known = new;
            }
            Some(_) => {}
        }
    }

    /// Each representative is followed by its images.
    fn best_first(&self) -> Vec<Assessment> {
        let mut moves = [&self.proven[..], &self.estimated].concat();
        for it in &mut moves {
            it.plies = it.plies.map(|plies| plies.max(it.line.len()));
            if self.is_drawn && it.value == Value::Unknown && it.estimate > SHORT_OF_A_DRAW {
                it.estimate = SHORT_OF_A_DRAW;
            }
        }
        moves.sort_by(Assessment::order);
        moves.sort_by_cached_key(|it| it.plies.is_none() && self.unranked.contains(&it.cell));
        let with_images = |it: Assessment| {
            self.mirrors.images(it.cell).into_iter().map(move |cell| self.mirrors.moved(&it, cell))
        };
        moves.into_iter().flat_map(with_images).collect()
    }

    /// Plays out the lines of the best proven moves, and publishes what is known.
    fn show(&mut self, finder: &mut impl LineFinder) {
        // Several long wins take a while to play out, and nothing has been shown yet.
        if !self.is_survey && self.depth == 1 && self.played_out.is_empty() && self.proven.len() > 1
        {
            self.show_best(Wanted::Moves(1), finder);
        }
        self.show_best(self.wanted, finder);
    }

    fn show_best(&mut self, wanted: Wanted, finder: &mut impl LineFinder) {
        let best = self.best_first();
        let count = wanted.among(&best);
        // A loss must not pass for the position's value while other moves are open.
        let is_misleading = |best: &Assessment| {
            best.value == Value::Loss && self.proven.len() < self.distinct.len()
        };
        if best.first().is_none_or(is_misleading) {
            return;
        }
        let (whole, count) = match self.is_survey {
            true => {
                let last = best[count.min(best.len()) - 1].cell;
                (
                    0,
                    best.iter()
                        .rposition(|it| self.mirrors.are_alike(it.cell, last))
                        .map_or(count, |at| at + 1),
                )
            }
            false => (count, count),
        };
        for cell in best.iter().take(whole).map(|it| it.cell) {
            let proof = self.proven.iter_mut().find(|it| it.cell == cell);
            let Some(proof) = proof.filter(|_| !self.played_out.contains(&cell)) else { continue };
            self.played_out.push(cell);
            let known = KnownResult::of_move(self.state, proof, self.budget.nodes());
            let line = match known {
                Some(known) if !self.state.is_whole_line(proof) => {
                    finder.line(self.state, known, self.budget)
                }
                None if proof.line.len() == 1 => finder.drawn_line(self.state, cell, self.budget),
                _ => None,
            };
            proof.line = line.unwrap_or(std::mem::take(&mut proof.line));
        }
        let mut lines = self.best_first();
        let count = if wanted.is_distinct() { wanted.among(&lines) } else { count };
        let mut others = lines.split_off(count.min(lines.len()));
        others.retain(|it| it.value != Value::Unknown);
        (self.publish)(Analysis { lines, others, depth: self.depth, ..Analysis::default() });
    }
}
