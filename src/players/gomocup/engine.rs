//! Another program as an [`Opponent`].

use std::fmt;
use std::sync::Arc;

use super::connection::Connection;
use super::output::Listener;
use super::process::Process;
use super::program::Program;
use super::session::Session;
use crate::game::{Computer, Level, Match};
use crate::players::{Decision, Opponent, OpponentError};
use crate::rules::{Cell, Rules};
use crate::search::{Control, Limits};

/// A program that speaks the Gomocup protocol, as a player of k in a row.
///
/// The program starts when it is first asked for a move. It ends when this is dropped, when it
/// fails, and when a search is stopped, which gives no move. A move gets the time in the limits, or
/// one second, and may be a second late. Under an opening rule, Master makes its opening moves.
///
/// ```no_run
/// use tictactree::players::{ExternalEngine, Opponent, Program};
/// use tictactree::{Control, Limits, Match, Rules};
///
/// let mut engine = ExternalEngine::new(Program::at("engines/pbrain-rapfi")?);
/// let mut game = Match::new(Rules::GOMOKU);
/// game.play(engine.choose(&game, Limits::new(), &Control::new())?.played)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ExternalEngine {
    program: Program,
    listener: Listener,
    session: Option<Session>,
    opening_seed: Option<u64>,
}

impl fmt::Debug for ExternalEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExternalEngine").field("program", &self.program).finish_non_exhaustive()
    }
}

impl ExternalEngine {
    /// Starts nothing yet.
    pub fn new(program: Program) -> Self {
        Self { program, listener: Arc::new(|_| {}), session: None, opening_seed: None }
    }

    /// `listener` gets, on another thread, each line that the program prints besides its answers.
    #[must_use]
    pub fn with_listener(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { listener: Arc::new(listener), ..self }
    }

    /// Varies the moves that are made for it under an opening rule.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { opening_seed: Some(seed), ..self }
    }

    /// Runs the program for a moment, and returns the name that it gives, if it gives one.
    ///
    /// # Errors
    /// It neither accepts nor refuses a game under `rules`, so it does not speak the protocol.
    pub fn ask_name(
        &self,
        rules: Rules,
        control: &Control,
    ) -> Result<Option<String>, OpponentError> {
        let session = self.connect(rules)?;
        match session.start(Limits::new(), control) {
            Ok(()) | Err(OpponentError::Refused(_)) => Ok(session.ask_name(control)),
            Err(error) => Err(error),
        }
    }

    /// Ends every program that any engine has started, within a fifth of a second. Call it before
    /// exiting: not every system ends them with their parent.
    pub fn end_all() {
        Process::end_all();
    }

    fn connect(&self, rules: Rules) -> Result<Session, OpponentError> {
        Connection::open(&self.program, Arc::clone(&self.listener))
            .map(|connection| Session::new(connection, rules))
            .map_err(|error| OpponentError::CannotStart(error.to_string()))
    }
}

impl Opponent for ExternalEngine {
    fn choose(
        &mut self,
        game: &Match,
        limits: Limits,
        control: &Control,
    ) -> Result<Decision, OpponentError> {
        let position = game.state().position().ok_or(OpponentError::UnsupportedGame)?;
        if position.outcome().is_some() {
            return Err(OpponentError::GameOver);
        }
        if control.is_stopped() {
            return Err(OpponentError::Stopped);
        }
        if game.opening_step().is_some() {
            let mut master = Computer::Level(Level::Master).opponent(self.opening_seed);
            return master.choose(game, limits, control);
        }
        let ready =
            self.session.take().and_then(|mut it| it.prepare(position, control).then_some(it));
        let mut session = match ready {
            Some(session) => session,
            None => {
                let session = self.connect(position.rules())?;
                session.start(limits, control)?;
                session
            }
        };
        let played: Vec<Cell> =
            game.turns_to(game.cursor()).filter_map(|turn| turn.played.cell()).collect();
        let cell = session.choose(position, &played, limits, control)?;
        self.session = Some(session);
        Ok(Decision::new(cell.into()))
    }
}
