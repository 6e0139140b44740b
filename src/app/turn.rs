//! The one system that changes the game.

use bevy::prelude::*;
use tictactree::{Cell, Computer, Game, Mark, Player, Standing};

use super::Stage;
use super::action::Action;
use super::session::{Retry, Session};

pub fn plugin(app: &mut App) {
    app.add_message::<Happening>().add_systems(Update, apply_actions.in_set(Stage::Apply));
}

/// What an action came to, for those who play sounds and keep games.
#[derive(Message, Clone)]
pub enum Happening {
    Placed(Mark),
    TakenBack,
    /// A game has ended or is being left, and belongs in the list of games.
    Concluded(Box<Session>),
}

pub fn apply_actions(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut happenings: MessageWriter<Happening>,
) {
    for action in actions.read() {
        let mut turn = Turn { session: session.bypass_change_detection(), happenings: Vec::new() };
        let changed = turn.apply(action).is_some();
        happenings.write_batch(turn.happenings);
        if changed {
            session.raise_revision();
        }
    }
}

struct Turn<'a> {
    session: &'a mut Session,
    happenings: Vec<Happening>,
}

impl Turn<'_> {
    /// `None` if the action changes nothing.
    fn apply(&mut self, action: &Action) -> Option<()> {
        let session = &mut *self.session;
        match *action {
            Action::Place(cell) if session.retry.is_some() => {
                session.game.position().check(cell).ok()?;
                session.retry = Some(Retry { attempt: Some(cell) });
            }
            Action::Place(cell) if session.is_exploring() => self.explore(cell)?,
            Action::Place(cell) if session.mover() == Some(Player::Human) => self.play(cell)?,
            Action::Computed(cell, revision) if revision == session.revision => self.play(cell)?,
            Action::KeepAttempt => self.play(self.session.retry?.attempt?)?,
            Action::NewGame => self.replace(Game::new(self.session.game.rules())),
            Action::AskForRules(rules) if !session.is_in_progress() => {
                self.replace(Game::new(rules))
            }
            Action::SetRules(rules) => self.replace(Game::new(rules)),
            Action::Load(ref source) => {
                self.replace(source.record().game());
                self.session.source = Some(source.clone());
                self.browse();
            }
            Action::Branch(cell) => {
                let line = session.source.as_ref()?.record().variation(&session.game, cell)?;
                self.switch_line(line)?;
            }
            Action::Rejoin => {
                let mut main = session.source.as_ref()?.record().game();
                main.seek(session.left_file_at()? + 1);
                self.switch_line(main)?;
            }
            Action::Undo => {
                self.seek(self.session.undo_target()?);
                self.session.result = None;
                self.happenings.push(Happening::TakenBack);
            }
            Action::Redo => {
                self.seek(self.session.redo_target()?);
                self.happenings
                    .push(Happening::Placed(self.session.game.position().turn().opponent()));
            }
            Action::Seek(ply) => self.seek(ply),
            Action::Step(plies) => self.seek(self.session.game.ply().saturating_add_signed(plies)),
            Action::Retry(ply) if ply < session.game.moves().len() => {
                self.seek(ply);
                self.session.retry = Some(Retry::default());
            }
            Action::TogglePause if session.mover().is_some() || !session.browsing => {
                (session.paused, session.browsing, session.retry) = (!session.paused, false, None);
            }
            Action::SetPlayer(mark, player) if session.player(mark) != player => {
                session.players[mark.index()] = player
            }
            Action::SetLevel(level) => {
                let (before, computer) =
                    (session.players, Player::Computer(Computer::Level(level)));
                session.players = match before {
                    [Player::Human, Player::Human] => [Player::Human, computer],
                    _ => {
                        before.map(|player| if player == Player::Human { player } else { computer })
                    }
                };
                return (session.players != before).then_some(());
            }
            Action::SwapSides => {
                self.replace(Game::new(self.session.game.rules()));
                let Session { players, earlier, .. } = &mut *self.session;
                players.reverse();
                *earlier = Standing { wins: earlier.losses, losses: earlier.wins, ..*earlier };
            }
            _ => return None,
        }
        Some(())
    }

    fn play(&mut self, cell: Cell) -> Option<()> {
        let session = &mut *self.session;
        session.game.position().check(cell).ok()?;
        self.put(cell);
        let session = &mut *self.session;
        (session.paused, session.browsing, session.unlisted) = (false, false, true);
        session.result = session.game.position().outcome();
        if session.result.is_some() {
            self.conclude();
        }
        Some(())
    }

    /// A move that is nobody's in particular: the computer stays out, and no score changes.
    fn explore(&mut self, cell: Cell) -> Option<()> {
        let session = &mut *self.session;
        session.game.position().check(cell).ok()?;
        let known = session.source.as_ref()?.record().variation(&session.game, cell);
        match known.filter(|_| session.game.moves().get(session.game.ply()) != Some(&cell)) {
            Some(line) => self.switch_line(line)?,
            None => self.put(cell),
        }
        let Session { game, source, unlisted, .. } = &mut *self.session;
        *unlisted |= source.as_ref()?.record().game().moves() != game.moves();
        Some(())
    }

    /// Makes a legal move. In a game from a file, the moves that it replaces stay as a variation.
    fn put(&mut self, cell: Cell) {
        let Session { game, source, retry, .. } = &mut *self.session;
        let replaces = game.moves().get(game.ply()).is_some_and(|&next| next != cell);
        if let Some(source) = source.as_mut().filter(|_| replaces) {
            source.record_mut().add_variation(game);
        }
        self.happenings.push(Happening::Placed(game.position().turn()));
        (_, *retry) = (game.play(cell), None);
    }

    fn seek(&mut self, ply: usize) {
        let session = &mut *self.session;
        session.game.seek(ply);
        session.retry = None;
        // A computer that moved now would wipe out the moves that follow.
        let is_past = session.game.ply() < session.game.moves().len();
        session.paused = is_past || (session.paused && (!session.has_person() || session.browsing));
        if !session.browsing {
            session.result = session.game.position().outcome().or(session.result);
        }
    }

    /// Shows another line of the game's file. The one that is left stays there as a variation.
    fn switch_line(&mut self, line: Game) -> Option<()> {
        let session = &mut *self.session;
        session.source.as_mut()?.record_mut().add_variation(&session.game);
        session.game = line;
        self.browse();
        Some(())
    }

    /// Sends the computer away. A result that was played for stays in the score.
    fn browse(&mut self) {
        let session = &mut *self.session;
        (session.earlier, session.result) = (session.score(), None);
        (session.browsing, session.paused, session.retry) = (true, true, None);
    }

    fn conclude(&mut self) {
        if std::mem::take(&mut self.session.unlisted) {
            let mut whole = self.session.clone();
            whole.game.seek(usize::MAX);
            self.happenings.push(Happening::Concluded(Box::new(whole)));
        }
    }

    fn replace(&mut self, game: Game) {
        if self.session.is_worth_listing() {
            self.conclude();
        }
        let old = &*self.session;
        *self.session = Session {
            revision: old.revision,
            earlier: if game.rules() == old.game.rules() {
                old.score()
            } else {
                Standing::default()
            },
            repeatable: old.repeatable,
            ..Session::new(game, old.players, Some(old.seed.wrapping_add(1)))
        };
    }
}
