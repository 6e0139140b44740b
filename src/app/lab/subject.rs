//! The position that the lab searches, and the options that both of its pages share.

use bevy::prelude::*;
use tictactree::textbook::Options;
use tictactree::{Cell, GameState, Mark, PositionError, Rule, Rules, Variant};

use super::example::Example;
use crate::app::services::clipboard::Pasted;
use crate::app::services::explain::Explain;
use crate::app::services::pasted::{self, PastedGames};
use crate::app::services::phrase::{Phrase, phrase};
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
    /// Turns a cell from empty to X, to O, and to empty again, or makes a move in it.
    Cycle(Cell),
    SetOptions(Options),
}

#[derive(Resource)]
pub struct Subject {
    /// The last possible position that was set up.
    pub state: GameState,
    /// The marks in the editor, which need not make a possible position.
    pub marks: Vec<(Cell, Mark)>,
    pub problem: Option<Phrase>,
    pub options: Options,
}

impl Default for Subject {
    fn default() -> Self {
        Self {
            state: GameState::new(Rules::CLASSIC),
            marks: Vec::new(),
            problem: None,
            options: Options::new(),
        }
    }
}

/// The most plies that the game can still last.
pub fn plies_left(state: &GameState) -> usize {
    match state.rules().rule() {
        Rule::Vanishing => usize::MAX,
        _ => state.rules().area() - state.marks().count(),
    }
}

/// No limit if the whole tree is small, and otherwise one at which it is.
fn comfortable_depth(state: &GameState) -> Option<usize> {
    let free = state.rules().area() - state.marks().count();
    let moves_after = |plies: usize| match state.rules().rule() {
        _ if plies == 0 => state.legal_cells().count(),
        Rule::Vanishing => free.saturating_sub(plies).max(3),
        Rule::Gravity => (free - plies).min(state.rules().width()),
        Rule::Ultimate => (free - plies).min(9),
        _ => free - plies,
    };
    let leaves = (0..plies_left(state)).scan(1usize, |leaves, plies| {
        *leaves = leaves.saturating_mul(moves_after(plies).max(1));
        Some(*leaves)
    });
    Some(leaves.take_while(|&leaves| leaves <= COMFORTABLE_LEAVES).count())
        .filter(|&depth| depth < plies_left(state))
}

impl Subject {
    fn set_up(&mut self, state: GameState, depth: Option<usize>) {
        let options = self.options.with_depth(depth);
        *self = Self { marks: state.marks().collect(), state, problem: None, options };
    }

    fn adopt(&mut self, state: &GameState) {
        self.set_up(state.clone(), comfortable_depth(state));
    }

    /// Marks can be put anywhere only where they alone make a position. Elsewhere a click is a move.
    pub fn is_edited_freely(&self) -> bool {
        let rule = self.state.rules().rule();
        rule.is_in_a_row() || rule == Rule::Misere
    }

    fn click(&mut self, cell: Cell) {
        let edited = if self.is_edited_freely() { self.cycle(cell) } else { self.play(cell) };
        match edited {
            Ok(state) => {
                self.set_up(state.clone(), self.options.depth.or(comfortable_depth(&state)))
            }
            Err(problem) => self.problem = Some(problem),
        }
    }

    fn play(&self, cell: Cell) -> Result<GameState, Phrase> {
        let mut state = self.state.clone();
        state.apply(state.target(cell).unwrap_or(cell).into()).map_err(|error| error.explain())?;
        Ok(state)
    }

    fn cycle(&mut self, cell: Cell) -> Result<GameState, Phrase> {
        match self.marks.iter().position(|&(marked, _)| marked == cell) {
            None => self.marks.push((cell, Mark::X)),
            Some(index) if self.marks[index].1 == Mark::X => self.marks[index].1 = Mark::O,
            Some(index) => _ = self.marks.remove(index),
        }
        let [x, o] = Mark::BOTH.map(|mark| self.marks.iter().filter(|(_, it)| *it == mark).count());
        // Whoever began the game that the lab took over still does.
        let has_even_counts = self.state.marks().count().is_multiple_of(2);
        let starter =
            if has_even_counts { self.state.turn() } else { self.state.turn().opponent() };
        let turn = match x as isize - o as isize {
            0 => starter,
            1 if starter == Mark::X => Mark::O,
            -1 if starter == Mark::O => Mark::X,
            _ if starter == Mark::X => return Err(PositionError::Counts { x, o }.explain()),
            _ => return Err(phrase("error-counts-o-first").count("x", x).count("o", o)),
        };
        GameState::set_up(self.state.rules(), self.marks.iter().copied(), turn)
            .map_err(|error| error.explain())
    }

    fn paste(&mut self, text: &str) -> Result<(), Phrase> {
        let game = match pasted::read(text, self.state.rules())? {
            PastedGames::File(games) => games.game(0).map_err(|error| error.explain())?,
            PastedGames::SetUp(game) => *game,
        };
        self.adopt(game.state());
        Ok(())
    }
}

/// Takes the game's position, unless that is the one that the lab took last time.
fn follow_game(
    mut subject: ResMut<Subject>,
    table: Res<Table>,
    mut seen: Local<Option<GameState>>,
) {
    if seen.as_ref() == Some(table.game().state()) {
        return;
    }
    *seen = Some(table.game().state().clone());
    let game = table.game();
    let back = if table.result_shown().is_some() { MOVES_BEFORE_THE_END } else { 0 };
    subject.adopt(&game.state_at(game.node_after(game.ply().saturating_sub(back))));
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
            SubjectRequest::UseGame => subject.adopt(table.game().state()),
            SubjectRequest::UseExample(example) => {
                let (position, depth) = example.position_and_depth();
                subject.set_up(position, depth);
            }
            SubjectRequest::Clear => {
                let empty = GameState::new(subject.state.rules());
                subject.adopt(&empty);
            }
            SubjectRequest::Cycle(cell) => subject.click(cell),
            SubjectRequest::SetOptions(options) => subject.options = options,
        }
    }
    if let Some(Pasted(text)) = pastes.read().last().filter(|_| *screen.get() == Screen::Lab) {
        subject.problem = subject.paste(text).err();
    }
}
