//! Names what a move does, in any game.

use crate::game::{Idea, Reason, Tactic, Threat, Urgency};
use crate::rules::{Cell, GameState, Outcome, Position, Rule, Rules, Ultimate, Variant};

/// What a move that `next` has just seen does by `threats`, which go through it.
fn attack(next: &Position, threats: &[Threat]) -> Option<Idea> {
    use Idea::*;
    let (fours, threes): (Vec<_>, Vec<_>) =
        threats.iter().cloned().partition(|it| it.urgency == Urgency::Now);
    let is_five = next.rules().k() == Rules::GOMOKU.k();
    let by_length = |of_five, other| if is_five { of_five } else { other };
    Some(match (&fours[..], threes.len()) {
        ([_], _) if next.cannot_stop(&fours) => by_length(OpenFour, Fork),
        _ if next.cannot_stop(&fours) => by_length(DoubleFour, Fork),
        ([four], _) if next.is_forbidden(four.points[0]) => ForbiddenPoint,
        ([_, ..], 1..) => by_length(FourThree, DoubleThreat),
        ([_, ..], 0) => by_length(Four, Threat),
        ([], 2..) if next.rules().k() > 3 => by_length(DoubleThree, DoubleThreat),
        ([], 1..) => by_length(OpenThree, PrepareFork),
        ([], 0) => return None,
    })
}

impl GameState {
    /// What the side to move does by playing `cell`, if that is legal.
    ///
    /// ```
    /// use tictactree::game::Idea;
    /// use tictactree::{GameState, Match, Move, Rules};
    ///
    /// let moves = Move::parse_list("e8 d8 f8 a1 g8 a3 h9 a5 h10 a7")?;
    /// let game = Match::from_moves(GameState::new(Rules::GOMOKU), &moves)?;
    /// assert_eq!(game.state().tactic("h8".parse()?).unwrap().idea, Idea::FourThree);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tactic(&self, cell: Cell) -> Option<Tactic> {
        let is_legal = match self.position() {
            Some(position) => position.check(cell).is_ok() && !position.is_forbidden(cell),
            None => self.legal_cells().any(|legal| legal == cell),
        };
        let (mover, next) = (self.turn(), is_legal.then(|| self.after(cell))?);
        let (idea, blocks, made) = match self.position().zip(next.position()) {
            _ if next.is_won_by(mover) => (Idea::Win, false, Vec::new()),
            Some((position, after)) => in_a_row(position, after, cell),
            None => self.in_other_game(&next, cell),
        };
        let threats = match idea {
            Idea::Win => only(self.threats_of(mover), |threat| threat.points.contains(&cell)),
            _ if idea.is_defence() => {
                let left = next.threats_of(mover.opponent());
                only(self.threats_of(mover.opponent()), |threat| !left.contains(threat))
            }
            _ => made,
        };
        Some(Tactic { idea, blocks, threats })
    }

    /// Whether the legal move `cell` has `idea`, perhaps among others. A win has them all.
    pub(crate) fn shows(&self, cell: Cell, idea: Idea) -> bool {
        use Idea::*;
        let is_plain_attack =
            matches!(idea, FourThree | DoubleThree | DoubleFour | OpenFour | ForbiddenPoint);
        if is_plain_attack && self.position().is_some_and(|it| !it.completes_line(cell, it.turn()))
        {
            return self.attack(cell) == Some(idea);
        }
        let Some(tactic) = self.tactic(cell) else { return false };
        let adds = |urgency| {
            let before = self.threats_of(self.turn());
            let after = self.after(cell).threats_of(self.turn());
            after.iter().any(|threat| threat.urgency == urgency && !before.contains(threat))
        };
        match (idea, tactic.idea) {
            (_, Win) | (Safe, Corner) | (Fork, OpenFour | DoubleFour) | (StopFork, StopThree) => {
                true
            }
            (Block, _) => tactic.blocks,
            (Four | Threat, _) => adds(Urgency::Now),
            (OpenThree | PrepareFork, _) => adds(Urgency::Next) || tactic.idea == idea,
            (WaitingThreat, _) => adds(Urgency::Waiting),
            (FreeMove, _) => {
                self.after(cell).ultimate().is_some_and(|it| it.playable_boards().count() > 1)
            }
            (_, own) => own == idea,
        }
    }

    /// The most urgent thing that the side to move does by playing `cell`, if that is legal.
    pub fn reason(&self, cell: Cell) -> Option<Reason> {
        self.tactic(cell).map(|tactic| tactic.reason())
    }

    /// As [`tactic`](Self::tactic) for the first move of `line`, which is proven to win and holds
    /// both sides' moves. So it can be the start of a win by fours.
    pub fn tactic_of_win(&self, line: &[Cell]) -> Option<Tactic> {
        let mut tactic = self.tactic(*line.first()?)?;
        if tactic.idea == Idea::Four && self.is_forcing(line) {
            tactic.idea = Idea::WinByFours;
        }
        Some(tactic)
    }

    /// Whether `line` ends in a win, and the winner threatens to win at once all the way.
    pub(crate) fn is_forcing(&self, line: &[Cell]) -> bool {
        let (winner, mut state) = (self.turn(), self.clone());
        let forces = |&cell: &Cell| {
            let is_forced =
                |state: &Self| state.threats_of(winner).iter().any(|it| it.urgency == Urgency::Now);
            state.apply(cell.into()).is_ok()
                && (state.turn() == winner || state.is_won_by(winner) || is_forced(&state))
        };
        line.iter().all(forces) && state.is_won_by(winner)
    }

    /// The idea of an attack in `cell`, which is legal. This is quicker than a whole tactic.
    pub(crate) fn attack(&self, cell: Cell) -> Option<Idea> {
        let Some(position) = self.position() else { return self.tactic(cell).map(|it| it.idea) };
        if !position.can_threaten_at(cell, self.turn(), 3) {
            return None;
        }
        let next = position.after(cell);
        attack(&next, &next.threats_through(cell, self.turn(), true))
            .filter(|_| next.outcome().is_none())
    }

    /// A few legal moves around `cell`, which do not give it away.
    pub fn area_around(&self, cell: Cell) -> Vec<Cell> {
        let (rules, shift) = (self.rules(), self.key() as usize % 840);
        let within = |side: usize| {
            let span = |at: usize, shift: usize, length: usize| {
                let first = at.saturating_sub(shift % side).min(length.saturating_sub(side));
                first..first + side
            };
            let (columns, rows) = (
                span(cell.column(), shift, rules.width()),
                span(cell.row(), shift / 7, rules.height()),
            );
            let is_near = |it: &Cell| {
                columns.contains(&it.column())
                    && (rules.rule() == Rule::Gravity || rows.contains(&it.row()))
            };
            let is_safe =
                |it: &Cell| *it == cell || !self.after(*it).is_won_by(self.turn().opponent());
            self.legal_cells().filter(is_near).filter(is_safe).collect::<Vec<_>>()
        };
        let smallest = if rules.rule() == Rule::Ultimate {
            2
        } else {
            (rules.width().min(rules.height()) / 3).clamp(2, 4)
        };
        (smallest..=Rules::MAX_SIDE).map(within).find(|cells| cells.len() > 1).unwrap_or(vec![cell])
    }

    fn in_other_game(&self, next: &Self, cell: Cell) -> (Idea, bool, Vec<Threat>) {
        use Idea::*;
        let (mover, rule) = (self.turn(), self.rules().rule());
        // What the opponent would get from the same cell.
        let theirs =
            self.handed_over().filter(|it| it.is_playable(cell)).map(|state| state.after(cell));
        let blocks = rule != Rule::Misere
            && theirs.as_ref().is_some_and(|it| it.is_won_by(mover.opponent()));
        let takes_board = |state: &Self, mark| {
            state.ultimate().and_then(|it| it.result_of(Ultimate::board_of(cell)))
                == Some(Outcome::Win(mark))
        };
        let (before, threats) = (self.threats_of(mover), next.threats_of(mover));
        let points = |urgency| {
            let own = threats.iter().filter(move |threat| threat.urgency == urgency);
            own.flat_map(|threat| threat.points.iter().copied())
        };
        let is_stacked = |low: Cell| {
            points(Urgency::Waiting)
                .any(|it| (it.column(), it.row()) == (low.column(), low.row() + 1))
        };
        let first = points(Urgency::Now).next();
        let sent_to = Cell::at(cell.column() % 3, cell.row() % 3);
        let idea = match rule {
            _ if next.is_won_by(mover.opponent()) => OwnLine,
            Rule::Misere if next.every_move(|after| after.is_won_by(mover)) => Corner,
            Rule::Misere => Safe,
            Rule::Ultimate if blocks => Block,
            Rule::Ultimate if takes_board(next, mover) => WinBoard,
            Rule::Ultimate if theirs.is_some_and(|it| takes_board(&it, mover.opponent())) => {
                SaveBoard
            }
            Rule::Ultimate if next.ultimate().is_some_and(|it| it.result_of(sent_to).is_some()) => {
                FreeMove
            }
            Rule::Ultimate => Quiet,
            _ if points(Urgency::Now).any(|point| next.mark_at(point).is_some()) => VanishingTrap,
            _ if points(Urgency::Now).any(|point| Some(point) != first) => Fork,
            _ if first.is_some_and(is_stacked) => StackedThreat,
            _ if blocks => Block,
            _ if first.is_some() => Threat,
            _ if self.handed_over().is_some_and(|it| it.can_fork()) && !next.can_fork() => StopFork,
            _ if next.every_move(|after| {
                after.legal_cells().any(|it| after.after(it).is_won_by(mover))
            }) =>
            {
                Zugzwang
            }
            _ if threats.iter().any(|threat| !before.contains(threat)) => WaitingThreat,
            _ => Quiet,
        };
        let shown = match idea {
            Corner => next.threats_of(mover.opponent()),
            OwnLine | WinBoard => only(before, |threat| threat.points.contains(&cell)),
            Safe | FreeMove | Quiet => Vec::new(),
            Zugzwang => threats,
            WaitingThreat => only(threats, |threat| !before.contains(threat)),
            _ => {
                let is_above = |it: &crate::game::Threat| {
                    idea == StackedThreat
                        && first.is_some_and(|low| it.points[0].column() == low.column())
                };
                only(threats, |threat| threat.urgency == Urgency::Now || is_above(threat))
            }
        };
        (idea, blocks, shown)
    }

    /// Whether the side to move can threaten to win in two cells at once.
    fn can_fork(&self) -> bool {
        self.legal_cells().any(|cell| {
            let threats = self.after(cell).threats_of(self.turn()).into_iter();
            let mut points =
                threats.filter(|it| it.urgency == Urgency::Now).flat_map(|it| it.points);
            points.next().is_some_and(|first| points.any(|point| point != first))
        })
    }

    /// Whether there are moves, and each leads to a position that passes `test`.
    fn every_move(&self, test: impl Fn(&Self) -> bool) -> bool {
        self.outcome().is_none() && self.legal_cells().all(|cell| test(&self.after(cell)))
    }
}

fn only(mut threats: Vec<Threat>, is_kept: impl Fn(&Threat) -> bool) -> Vec<Threat> {
    threats.retain(is_kept);
    threats
}

fn in_a_row(position: &Position, next: &Position, cell: Cell) -> (Idea, bool, Vec<Threat>) {
    use Idea::*;
    let (mover, other) = (position.turn(), position.turn().opponent());
    let made = next.threats_through(cell, mover, true);
    let wins: Vec<Cell> = position.winning_cells(other).collect();
    let blocks = wins.contains(&cell) || position.blocks(&wins).contains(&cell);
    let has_four_three = |position: &Position| {
        let is_near = |&cell: &Cell| {
            position.can_threaten_at(cell, other, 2) && position.is_allowed_for(cell, other)
        };
        position.free_cells().filter(is_near).any(|cell| {
            let taken = position.with(cell, other);
            attack(&taken, &taken.threats_through(cell, other, true)) == Some(FourThree)
        })
    };
    let had_three = || {
        GameState::from(position.clone())
            .threats_of(other)
            .iter()
            .any(|it| it.urgency == Urgency::Next)
    };
    let idea = match attack(next, &made) {
        Some(idea @ (Fork | OpenFour | DoubleFour | ForbiddenPoint | FourThree)) => idea,
        Some(DoubleThreat) if made.iter().any(|it| it.urgency == Urgency::Now) => DoubleThreat,
        _ if blocks => Block,
        _ if position.has_fork(other) && !next.has_fork(other) => {
            if position.rules().k() == Rules::GOMOKU.k() && had_three() {
                StopThree
            } else {
                StopFork
            }
        }
        Some(idea @ (Four | Threat | DoubleThree)) => idea,
        _ if next.outcome().is_none() && has_four_three(position) && !has_four_three(next) => {
            StopFork
        }
        idea => idea.unwrap_or(Quiet),
    };
    (idea, blocks, made)
}
