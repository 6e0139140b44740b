//! The lines that are nearly complete, under the rule in force.

use crate::game::{Threat, Urgency};
use crate::rules::{
    Cell, Direction, GameState, Mark, Outcome, Position, Rule, Rules, Ultimate, Variant,
};

/// The cells that a line of k through `cell` can hold, in order.
fn reach(rules: Rules, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
    let far = rules.k() as isize - 1;
    (-far..=far).filter_map(move |steps| rules.walk(cell, direction, steps))
}

fn passes_through((start, end): (Cell, Cell), cell: Cell) -> bool {
    let from_start = |it: Cell| {
        [it.column() as isize - start.column() as isize, it.row() as isize - start.row() as isize]
    };
    let ([x, y], [across, up]) = (from_start(cell), from_start(end));
    x * up == y * across && (0..=across * across + up * up).contains(&(x * across + y * up))
}

impl Position {
    pub(super) fn is_allowed_for(&self, cell: Cell, mark: Mark) -> bool {
        self.mark_at(cell).is_none() && (mark == Mark::O || self.foul_at(cell).is_none())
    }

    /// The position after `mark` has played in `cell`, whoever was to move.
    pub(super) fn with(&self, cell: Cell, mark: Mark) -> Self {
        let mut next = self.clone();
        if next.turn() != mark {
            next.pass();
        }
        next.after(cell)
    }

    fn count_along(&self, cell: Cell, direction: Direction, mark: Mark) -> usize {
        reach(self.rules(), cell, direction).filter(|&it| self.mark_at(it) == Some(mark)).count()
    }

    /// The fours along `direction` that `stone` is part of. An open four is one, with two points.
    fn fours_along(&self, stone: Cell, direction: Direction, mark: Mark) -> Vec<Threat> {
        let (rules, mut fours) = (self.rules(), Vec::<Threat>::new());
        for point in reach(rules, stone, direction).filter(|&it| self.mark_at(it).is_none()) {
            let Some((behind, ahead)) = self.winning_run(point, mark, direction) else { continue };
            let end = |steps| rules.walk(point, direction, steps).unwrap_or(point);
            let ends = (end(-(behind as isize)), end(ahead as isize));
            match fours.last_mut() {
                _ if !passes_through(ends, stone) => {}
                Some(last) if last.points[0].distance(point) == rules.k() => {
                    last.ends = (last.points[0], point);
                    last.points.push(point);
                }
                _ => fours.push(Threat { mark, urgency: Urgency::Now, ends, points: vec![point] }),
            }
        }
        fours
    }

    /// Whether the side to move cannot stop all of `fours`. Under Caro one stone can stop two.
    pub(super) fn cannot_stop(&self, fours: &[Threat]) -> bool {
        let mut points: Vec<Cell> = fours.iter().flat_map(|four| four.points.clone()).collect();
        points.sort_unstable();
        points.dedup();
        points.len() > 1 && self.blocks(&points).is_empty()
    }

    fn three_along(&self, stone: Cell, direction: Direction, mark: Mark) -> Option<Threat> {
        let makes_open_four = |&point: &Cell| {
            self.is_allowed_for(point, mark) && !self.completes_line(point, mark) && {
                let next = self.with(point, mark);
                let fours = next.fours_along(stone, direction, mark);
                fours.iter().any(|it| it.points.len() == 2) && next.cannot_stop(&fours)
            }
        };
        let points: Vec<Cell> =
            reach(self.rules(), stone, direction).filter(makes_open_four).collect();
        // The outermost stones or points of the open fours that it can become.
        let inside = |point: Cell, end: usize| {
            let four = self
                .with(point, mark)
                .fours_along(stone, direction, mark)
                .into_iter()
                .find(|it| it.points.len() == 2)?;
            self.rules().walk(four.points[end], direction, if end == 0 { 1 } else { -1 })
        };
        let ends = (inside(*points.first()?, 0)?, inside(*points.last()?, 1)?);
        Some(Threat { mark, urgency: Urgency::Next, ends, points })
    }

    /// The fours that `stone` is part of and, if they are wanted, the open threes.
    pub(super) fn threats_through(
        &self,
        stone: Cell,
        mark: Mark,
        with_threes: bool,
    ) -> Vec<Threat> {
        let mut threats = Vec::new();
        for direction in Direction::ALL.into_iter().filter(|_| self.outcome().is_none()) {
            let lacking = self.rules().k().saturating_sub(self.count_along(stone, direction, mark));
            let fours =
                if lacking <= 1 { self.fours_along(stone, direction, mark) } else { Vec::new() };
            if fours.is_empty() && lacking <= 2 && with_threes {
                threats.extend(self.three_along(stone, direction, mark));
            }
            threats.extend(fours);
        }
        threats
    }

    /// A quick test: whether some line through the free `cell` may lack no more than `lacking`.
    pub(super) fn can_threaten_at(&self, cell: Cell, mark: Mark, lacking: usize) -> bool {
        Direction::ALL
            .into_iter()
            .any(|it| self.count_along(cell, it, mark) + lacking >= self.rules().k())
    }

    /// Whether `mark` has a move that threatens to win in two ways.
    pub(super) fn has_fork(&self, mark: Mark) -> bool {
        self.outcome().is_none()
            && self
                .free_cells()
                .filter(|&cell| {
                    self.can_threaten_at(cell, mark, 2) && self.is_allowed_for(cell, mark)
                })
                .any(|cell| {
                    let next = self.with(cell, mark);
                    next.outcome().is_none()
                        && next.cannot_stop(&next.threats_through(cell, mark, false))
                })
    }

    fn threats_of(&self, mark: Mark, with_threes: bool) -> Vec<Threat> {
        let mut threats = Vec::new();
        let stones = self.marks().filter(|&(_, owner)| owner == mark);
        for threat in stones.flat_map(|(stone, _)| self.threats_through(stone, mark, with_threes)) {
            if !threats.contains(&threat) {
                threats.push(threat);
            }
        }
        threats
    }
}

impl GameState {
    /// Both sides' threats. In misère they are the lines that their owners must not complete.
    ///
    /// ```
    /// use tictactree::game::Urgency;
    /// use tictactree::{GameState, Match, Move, Rules};
    ///
    /// let game = Match::from_moves(GameState::new(Rules::GOMOKU), &Move::parse_list("h8 a1 i8 a2 k8")?)?;
    /// let three = &game.state().threats()[0];
    /// assert_eq!((three.urgency, three.points[0].to_string()), (Urgency::Next, "j8".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threats(&self) -> Vec<Threat> {
        Mark::BOTH.into_iter().flat_map(|mark| self.threats_of(mark)).collect()
    }

    pub(super) fn threats_of(&self, mark: Mark) -> Vec<Threat> {
        let rules = self.rules();
        let plain = |rules: Rules, marks: &mut dyn Iterator<Item = (Cell, Mark)>| {
            let position = Position::set_up(rules.in_a_row(), marks, self.turn());
            position.map(|it| it.threats_of(mark, false)).unwrap_or_default()
        };
        match (self.position(), self.ultimate(), rules.rule()) {
            _ if self.outcome().is_some() => Vec::new(),
            (Some(position), ..) => position.threats_of(mark, rules.k() > 3),
            (_, Some(ultimate), _) => {
                let open =
                    Rules::CLASSIC.cells().filter(|&board| ultimate.result_of(board).is_none());
                let on = |board: Cell| {
                    let inside =
                        self.marks().filter(move |&(cell, _)| Ultimate::board_of(cell) == board);
                    let mut marks = inside
                        .map(|(cell, mark)| (Cell::at(cell.column() % 3, cell.row() % 3), mark));
                    let place = move |it: Cell| {
                        Cell::at(3 * board.column() + it.column(), 3 * board.row() + it.row())
                    };
                    plain(Rules::CLASSIC, &mut marks).into_iter().map(
                        move |Threat { ends, points, .. }| Threat {
                            mark,
                            urgency: Urgency::Now,
                            ends: (place(ends.0), place(ends.1)),
                            points: points.into_iter().map(place).collect(),
                        },
                    )
                };
                open.flat_map(on).collect()
            }
            (.., Rule::Gravity) => {
                let apart = |threat: Threat| {
                    threat.points.clone().into_iter().map(move |point| {
                        let urgency =
                            if self.is_playable(point) { Urgency::Now } else { Urgency::Waiting };
                        Threat { urgency, points: vec![point], ..threat }
                    })
                };
                plain(rules, &mut self.marks()).into_iter().flat_map(apart).collect()
            }
            // The owner's oldest mark goes as it moves, and the other's has gone if that moves first.
            _ => {
                let fading = |owner| self.fading().find(|&cell| self.mark_at(cell) == Some(owner));
                let gone = fading(mark.opponent()).filter(|_| self.turn() != mark);
                let mut threats =
                    plain(rules, &mut self.marks().filter(|&(cell, _)| Some(cell) != gone));
                threats.retain(|threat| {
                    fading(mark).is_none_or(|cell| !passes_through(threat.ends, cell))
                });
                threats
            }
        }
    }

    pub(crate) fn is_won_by(&self, mark: Mark) -> bool {
        self.outcome() == Some(Outcome::Win(mark))
    }
}
