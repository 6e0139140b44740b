//! The rules by which clubs take away the first player's advantage. `docs/reference/gomoku.md` lists them.

use smallvec::SmallVec;

use crate::rules::{Cell, Choice, GameState, Mark, Move, Rule, Rules, Variant};
use crate::support::named::named_enum;

/// The shortest side that leaves room outside every zone.
const LEAST_SIDE: usize = 11;

named_enum! {
    /// How a game of five in a row begins.
    pub enum OpeningRule("an opening rule") {
        /// One seat places three stones. The other picks a colour, or adds two and hands the choice back.
        Swap2 = "swap2",
        /// One seat places three stones, and the other picks a colour.
        Swap = "swap",
        /// The first stone is in the centre, and the third outside the central 5×5.
        Pro = "pro",
        /// The same, outside the central 7×7.
        LongPro = "long-pro",
        /// For Renju: five stones in growing squares with a swap after each, or ten offers for the fifth.
        Taraguchi10 = "taraguchi-10",
        /// For Renju: an opening and a swap. O plays, and asks for up to eight offers. Then another swap.
        Soosyrv8 = "soosyrv-8",
        /// For Renju: an opening, with the number of offers announced at once, and a swap.
        Yamaguchi = "yamaguchi",
        /// Renju's classic rule: an opening, a swap, and two offers.
        Rif = "rif",
    }
}

/// Where a stone of an opening may go. A square has this side, and is centred on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Zone {
    Anywhere,
    Within(usize),
    Outside(usize),
}

/// What an opening asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpeningTask {
    /// A stone of the mark to move, whichever seat places it.
    Place(Zone),
    /// One of these choices.
    Choose(&'static [Choice]),
    /// The number of fifth moves that X is to offer, from 1 to this.
    Announce(u8),
    /// A fifth move that is no mirror image of one already offered, or the withdrawal of one.
    Offer,
    /// One of the offered moves, played for X.
    Pick,
}

/// The steps that are left, each with the mark whose holder makes it.
type Script = &'static [(Mark, OpeningTask)];

mod scripts {
    use super::OpeningTask::{self, Announce, Choose, Offer, Pick, Place};
    use super::Script;
    use super::Zone::{Anywhere, Outside, Within};
    use crate::rules::Choice::{AddTwo, Keep, OfferTen, Swap};
    use crate::rules::Mark::{self, O, X};

    const STONE: OpeningTask = Place(Anywhere);
    const COLOUR: OpeningTask = Choose(&[Swap, Keep]);

    pub const PRO: Script = &[(X, Place(Within(1))), (O, STONE), (X, Place(Outside(5)))];
    pub const LONG_PRO: Script = &[(X, Place(Within(1))), (O, STONE), (X, Place(Outside(7)))];
    pub const SWAP: Script = &[(X, STONE), (X, STONE), (X, STONE), (O, COLOUR)];
    pub const SWAP2: Script =
        &[(X, STONE), (X, STONE), (X, STONE), (O, Choose(&[Swap, Keep, AddTwo]))];
    pub const TWO_MORE: Script = &[(O, STONE), (O, STONE), (X, COLOUR)];
    pub const TARAGUCHI: Script = &[
        (X, Place(Within(1))),
        (O, COLOUR),
        (O, Place(Within(3))),
        (X, COLOUR),
        (X, Place(Within(5))),
        (O, COLOUR),
        (O, Place(Within(7))),
        (X, Choose(&[Swap, Keep, OfferTen])),
        (X, Place(Within(9))),
        (O, COLOUR),
    ];
    /// An offer is asked for until there are enough.
    pub const OFFERS: Script = &[(X, Offer), (O, Pick)];

    const CENTRE: (Mark, OpeningTask) = (X, Place(Within(1)));
    const SECOND: (Mark, OpeningTask) = (X, Place(Within(3)));
    const THIRD: (Mark, OpeningTask) = (X, Place(Within(5)));

    pub const RIF: Script =
        &[CENTRE, SECOND, THIRD, (O, COLOUR), (O, STONE), (X, Offer), (O, Pick)];
    /// The rule itself sets no limit.
    pub const YAMAGUCHI: Script =
        &[CENTRE, SECOND, THIRD, (X, Announce(16)), (O, COLOUR), (O, STONE), (X, Offer), (O, Pick)];
    pub const SOOSYRV: Script = &[
        CENTRE,
        SECOND,
        THIRD,
        (O, COLOUR),
        (O, STONE),
        (O, Announce(8)),
        (X, COLOUR),
        (X, Offer),
        (O, Pick),
    ];
}

impl OpeningRule {
    /// Whether a game under `rules` can begin this way: five in a row, on 11×11 or more.
    pub fn fits(self, rules: Rules) -> bool {
        rules.rule().is_in_a_row()
            && rules.k() == Rules::GOMOKU.k()
            && rules.width().min(rules.height()) >= LEAST_SIDE
            && (matches!(self, Self::Swap2 | Self::Swap | Self::Pro | Self::LongPro)
                || rules.rule() == Rule::Renju)
    }

    pub(super) fn first_step(self, rules: Rules) -> OpeningStep {
        let script = match self {
            Self::Swap2 => scripts::SWAP2,
            Self::Swap => scripts::SWAP,
            Self::Pro => scripts::PRO,
            Self::LongPro => scripts::LONG_PRO,
            Self::Taraguchi10 => scripts::TARAGUCHI,
            Self::Soosyrv8 => scripts::SOOSYRV,
            Self::Yamaguchi => scripts::YAMAGUCHI,
            Self::Rif => scripts::RIF,
        };
        let size = (self == Self::Rif).then_some(2);
        OpeningStep { rules, script, stones: SmallVec::new(), offers: Vec::new(), size }
    }
}

/// Where an opening stands: who is to act, and what they may do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningStep {
    rules: Rules,
    script: Script,
    /// In the order of play, from X's first.
    stones: SmallVec<[Cell; 5]>,
    offers: Vec<Cell>,
    size: Option<usize>,
}

impl OpeningStep {
    /// How many fifth moves are offered in Taraguchi-10.
    pub const OFFERS: usize = 10;

    /// The mark whose holder is to act. It need not be the mark to move.
    pub fn actor(&self) -> Mark {
        self.script[0].0
    }

    /// What that seat has to do.
    pub fn task(&self) -> OpeningTask {
        self.script[0].1
    }

    /// The fifth moves that have been offered so far.
    pub fn offers(&self) -> &[Cell] {
        &self.offers
    }

    /// How many are to be offered in all, once that is settled.
    pub fn offers_wanted(&self) -> Option<usize> {
        self.size
    }

    /// How many stones, this one included, the actor places before the other seat picks a colour.
    /// `None` if no such choice follows.
    pub fn stones_before_choice(&self) -> Option<usize> {
        let tasks = || self.script.iter().map(|&(_, task)| task);
        let stones = tasks().take_while(|task| matches!(task, OpeningTask::Place(_))).count();
        let then = tasks().skip(stones).find(|task| !matches!(task, OpeningTask::Announce(_)));
        Some(stones).filter(|&count| count > 0 && matches!(then, Some(OpeningTask::Choose(_))))
    }

    /// Whether `played` does what is asked.
    pub fn allows(&self, played: Move) -> bool {
        let is_free = |cell| self.rules.contains(cell) && !self.stones.contains(&cell);
        let is_within = |cell: Cell, side: usize| cell.distance(self.rules.centre()) <= side / 2;
        match (self.task(), played) {
            (OpeningTask::Place(zone), Move::Place(cell)) if is_free(cell) => match zone {
                Zone::Anywhere => true,
                Zone::Within(side) => is_within(cell, side),
                Zone::Outside(side) => !is_within(cell, side),
            },
            (OpeningTask::Choose(choices), Move::Choose(choice)) => choices.contains(&choice),
            (OpeningTask::Offer, Move::Offer(cell)) => {
                is_free(cell) && !self.offers.iter().any(|&offer| self.are_alike(offer, cell))
            }
            (OpeningTask::Announce(most), Move::Announce(count)) => (1..=most).contains(&count),
            (OpeningTask::Offer, Move::Withdraw(cell)) | (OpeningTask::Pick, Move::Place(cell)) => {
                self.offers.contains(&cell)
            }
            _ => false,
        }
    }

    /// The move that a click on `cell` means, if that is allowed.
    pub fn move_at(&self, cell: Cell) -> Option<Move> {
        [Move::Place, Move::Offer, Move::Withdraw]
            .into_iter()
            .map(|played| played(cell))
            .find(|&played| self.allows(played))
    }

    /// The next step; `None` once the opening is over, or if `played` breaks it.
    pub(crate) fn after(mut self, played: Move) -> Option<Self> {
        if !self.allows(played) {
            return None;
        }
        let script = self.script;
        self.script = &script[1..];
        match played {
            Move::Place(cell) => self.stones.push(cell),
            Move::Offer(cell) => self.offers.push(cell),
            Move::Withdraw(cell) => self.offers.retain(|&offer| offer != cell),
            Move::Announce(count) => self.size = Some(count.into()),
            Move::Choose(Choice::AddTwo) => self.script = scripts::TWO_MORE,
            Move::Choose(Choice::OfferTen) => {
                (self.script, self.size) = (scripts::OFFERS, Some(Self::OFFERS))
            }
            Move::Choose(_) | Move::Pass => {}
        }
        if script[0].1 == OpeningTask::Offer && Some(self.offers.len()) < self.size {
            self.script = script;
        }
        (!self.script.is_empty()).then_some(self)
    }

    /// The step at which X begins to offer any number of moves, after a `fourth` stone that is still missing.
    pub(crate) fn offering(&self, fourth: Option<Cell>) -> Self {
        let stones = self.stones.iter().copied().chain(fourth).collect();
        Self {
            script: scripts::OFFERS,
            stones,
            offers: Vec::new(),
            size: Some(usize::MAX),
            ..*self
        }
    }

    /// The same step for a position of Renju in which X is to play the fifth stone.
    pub(crate) fn offering_in(state: &GameState) -> Option<Self> {
        let of = |side| Vec::from_iter(state.marks().filter(|it| it.1 == side).map(|it| it.0));
        let ([first, third], [second, fourth]) =
            (of(Mark::X).try_into().ok()?, of(Mark::O).try_into().ok()?);
        let (rules, stones) = (state.rules(), [first, second, third].into_iter().collect());
        let step = Self { stones, ..OpeningRule::Rif.first_step(rules) }.offering(Some(fourth));
        (OpeningRule::Rif.fits(rules) && state.turn() == Mark::X).then_some(step)
    }

    /// Whether a rotation or reflection of the stones onto themselves takes `from` to `to`.
    /// The distance to the edge does not count.
    pub(crate) fn are_alike(&self, from: Cell, to: Cell) -> bool {
        // From the stones' centre of mass, scaled so that it is a whole number.
        let place = |cell: Cell| {
            [Cell::column, Cell::row].map(|axis| {
                self.stones
                    .iter()
                    .map(|&stone| axis(cell) as isize - axis(stone) as isize)
                    .sum::<isize>()
            })
        };
        (0..8).any(|symmetry| {
            let image = |cell| {
                let [x, y] = place(cell);
                let [x, y] = [
                    if symmetry & 1 == 0 { x } else { -x },
                    if symmetry & 2 == 0 { y } else { -y },
                ];
                if symmetry & 4 == 0 { [x, y] } else { [y, x] }
            };
            let keeps_colour = |first: usize| {
                let stones = || self.stones.iter().skip(first).step_by(2);
                stones().all(|&stone| stones().any(|&other| place(other) == image(stone)))
            };
            image(from) == place(to) && keeps_colour(0) && keeps_colour(1)
        })
    }
}
