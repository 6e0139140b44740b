//! The names of what a move does.

use crate::rules::{Cell, Mark};
use crate::support::named::named_enum;

named_enum! {
    /// What a move does, in the same few words for every game. [`Idea`] tells more apart.
    pub enum Reason("a reason") {
        /// It completes a line.
        Wins = "wins",
        /// It takes the cell in which the opponent would win.
        Blocks = "blocks",
        /// It makes two threats at once.
        DoubleThreat = "double-threat",
        /// It takes away the opponent's double threat.
        StopsDoubleThreat = "stops-double-threat",
        /// It threatens to win on the next move.
        Threatens = "threatens",
        /// It prepares a double threat.
        Prepares = "prepares",
        /// It does none of these at once.
        Builds = "builds",
        /// In Renju, it makes a four that only a forbidden move would stop.
        ForcesFoul = "forces-foul",
        /// In ultimate, it wins a small board.
        WinsBoard = "wins-board",
        /// In ultimate, it takes the cell in which the opponent would win a small board.
        SavesBoard = "saves-board",
        /// In misère, it leaves the opponent only cells that complete a line.
        Corners = "corners",
        /// In misère, it completes no line.
        StaysSafe = "stays-safe",
        /// In misère, it completes a line, and so loses.
        Loses = "loses",
    }
}

named_enum! {
    /// What a move does, as players of its game call it.
    ///
    /// Fours and threes are those of five in a row. Shorter lines have threats and forks.
    pub enum Idea("an idea") {
        /// It completes a line.
        Win = "win",
        /// It stops a line that the opponent would complete next.
        Block = "block",
        /// It threatens to win on the next move.
        Threat = "threat",
        /// It threatens to win in two places, and one move stops only one.
        Fork = "fork",
        /// It threatens to make a fork.
        PrepareFork = "prepare-fork",
        /// It makes a threat and prepares a fork, or prepares two.
        DoubleThreat = "double-threat",
        /// It takes away the opponent's fork, four-three or double threat.
        StopFork = "stop-fork",
        /// One more stone makes five.
        Four = "four",
        /// A four that can be completed at both ends.
        OpenFour = "open-four",
        /// One more stone makes an open four.
        OpenThree = "open-three",
        /// It takes away the opponent's open three.
        StopThree = "stop-three",
        /// A four and an open three at once.
        FourThree = "four-three",
        /// Two open threes at once.
        DoubleThree = "double-three",
        /// Two fours at once.
        DoubleFour = "double-four",
        /// The first of a row of fours that wins. Only a line of play shows this.
        WinByFours = "vcf",
        /// In Renju, a four that X could block only on a forbidden point.
        ForbiddenPoint = "forbidden-point",
        /// Under gravity, a threat with another right above it.
        StackedThreat = "stacked-threat",
        /// Under gravity, a threat in a cell that cannot be reached yet.
        WaitingThreat = "waiting-threat",
        /// Under gravity, it leaves only moves that open a winning cell.
        Zugzwang = "zugzwang",
        /// In vanishing, a threat in the cell of the mark that is about to go.
        VanishingTrap = "vanishing-trap",
        /// In ultimate, it wins a small board.
        WinBoard = "win-board",
        /// In ultimate, it takes the cell in which the opponent would win a small board.
        SaveBoard = "save-board",
        /// In ultimate, it sends the opponent to a finished board, and so anywhere.
        FreeMove = "free-move",
        /// In misère, it leaves the opponent only cells that complete a line.
        Corner = "corner",
        /// In misère, it completes no line.
        Safe = "safe",
        /// In misère, it completes a line, and so loses.
        OwnLine = "own-line",
        /// None of these.
        Quiet = "quiet",
    }
}

/// How soon a [`Threat`] can be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Urgency {
    /// With the owner's next move.
    Now,
    /// An open three: the next move makes a threat that cannot be stopped.
    Next,
    /// Under gravity, once the column has filled up to it.
    Waiting,
}

/// A line that is nearly complete. In ultimate it is one of a small board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Threat {
    /// Whose it is.
    pub mark: Mark,
    /// How soon it can be carried out.
    pub urgency: Urgency,
    /// The ends of the line, with its points.
    pub ends: (Cell, Cell),
    /// The cells that carry it out.
    pub points: Vec<Cell>,
}

/// A move's idea, and the lines that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tactic {
    /// The strongest thing that it does.
    pub idea: Idea,
    /// Whether it is a forced block, whatever else it does.
    pub blocks: bool,
    /// Those that it makes or, for a defence, that it stops.
    pub threats: Vec<Threat>,
}

impl Idea {
    /// Whether it stops something of the opponent's.
    pub const fn is_defence(self) -> bool {
        matches!(self, Self::Block | Self::StopThree | Self::StopFork | Self::SaveBoard)
    }

    /// Whether it makes threats.
    pub const fn is_attack(self) -> bool {
        use Idea::*;
        !self.is_defence()
            && !matches!(self, Win | WinBoard | FreeMove | Corner | Safe | OwnLine | Quiet)
    }
}

impl Tactic {
    /// The same in fewer words.
    pub const fn reason(&self) -> Reason {
        use Idea::*;
        match self.idea {
            Win => Reason::Wins,
            _ if self.blocks => Reason::Blocks,
            Block => Reason::Blocks,
            Fork | DoubleThreat | OpenFour | FourThree | DoubleThree | DoubleFour => {
                Reason::DoubleThreat
            }
            Threat | Four | WinByFours | StackedThreat | Zugzwang | VanishingTrap => {
                Reason::Threatens
            }
            PrepareFork | OpenThree => Reason::Prepares,
            StopFork | StopThree => Reason::StopsDoubleThreat,
            ForbiddenPoint => Reason::ForcesFoul,
            WinBoard => Reason::WinsBoard,
            SaveBoard => Reason::SavesBoard,
            Corner => Reason::Corners,
            Safe => Reason::StaysSafe,
            OwnLine => Reason::Loses,
            WaitingThreat | FreeMove | Quiet => Reason::Builds,
        }
    }
}
