//! The levels and the textbook searches as opponents.

use super::interface::{Decision, Opponent, OpponentError};
use crate::analysis::Searcher;
use crate::game::{Computer, Level, Match, Value};
use crate::rules::{Mark, Variant};
use crate::search::{Control, Limits};

/// The effort with which an offer of a draw is judged, at every level.
const DRAW_NODES: u64 = 300_000;
/// With a share of the point below this, a draw is welcome.
const WORSE: f32 = 0.4;
/// A share up to this is not worth playing on for, once a third of the board is full.
const LEVEL: f32 = 0.55;

struct BuiltIn {
    computer: Computer,
    seed: Option<u64>,
    searcher: Searcher,
}

impl Computer {
    /// This player as an opponent for one game. It allocates no table until a search needs one.
    ///
    /// Playing against the clock, Master keeps the engine's table from move to move. Under a limit
    /// of nodes alone it does not, so that a seed repeats a game. Then, and always for the other
    /// players, the move is the one that [`GameState::choose`](crate::GameState::choose) gives.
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
        Box::new(BuiltIn { computer: self, seed, searcher: Searcher::new() })
    }
}

impl Opponent for BuiltIn {
    fn choose(
        &mut self,
        game: &Match,
        limits: Limits,
        control: &Control,
    ) -> Result<Decision, OpponentError> {
        let searcher = self.searcher.with_control(control).with_seed(self.seed);
        searcher.decide(game, self.computer, limits).ok_or(OpponentError::GameOver)
    }

    fn accepts_draw(&mut self, game: &Match, mark: Mark, control: &Control) -> bool {
        accepts_draw(game, mark, control)
    }
}

impl Searcher {
    /// `None` if the game is over.
    pub(crate) fn decide(
        &mut self,
        game: &Match,
        computer: Computer,
        limits: Limits,
    ) -> Option<Decision> {
        if game.state().result().is_some() {
            return None;
        }
        if let Some(step) = game.opening_step() {
            return self.opening_move(game.state(), &step, limits).map(Decision::new);
        }
        let report = self.best_move(game.state(), computer, limits);
        Some(Decision { played: report.best?.into(), report: Some(report) })
    }
}

pub(crate) fn accepts_draw(game: &Match, mark: Mark, control: &Control) -> bool {
    let state = game.state();
    let limits = Limits::new().with_nodes(DRAW_NODES);
    let report = state.choose(Computer::Level(Level::Master), None, limits, control);
    let own = if state.turn() == mark { report.estimate } else { report.estimate.flipped() };
    let is_late = 3 * state.marks().count() >= game.rules().area();
    let is_welcome =
        report.value == Value::Draw || own.share() < WORSE || (is_late && own.share() <= LEVEL);
    // Until the opening is over, nobody knows whose side the verdict is about.
    is_welcome && game.opening_step().is_none() && !control.is_stopped()
}
