//! The levels and the paper's algorithms as opponents.

use super::interface::{Decision, Opponent, OpponentError};
use crate::game::Match;
use crate::player::{Computer, EngineCache};
use crate::search::{Control, Limits};
use crate::variants::Variant;

struct BuiltIn {
    computer: Computer,
    seed: Option<u64>,
    cache: EngineCache,
}

impl Computer {
    /// This player as an opponent for one game. It allocates no table until a search needs one.
    ///
    /// Playing against the clock, Master keeps the engine's table from move to move. Under a limit
    /// of nodes alone it does not, so that a seed repeats a game. Then, and always for the other
    /// players, the move is the one that [`choose`](Self::choose) gives.
    ///
    /// ```
    /// use tictactree::{Computer, Control, Level, Limits, Match, Rules};
    ///
    /// let mut game = Match::new(Rules::CLASSIC);
    /// let mut master = Computer::Level(Level::Master).opponent(Some(7));
    /// while game.result().is_none() {
    ///     let decision = master.choose(&game, Limits::new(), &Control::new())?;
    ///     game.play(decision.played)?;
    /// }
    /// assert_eq!(game.result().and_then(|result| result.winner()), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn opponent(self, seed: Option<u64>) -> Box<dyn Opponent> {
        Box::new(BuiltIn { computer: self, seed, cache: EngineCache::default() })
    }
}

impl Opponent for BuiltIn {
    fn choose(
        &mut self,
        game: &Match,
        limits: Limits,
        control: &Control,
    ) -> Result<Decision, OpponentError> {
        if game.state().result().is_some() {
            return Err(OpponentError::GameOver);
        }
        let report = match game.state().position() {
            Some(position) => self.computer.choose_with(
                Some(&mut self.cache),
                position,
                self.seed,
                limits,
                control,
            ),
            None => game.state().choose(self.computer, self.seed, limits, control),
        };
        let cell = report.best.ok_or(OpponentError::GameOver)?;
        Ok(Decision { played: cell.into(), report: Some(report) })
    }
}
