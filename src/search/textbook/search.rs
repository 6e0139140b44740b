//! The bookkeeping that the depth-first searches share, kept out of their way.

use super::game_tree::GameTree;
use super::observer::Observer;
use super::options::Ties;
use super::score::{Choice, Score, Window};
use crate::search::{Control, Interrupted, Limits, Meter};

/// Nodes between looks at the clock. Ordering a large board's moves makes a node slow.
pub(super) const CHECK_INTERVAL: u64 = 256;

pub(super) struct Search<'a, Game, Watcher> {
    /// Stands at the node that is being searched.
    pub game: Game,
    pub observer: Watcher,
    pub meter: Meter<'a>,
    pub ties: Ties,
    /// Whether any score was a guess, in which case a draw is not proven.
    pub used_heuristic: bool,
}

impl<'a, Game: GameTree, Watcher: Observer<Game::Move>> Search<'a, Game, Watcher> {
    pub fn new(game: Game, limits: Limits, control: &'a Control, observer: Watcher) -> Self {
        let meter = Meter::new(limits, control, CHECK_INTERVAL);
        let ties = game.options().ties;
        Self { game, observer, meter, ties, used_heuristic: false }
    }

    #[inline]
    pub fn enter(&mut self, window: Window) -> Result<(), Interrupted> {
        self.observer.entered(window);
        self.meter.count_node()
    }

    #[inline]
    pub fn leave(&mut self, choice: Choice<Game::Move>) -> Choice<Game::Move> {
        self.observer.left(choice);
        choice
    }

    #[inline]
    pub fn play(&mut self, played: Game::Move) -> Game::Undo {
        self.observer.trying(played);
        self.game.play(played)
    }

    /// The score of a finished game or of a position at the depth limit; otherwise `None`.
    #[inline]
    pub fn leaf_score(&mut self, depth: usize) -> Option<Score> {
        match self.game.final_score() {
            None if depth == 0 => {
                self.used_heuristic = true;
                Some(self.game.guess())
            }
            score => score,
        }
    }
}
