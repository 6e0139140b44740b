//! Who sits where, which mark they hold, whose turn an opening makes it, and who really made the moves.

use super::Player;
use super::{Match, NodeId, OpeningRule, OpeningStep, Turn};
use crate::rules::Mark;
use crate::rules::{Choice, GameState, Move, Variant};

/// One of the two places at the table. Its mark can change in an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The seat that moves first, whichever mark that is.
    First,
    /// The other one.
    Second,
}

impl Seat {
    /// Both seats, in the order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat opposite.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first and 1 for the second, to index a pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Match {
    /// The seat that holds `mark` at the cursor.
    pub fn seat_of(&self, mark: Mark) -> Seat {
        self.seat_at(self.cursor(), mark)
    }

    /// The seat that holds `mark` at `node`.
    pub fn seat_at(&self, node: NodeId, mark: Mark) -> Seat {
        let swaps = self.turns_to(node).filter(|turn| turn.played == Move::Choose(Choice::Swap));
        let at_start = if mark == self.start().turn() { Seat::First } else { Seat::Second };
        swaps.fold(at_start, |seat, _| seat.other())
    }

    /// Who sits in `seat` now.
    pub fn seated(&self, seat: Seat) -> Player {
        self.seats[seat.index()]
    }

    /// Gives `seat` to `player`. The moves already made stay with whoever made them.
    pub fn seat(&mut self, seat: Seat, player: Player) {
        self.seats[seat.index()] = player;
    }

    /// Who holds `mark` at the cursor.
    pub fn player(&self, mark: Mark) -> Player {
        self.seated(self.seat_of(mark))
    }

    /// The rule by which the game begins, if it has one.
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.opening
    }

    /// Makes the game begin by `rule`. Returns `false`, and changes nothing, unless the rule
    /// [fits](OpeningRule::fits) and X starts on the empty board.
    pub fn set_opening_rule(&mut self, rule: OpeningRule) -> bool {
        let fits = rule.fits(self.rules()) && *self.start() == GameState::new(self.rules());
        if fits {
            self.opening = Some(rule);
        }
        fits
    }

    /// What the opening rule asks for at the cursor; `None` once play is free.
    ///
    /// ```
    /// use tictactree::game::{OpeningRule, Seat};
    /// use tictactree::{Mark, Match, Rules};
    ///
    /// let mut game = Match::new(Rules::GOMOKU);
    /// game.set_opening_rule(OpeningRule::Swap2);
    /// for played in ["h8", "i9", "l12", "swap"] {
    ///     assert!(game.opening_step().is_some());
    ///     game.play(played.parse()?)?;
    /// }
    /// assert_eq!((game.opening_step(), game.seat_of(Mark::X)), (None, Seat::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn opening_step(&self) -> Option<OpeningStep> {
        let first = self.opening?.first_step(self.rules());
        self.turns_to(self.cursor()).try_fold(first, |step, turn| step.after(turn.played))
    }

    pub(super) fn opening_allows(&self, played: Move) -> bool {
        match self.opening_step() {
            Some(step) => step.allows(played),
            None => self.opening.is_none() || played.is_numbered(),
        }
    }

    /// How many of the moves that lead to `node` belong to the opening.
    pub(crate) fn opening_length(&self, node: NodeId) -> usize {
        let mut step = self.opening.map(|rule| rule.first_step(self.rules()));
        let belongs = |turn: &Turn| {
            let allowing = step.take().filter(|step| step.allows(turn.played));
            allowing.map(|allowing| step = allowing.after(turn.played)).is_some()
        };
        self.turns_to(node).take_while(belongs).count()
    }

    /// The seat that moves next. In an opening it may place the other seat's stones.
    pub fn seat_to_act(&self) -> Seat {
        self.seat_of(self.opening_step().map_or(self.state().turn(), |step| step.actor()))
    }

    /// The moves that lead to `node`, each with the seat whose turn it was.
    pub fn seated_turns_to(&self, node: NodeId) -> impl Iterator<Item = (Seat, Turn)> {
        let mut step = self.opening.map(|rule| rule.first_step(self.rules()));
        let mut seat_of_x = self.seat_at(NodeId::START, Mark::X);
        self.turns_to(node).map(move |turn| {
            let actor = step.as_ref().map_or(turn.mark, OpeningStep::actor);
            let seat = if actor == Mark::X { seat_of_x } else { seat_of_x.other() };
            step = step.take().and_then(|step| step.after(turn.played));
            if turn.played == Move::Choose(Choice::Swap) {
                seat_of_x = seat_of_x.other();
            }
            (seat, turn)
        })
    }

    /// Who played the main line, by the marks that they hold at its end.
    ///
    /// `None` unless one player made all of each seat's moves but the given ones, and each seat
    /// has moved.
    pub fn lineup(&self) -> Option<[Player; 2]> {
        let end = self.main_end();
        let mut makers = [None; 2];
        for (seat, turn) in self.seated_turns_to(end).skip(self.given) {
            let player = turn.player?;
            if *makers[seat.index()].get_or_insert(player) != player {
                return None;
            }
        }
        let [x, o] = Mark::BOTH.map(|mark| makers[self.seat_at(end, mark).index()]);
        Some([x?, o?])
    }
}
