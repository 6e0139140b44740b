//! The position that the lab searches, and the options that both of its pages share.

use bevy::prelude::*;
use tictactree::textbook::Options;
use tictactree::{Cell, Mark, Position, Rules};

use super::example::Example;
use crate::app::services::clipboard::Pasted;
use crate::app::services::explain::Explain;
use crate::app::services::pasted::{self, PastedGames};
use crate::app::services::phrase::Phrase;
use crate::app::services::screen::Screen;
use crate::app::table::Table;

/// A position gets the deepest limit at which minimax stays within this many leaves.
const COMFORTABLE_LEAVES: usize = 400_000;
/// A finished game has no tree, so the lab shows the position this many moves before its end.
const MOVES_BEFORE_THE_END: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Subject>().add_message::<SubjectRequest>();
    app.add_systems(OnEnter(Screen::Lab), follow_game);
}

#[derive(Message, Clone, Copy, Debug)]
pub enum SubjectRequest {
    UseGame,
    UseExample(Example),
    Clear,
    /// Turns a cell from empty to X, to O, and to empty again.
    Cycle(Cell),
    SetOptions(Options),
}

#[derive(Resource)]
pub struct Subject {
    /// The last possible position that was set up.
    pub position: Position,
    /// The marks in the editor, which need not make a possible position.
    pub marks: Vec<(Cell, Mark)>,
    pub problem: Option<Phrase>,
    pub options: Options,
}

impl Default for Subject {
    fn default() -> Self {
        Self {
            position: Position::new(Rules::CLASSIC),
            marks: Vec::new(),
            problem: None,
            options: Options::new(),
        }
    }
}

/// No limit if the whole tree is small, and otherwise one at which it is.
fn comfortable_depth(position: &Position) -> Option<usize> {
    let leaves = (1..=position.free_count()).rev().scan(1usize, |leaves, moves| {
        *leaves = leaves.saturating_mul(moves);
        Some(*leaves)
    });
    Some(leaves.take_while(|&leaves| leaves <= COMFORTABLE_LEAVES).count())
        .filter(|&depth| depth < position.free_count())
}

impl Subject {
    fn set_up(&mut self, position: Position, depth: Option<usize>) {
        let options = self.options.with_depth(depth);
        *self = Self { marks: position.marks().collect(), position, problem: None, options };
    }

    fn adopt(&mut self, position: Option<&Position>) {
        if let Some(position) = position {
            self.set_up(position.clone(), comfortable_depth(position));
        }
    }

    fn cycle(&mut self, cell: Cell) {
        match self.marks.iter().position(|&(marked, _)| marked == cell) {
            None => self.marks.push((cell, Mark::X)),
            Some(index) if self.marks[index].1 == Mark::X => self.marks[index].1 = Mark::O,
            Some(index) => _ = self.marks.remove(index),
        }
        match Position::from_marks(self.position.rules(), self.marks.iter().copied()) {
            Ok(position) => {
                self.set_up(position.clone(), self.options.depth.or(comfortable_depth(&position)))
            }
            Err(error) => self.problem = Some(error.explain()),
        }
    }

    fn paste(&mut self, text: &str) -> Result<(), Phrase> {
        let game = match pasted::read(text, self.position.rules())? {
            PastedGames::File(games) => games.game(0).map_err(|error| error.explain())?,
            PastedGames::SetUp(game) => *game,
        };
        self.adopt(game.state().position());
        Ok(())
    }
}

/// Takes the game's position, unless that is the one that the lab took last time.
fn follow_game(mut subject: ResMut<Subject>, table: Res<Table>, mut seen: Local<Option<Position>>) {
    if seen.as_ref() == table.position() {
        return;
    }
    *seen = table.position().cloned();
    let game = table.game();
    let back = if table.result_shown().is_some() { MOVES_BEFORE_THE_END } else { 0 };
    subject.adopt(game.state_at(game.node_after(game.ply().saturating_sub(back))).position());
}

pub fn update(
    mut subject: ResMut<Subject>,
    mut requests: MessageReader<SubjectRequest>,
    mut pastes: MessageReader<Pasted>,
    table: Res<Table>,
    screen: Res<State<Screen>>,
) {
    for &request in requests.read() {
        match request {
            SubjectRequest::UseGame => subject.adopt(table.position()),
            SubjectRequest::UseExample(example) => {
                let (position, depth) = example.position_and_depth();
                subject.set_up(position, depth);
            }
            SubjectRequest::Clear => {
                let empty = Position::new(subject.position.rules());
                subject.adopt(Some(&empty));
            }
            SubjectRequest::Cycle(cell) => subject.cycle(cell),
            SubjectRequest::SetOptions(options) => subject.options = options,
        }
    }
    if let Some(Pasted(text)) = pastes.read().last().filter(|_| *screen.get() == Screen::Lab) {
        subject.problem = subject.paste(text).err();
    }
}
