//! What a puzzle is about.

use std::ops::RangeInclusive;

use super::by_values;
use super::model::{Puzzle, Task};
use super::questions::{Prover, supports};
use crate::game::{Idea, Tactic};
use crate::rules::{Cell, GameState, Rule, Rules, Variant};
use crate::search::{Budget, Control, Limits};
use crate::support::named::named_enum;

named_enum! {
    /// An idea in a puzzle's solution.
    pub enum Theme("a theme") {
        /// A win in one.
        Finish = "finish",
        /// The task is to stop the opponent.
        Defence = "defence",
        /// Two threats at once. In five in a row that is a double four.
        Fork = "fork",
        /// An open three.
        OpenThree = "open-three",
        /// The first move is an open four.
        OpenFour = "open-four",
        /// A four and an open three at once.
        FourThree = "four-three",
        /// Two open threes at once.
        DoubleThree = "double-three",
        /// Two fours at once.
        DoubleFour = "double-four",
        /// In five in a row, a win in three or more by fours alone.
        Vcf = "vcf",
        /// A four that X could block only on a forbidden point.
        ForbiddenPoint = "forbidden-point",
        /// Under gravity, a threat with another right above it.
        StackedThreat = "stacked-threat",
        /// With shorter lines, a win in three or more by threats alone.
        Chain = "chain",
        /// The first move threatens nothing at once, and is no open three.
        QuietMove = "quiet-move",
        /// A win by threats that has none of these.
        Attack = "attack",
    }
}

impl Theme {
    /// The ideas of a single move that show it.
    pub const fn ideas(self) -> &'static [Idea] {
        match self {
            Self::Fork => &[Idea::Fork, Idea::DoubleFour],
            Self::OpenThree => &[Idea::OpenThree],
            Self::OpenFour => &[Idea::OpenFour],
            Self::FourThree => &[Idea::FourThree],
            Self::DoubleThree => &[Idea::DoubleThree],
            Self::DoubleFour => &[Idea::DoubleFour],
            Self::ForbiddenPoint => &[Idea::ForbiddenPoint],
            Self::StackedThreat => &[Idea::StackedThreat],
            _ => &[],
        }
    }

    /// The lengths that its tasks usually have. The first is the least that they can have.
    pub const fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Finish => 1..=1,
            Self::Defence => 1..=4,
            Self::Fork
            | Self::OpenFour
            | Self::DoubleFour
            | Self::ForbiddenPoint
            | Self::StackedThreat => 2..=2,
            Self::FourThree | Self::DoubleThree => 3..=4,
            Self::OpenThree | Self::Vcf | Self::Chain | Self::Attack => 3..=6,
            Self::QuietMove => 2..=6,
        }
    }

    /// Whether a puzzle under `rules` can have it.
    pub fn fits(self, rules: Rules) -> bool {
        let is_five = rules.rule().is_in_a_row() && rules.k() == Rules::GOMOKU.k();
        match self {
            Self::ForbiddenPoint => rules.rule() == Rule::Renju,
            Self::StackedThreat => rules.rule() == Rule::Gravity,
            Self::Chain => !is_five,
            Self::OpenThree
            | Self::OpenFour
            | Self::FourThree
            | Self::DoubleThree
            | Self::DoubleFour
            | Self::Vcf => is_five,
            Self::Finish | Self::Defence | Self::Fork | Self::QuietMove | Self::Attack => true,
        }
    }

    /// Those of a solution: both sides' moves from `start` to the winner's last.
    pub fn of_win(start: &GameState, line: &[Cell]) -> Vec<Self> {
        let (mut state, mut ideas) = (start.clone(), Vec::new());
        for &cell in line {
            if state.turn() == start.turn() {
                ideas.extend(state.tactic(cell).and(state.attack(cell)).or(Some(Idea::Quiet)));
            }
            if state.apply(cell.into()).is_err() {
                break;
            }
        }
        let is_chain = ideas.len() >= 3 && start.is_forcing(line);
        let has = |theme: &Self| match theme {
            _ if !theme.fits(start.rules()) => false,
            Self::Finish => line.len() == 1,
            // Any other has only been prepared by the moves before it.
            Self::OpenFour => ideas.first() == Some(&Idea::OpenFour),
            Self::Vcf | Self::Chain => is_chain,
            Self::QuietMove => {
                use Idea::{Corner, PrepareFork, Quiet, Safe, WaitingThreat, Zugzwang};
                line.len() > 1
                    && matches!(
                        ideas[0],
                        Quiet | PrepareFork | WaitingThreat | Zugzwang | Safe | Corner
                    )
            }
            _ => ideas.iter().any(|idea| theme.ideas().contains(idea)),
        };
        let themes: Vec<Self> = Self::ALL.iter().copied().filter(has).collect();
        if themes.is_empty() { vec![Self::Attack] } else { themes }
    }
}

impl GameState {
    /// The mover's move in `line` that shows its point best: the first with more than one threat,
    /// or else the first of all.
    pub fn key_move(&self, line: &[Cell]) -> Option<(Cell, Tactic)> {
        use Idea::*;
        let mut state = self.clone();
        for &cell in line {
            let is_key = |it: &Tactic| {
                matches!(
                    it.idea,
                    Fork | DoubleThreat
                        | FourThree
                        | DoubleThree
                        | DoubleFour
                        | ForbiddenPoint
                        | StackedThreat
                )
            };
            if let Some(tactic) =
                state.tactic(cell).filter(|it| state.turn() == self.turn() && is_key(it))
            {
                return Some((cell, tactic));
            }
            state.apply(cell.into()).ok()?;
        }
        Some((*line.first()?, self.tactic_of_win(line)?))
    }
}

impl Puzzle {
    /// A solution against the longest defence, with both sides' moves. `None` if `control` stops it.
    pub fn line(&self, control: &Control) -> Option<Vec<Cell>> {
        let (first, control) = (self.solutions[0], &control.with_new_tally());
        let Task::Win { moves: moves @ 2.. } = self.task else { return Some(vec![first]) };
        let next = self.start.after(first);
        let rest: Vec<Cell> = if supports(next.rules()) {
            let mut prover = Prover::new(&next, Budget::new(Limits::new(), control));
            let Some((reply, needed)) = prover.longest_defence(moves - 1).ok()? else {
                return Some(vec![first]);
            };
            [vec![reply], prover.after(reply, |prover| prover.winning_line(needed)).ok()?].concat()
        } else {
            by_values::best_play(next, control).collect()
        };
        (!control.is_stopped()).then(|| [vec![first], rest].concat())
    }

    /// The themes of its [`line`](Self::line).
    pub fn themes(&self, control: &Control) -> Option<Vec<Theme>> {
        match self.task {
            Task::Win { .. } => Some(Theme::of_win(&self.start, &self.line(control)?)),
            Task::Defend { .. } => Some(vec![Theme::Defence]),
        }
    }
}
