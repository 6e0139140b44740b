//! What can be asked of the live game, and what it announces.

use bevy::prelude::*;
use tictactree::friend::line::LineEvent;
use tictactree::friend::{Greeting, Invitation, Letter, Offer};
use tictactree::game::{Player, Standing};
use tictactree::rules::{Choice, Ending, GameResult};
use tictactree::{Cell, Computer, Mark, Match, Move, Rules};
use web_time::Instant;

use super::rated::RatedGame;
use super::setup::Setup;
use crate::app::services::skill::Score;
use crate::app::session::events::Rejected;
use crate::app::session::game_file::GameFile;
use crate::app::session::state::{GameId, Revision};

#[derive(Message, Clone, Debug)]
pub enum PlayRequest {
    /// A person's move.
    Place(Cell),
    /// A person's choice in an opening.
    Choose(Choice),
    /// How many fifth moves are to be offered.
    Announce(u8),
    /// Under tournament conditions. A second in a row is a draw.
    Pass,
    /// The stones of this game's fair opening.
    Deal(Vec<Cell>, GameId),
    /// The computer's move, and the revision that it was computed for.
    Computed(Move, Revision),
    /// The other program that was to move then has lost, for the reason in the comment.
    Forfeit(Ending, String, Revision),
    /// The person gives up or, of two, the one who is to move.
    Resign,
    AgreeDraw(Revision),
    /// Writes the game to the list as it stands, so that a backup has it.
    List,
    /// Books the clock's time.
    Tick,
    /// Takes back a move or, on a fresh board, brings back the game that it replaced.
    Undo,
    Redo,
    /// Shows the position after this many moves. The game stays where it is.
    Seek(usize),
    /// The same, this many moves on.
    Step(isize),
    Pause,
    PlayOn,
    TogglePause,

    NewGame,
    Start(Setup),
    /// A new game under other rules.
    SetRules(Rules),
    /// A new game with each other's marks. At an opening's choice of colour, it is that choice.
    SwapSides,
    /// Starts a new game only if the change [needs one](Setup::needs_new_game_for).
    Configure(Setup),
    /// Plays on from the cursor of a studied game, with the person to move.
    PlayFrom(Box<Match>),
    /// Goes on with an unfinished game from the list.
    Resume(Box<Match>, GameFile),
    /// Brings back the unfinished game that this one replaced.
    BringBack,
    /// The person agrees to what the request costs.
    Confirmed(Box<PlayRequest>),

    SetPlayer(Mark, Player),
    /// Every computer becomes this one. Of two people, the guest gives way to it.
    SetOpponent(Computer),
    /// The same, as the match for the person's rating.
    MatchOpponent(Computer),
    SeatTwoPeople,
    /// A new game that waits for its invitation.
    SeatFriend,
    Friend(FriendRequest),
    /// The names of the host and the guest.
    SetNames([String; 2]),
    /// The results of the host.
    SetScore(Standing),

    /// The person has had help, so the game is not rated.
    NoteHelp,
    ToggleValues,
    /// Opens the game in Study, and leaves it here too.
    Study,
}

#[derive(Clone, Debug)]
pub enum FriendRequest {
    Invite,
    BeginByPost,
    Join(Box<Invitation>),
    JoinByPost(Box<Letter>),
    /// A reply, to the live game or to this one.
    Read(Box<Letter>, Option<ListedGame>),
    /// Copies the letter.
    Write,
    Play(Move),
    TakeBack,
    /// Accepts, if the friend has offered the same.
    Offer(Offer),
    Decline(Offer),
    Resign,
    Claim,
    Greet(Greeting),
    /// Tries again after the connection has been ended.
    Reconnect,
    /// What this line has reported, and when.
    Heard(Revision, LineEvent, Instant),
    Tick,
}

#[derive(Clone, Debug)]
pub struct ListedGame {
    pub game: Box<Match>,
    pub entry: GameFile,
}

impl From<FriendRequest> for PlayRequest {
    fn from(request: FriendRequest) -> Self {
        Self::Friend(request)
    }
}

impl PlayRequest {
    pub fn confirmed(self) -> Self {
        Self::Confirmed(Box::new(self))
    }
}

/// Triggered after a request has been handled.
#[derive(Event, Clone, Debug)]
pub enum GameEvent {
    Moved(Mark),
    TakenBack,
    /// A person's clock has come down to its last seconds.
    ShortOfTime,
    /// The main line was played to its end. This happens once to a game.
    Ended(GameResult),
    /// A game that counts for the rating has ended, or has been left.
    Rated(RatedGame),
    /// A game against a friend has its result, or a corrected one.
    Scored {
        friend: String,
        game: String,
        score: Score,
    },
    Greeted(Greeting),
    /// The friend has said no to an offer.
    Declined,
    /// The friend has made one.
    Offered,
    Started,
    Rejected(PlayRequest, Rejected),
}
