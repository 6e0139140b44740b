//! Checks a student's work against the search, as either kind of course teaches it.
//!
//! Fail-soft alpha-beta returns the best value that a node has seen. Fail-hard returns α or β in
//! place of one that lies beyond them. Where a tie does not cut, the two also differ in their cuts.

use std::collections::HashSet;

use super::entry::{self, Field};
use super::mistake::{Fault, Mistake, Visit};
use super::practice::Practice;
use super::work::Work;
use crate::rules::Mark;
use crate::search::textbook::tree::{NodeId, Role};
use crate::search::textbook::{Algorithm, Bound, Score, Window};

/// An average or a UCB may be off by this much, since it is worked out from numbers of two decimals.
const ROUNDING: f64 = 0.0101;

/// How much of a student's work is right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// Out of [`Marks::FULL`], which only work without a mistake gets.
    pub points: u32,
    /// The first entry that is wrong or missing, in the order of the search.
    pub mistake: Option<Mistake>,
}

impl Marks {
    /// The points for a whole exercise.
    pub const FULL: u32 = 100;
}

/// What a node earns a point for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Value,
    Window,
    /// Its moves are marked rightly.
    Switches,
}

impl Practice {
    /// Finds the first entry that is wrong or missing, in the order of the search. The work is
    /// taken as fail-soft or as fail-hard, whichever keeps it right for longer.
    pub fn check(&self, work: &Work) -> Result<(), Mistake> {
        self.mark(work).mistake.map_or(Ok(()), Err)
    }

    /// The same, with partial credit. Each node has a point for its value, one for its α and β, and
    /// one for its cuts. A slip costs once: what follows rightly from it still counts.
    pub fn mark(&self, work: &Work) -> Marks {
        let [soft, hard] = [false, true].map(|fails_hard| {
            let [mut truth, carried] =
                [false, true].map(|carries| Grader::run(self, work, fails_hard, carries));
            // Numbers that rest on nothing right earn nothing by agreeing with each other.
            let is_founded = |&(id, _): &(NodeId, Part)| {
                let mut near = self.below(self.tree.node(id).parent().unwrap_or(id));
                near.any(|it| truth.earned.contains(&(it, Part::Value)))
            };
            let follow_ups: Vec<_> = carried.earned.into_iter().filter(is_founded).collect();
            truth.earned.extend(follow_ups);
            truth
        });
        let total = self.tree.ids().map(|id| self.parts(id, work).count()).sum::<usize>().max(1);
        let share =
            (soft.earned.len().max(hard.earned.len()) * Marks::FULL as usize / total) as u32;
        let is_hard = hard.first.is_none() || soft.first.is_some() && hard.right > soft.right;
        let mistake = if is_hard { hard.first } else { soft.first };
        Marks {
            points: mistake.as_ref().map_or(Marks::FULL, |_| share.min(Marks::FULL - 1)),
            mistake,
        }
    }

    /// A node and all below it.
    fn below(&self, id: NodeId) -> impl Iterator<Item = NodeId> + use<> {
        self.tree.ids().skip(id.index()).take(1 + self.tree.descendants(id))
    }

    fn parts(&self, id: NodeId, work: &Work) -> impl Iterator<Item = (NodeId, Part)> + use<> {
        let boxes = self.boxes(id, work.in_full).len();
        let has_switches = match self.samples() {
            true => self.selection().iter().any(|&it| self.tree.node(it).parent() == Some(id)),
            false => self.prunes() && boxes > 0,
        };
        let parts =
            [(Part::Value, boxes > 0), (Part::Window, boxes > 1), (Part::Switches, has_switches)];
        parts.into_iter().filter(|it| it.1).map(move |(part, _)| (id, part))
    }
}

/// Repeats the search, and compares each step with the student's work. Under negamax its numbers
/// are from the side that is to move, as the student's are.
struct Grader<'a> {
    practice: &'a Practice,
    work: &'a Work,
    fails_hard: bool,
    /// It goes on from the student's own values and cuts, right or wrong.
    carries: bool,
    first: Option<Mistake>,
    /// The entries and moves that were right before that.
    right: usize,
    earned: HashSet<(NodeId, Part)>,
}

fn is_near(given: Score, right: f64) -> bool {
    given.points().is_some_and(|given| (given - right).abs() <= ROUNDING)
}

impl<'a> Grader<'a> {
    fn run(practice: &'a Practice, work: &'a Work, fails_hard: bool, carries: bool) -> Self {
        let mut grader = Self {
            practice,
            work,
            fails_hard,
            carries,
            first: None,
            right: 0,
            earned: HashSet::new(),
        };
        match practice.samples() {
            true => grader.selection(),
            false => _ = grader.search(NodeId::ROOT, Window::FULL),
        }
        grader
    }

    /// Returns whether it is right.
    fn note(&mut self, check: Result<(), Mistake>) -> bool {
        self.right += usize::from(check.is_ok() && self.first.is_none());
        check.map_err(|mistake| _ = self.first.get_or_insert(mistake)).is_ok()
    }

    fn award(&mut self, id: NodeId, part: Part, is_right: bool) {
        self.earned.extend(is_right.then_some((id, part)));
    }

    /// What a node returns, and the least and the most that its true value can be.
    fn search(&mut self, id: NodeId, arrival: Window) -> [Score; 3] {
        let (practice, tree) = (self.practice, &self.practice.tree);
        let mut visit =
            Visit::new(arrival, tree.shape(id).mover().unwrap_or(Mark::X), self.fails_hard);
        let (before, are_cuts_right) = match tree.descendants(id) {
            0 => {
                // Only a student's wrong cuts lead to an unknown leaf.
                let score = tree.leaf_score(id).unwrap_or(Score::DRAW);
                visit.settle(if tree.is_negated(id) { -score } else { score });
                (arrival, true)
            }
            _ => self.moves(id, &mut visit),
        };
        let boxes = practice.boxes(id, self.work.in_full);
        if boxes.is_empty() {
            return [visit.best; 3];
        }
        let given = self
            .read(id, Field::Value, &visit)
            .map(|(given, sign)| (self.meant(given, &visit), sign));
        let is_right =
            self.note(given.clone().and_then(|(given, _)| match given == visit.score() {
                true => Ok(()),
                false => Err(visit.mistake(id, Fault::WrongValue(given))),
            }));
        let is_signed_rightly = self.note(match given {
            Ok((_, Some(sign))) if is_right && !visit.has_shown(sign) => {
                Err(visit.mistake(id, Fault::WrongSign))
            }
            _ => Ok(()),
        });
        self.award(id, Part::Value, is_right && is_signed_rightly);
        self.award(id, Part::Switches, practice.prunes() && are_cuts_right && is_right);
        let mut is_window_right = boxes.len() > 1;
        for &field in &boxes[1..] {
            // Some courses return at a cut before they update alpha or beta.
            is_window_right &= self.note(self.read(id, field, &visit).and_then(|(given, _)| {
                match given == field.of(visit.window) || given == field.of(before) {
                    true => Ok(()),
                    false => Err(visit.mistake(id, Fault::WrongWindow(field, given))),
                }
            }));
        }
        self.award(id, Part::Window, is_window_right);
        match given {
            Ok((given, _)) if self.carries && !is_right => [given; 3],
            _ => [visit.score(), visit.low, visit.high],
        }
    }

    /// Searches a node's moves. Returns its window before any cut, and whether they are marked rightly.
    fn moves(&mut self, id: NodeId, visit: &mut Visit) -> (Window, bool) {
        let (practice, tree) = (self.practice, &self.practice.tree);
        let (mover, options) = (tree.shape(id).mover().unwrap_or(Mark::X), tree.options());
        let better = if mover == Mark::X { Score::max } else { Score::min };
        let (mut before, mut are_right, mut sum) = (visit.window, true, Score::DRAW);
        for child in tree.children(id) {
            let is_due = options.ties.cuts(visit.window);
            let is_right = self.note(match is_due {
                true => self.check_cut(id, child, visit),
                false if self.work.cuts.contains(&child) => {
                    Err(visit.mistake(child, Fault::WrongCut))
                }
                false => Ok(()),
            });
            are_right &= is_right;
            let (low, high) = if if self.carries { is_due == is_right } else { is_due } {
                visit.has_cut = true;
                let spared = practice.below(child).filter(|_| is_right && are_right);
                self.earned.extend(spared.flat_map(|it| practice.parts(it, self.work)));
                (Window::FULL.alpha, Window::FULL.beta)
            } else {
                let [score, low, high] = match options.negamax {
                    true => {
                        let [score, low, high] = self.search(child, -visit.window);
                        [-score, -high, -low]
                    }
                    false => self.search(child, visit.window),
                };
                before = visit.window;
                visit.best = better(visit.best, score);
                visit.seen.push(score);
                if practice.prunes() {
                    visit.window.narrow(mover, score);
                }
                sum = tree.odds(child).map_or(sum, |odds| sum.plus_share(odds, score));
                (low, high)
            };
            (visit.low, visit.high) = (better(visit.low, low), better(visit.high, high));
        }
        if tree.role(id) == Role::Chance {
            visit.settle(sum);
        }
        (if options.ties.cuts(visit.window) { before } else { visit.window }, are_right)
    }

    /// An average may be rounded, and a guess may be given in hundredths.
    fn meant(&self, given: Score, visit: &Visit) -> Score {
        let Some((points, right)) = given.points().zip(visit.score().points()) else {
            return given;
        };
        let counts = self.work.in_full && self.practice.counts_guesses();
        match self.practice.tree.algorithm() {
            Algorithm::Expectimax if is_near(given, right) => visit.score(),
            _ if counts && (points - 100.0 * right).abs() < 1e-6 => visit.score(),
            _ if counts && points.abs() > 1.0 => {
                Score::from_points(points / 100.0).unwrap_or(given)
            }
            _ => given,
        }
    }

    /// The UCB numbers from the top down, and then the moves that they select.
    fn selection(&mut self) {
        let (practice, tree) = (self.practice, &self.practice.tree);
        let (visit, work) = (&Visit::new(Window::FULL, Mark::X, false), self.work);
        let ucb = |id| tree.ucb(id, usize::MAX).unwrap_or_default();
        let mut asked: Vec<_> = tree.ids().filter(|&id| practice.has_switch(id)).collect();
        asked.sort_by_key(|&id| tree.node(id).depth());
        for &id in &asked {
            let is_right = self.note(self.read(id, Field::Value, visit).and_then(|(given, _)| {
                is_near(given, ucb(id))
                    .then_some(())
                    .ok_or(visit.mistake(id, Fault::WrongValue(given)))
            }));
            self.award(id, Part::Value, is_right);
        }
        let carries = self.carries;
        let rating = |id| {
            let own = entry::read(work.entry(id, Field::Value)).and_then(|it| it.0.points());
            own.filter(|_| carries).unwrap_or(ucb(id))
        };
        let (mut at, mut path, mut deciders) =
            (NodeId::ROOT, Vec::new(), practice.selection().into_iter());
        while let Some(best) = tree
            .children(at)
            .filter(|it| asked.contains(it))
            .reduce(|best, it| if rating(it) > rating(best) { it } else { best })
        {
            let marked: Vec<_> = tree.children(at).filter(|it| work.cuts.contains(it)).collect();
            // Numbers that are equal to two decimals leave the choice open.
            at = marked
                .iter()
                .copied()
                .find(|&it| rating(best) - rating(it) < ROUNDING)
                .unwrap_or(best);
            let is_right = self.note(match marked.iter().find(|&&it| it != at) {
                Some(&other) => Err(visit.mistake(other, Fault::WrongSelection)),
                None if marked.is_empty() => Err(visit.mistake(best, Fault::MissedSelection)),
                None => Ok(()),
            });
            let decider = deciders.next().and_then(|it| tree.node(it).parent());
            decider.into_iter().for_each(|it| self.award(it, Part::Switches, is_right));
            path.push(at);
        }
        if let Some(&stray) = asked.iter().find(|it| work.cuts.contains(it) && !path.contains(it)) {
            self.note(Err(visit.mistake(stray, Fault::WrongSelection)));
        }
    }

    fn read(
        &self,
        id: NodeId,
        field: Field,
        visit: &Visit,
    ) -> Result<(Score, Option<Bound>), Mistake> {
        let text = self.work.entry(id, field);
        let fault = if text.is_empty() { Fault::Empty(field) } else { Fault::Unreadable(field) };
        entry::read(text).ok_or_else(|| visit.mistake(id, fault))
    }

    /// Marking each move of a node is as good as marking the move into it.
    fn is_marked(&self, id: NodeId) -> bool {
        let tree = &self.practice.tree;
        self.work.cuts.contains(&id)
            || tree.descendants(id) > 0 && tree.children(id).all(|it| self.is_marked(it))
    }

    fn check_cut(&self, parent: NodeId, cut: NodeId, visit: &Visit) -> Result<(), Mistake> {
        if !self.is_marked(cut) {
            // A student who has not come this far is not told of the cut.
            self.read(parent, Field::Value, visit)?;
            return Err(visit.mistake(cut, Fault::MissedCut));
        }
        let filled =
            self.practice.below(cut).find(|&id| !self.work.entry(id, Field::Value).is_empty());
        filled.map_or(Ok(()), |id| Err(visit.mistake(id, Fault::NeverVisited)))
    }
}
