//! What the board shows: the match on the board, unless a feature has borrowed the board.

use bevy::prelude::*;
use tictactree::game::{OpeningStep, Threat};
use tictactree::{Cell, GameState, Mark, Rules, Variant};

use crate::app::services::screen::Screen;
use crate::app::services::settings::Settings;
use crate::app::services::stage::Stage;
use crate::app::session::hint::{Advice, HintDepth, Hinting};
use crate::app::session::threats::ShownThreats;
use crate::app::session::{Mode, Pen, Shown};
use crate::app::theme::localization::Localization;
use crate::app::theme::palette::Palette;

pub fn plugin(app: &mut App) {
    app.insert_resource(BoardView::of(GameState::new(Rules::CLASSIC)));
    app.configure_sets(Update, ChooseView.in_set(Stage::Present));
    app.add_systems(Update, show_match.in_set(ChooseView));
}

/// The systems that write the [`BoardView`] belong here.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChooseView;

#[derive(Resource, Clone, PartialEq)]
pub struct BoardView {
    pub state: GameState,
    pub last_move: Option<Cell>,
    /// Whether a click would make a move.
    pub awaits_click: bool,
    /// The game has ended here, whatever the marks say.
    pub is_over: bool,
    pub hint: Option<Cell>,
    /// The cells among which a hint's move is.
    pub area: Vec<Cell>,
    pub threats: Vec<Threat>,
    /// Finding the forbidden points is the task.
    pub hides_fouls: bool,
    /// What an opening rule asks of the next click.
    pub step: Option<OpeningStep>,
    /// Marks that make no possible position, and are shown in place of the state's.
    pub draft: Option<Vec<(Cell, Mark)>>,
}

impl BoardView {
    pub fn of(state: GameState) -> Self {
        Self {
            state,
            last_move: None,
            awaits_click: false,
            is_over: false,
            hint: None,
            area: Vec::new(),
            threats: Vec::new(),
            hides_fouls: false,
            step: None,
            draft: None,
        }
    }

    /// The same with as much of `hint` as its `depth` gives away.
    pub fn with_hint(mut self, hint: Option<&Advice>, depth: HintDepth) -> Self {
        match hint.map(|hint| (hint, depth)) {
            Some((hint, HintDepth::Area)) => self.area = hint.area.clone(),
            Some((hint, HintDepth::Move)) => {
                self.hint = Some(hint.cell);
                self.threats.extend(hint.tactic.iter().flat_map(|it| it.threats.clone()));
            }
            _ => {}
        }
        self
    }

    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        self.draft.clone().unwrap_or_else(|| self.state.marks().collect())
    }

    /// Where a click on `cell` would put a mark now.
    pub fn target(&self, cell: Cell) -> Option<Cell> {
        let is_allowed = self.step.as_ref().is_none_or(|step| step.move_at(cell).is_some());
        let hidden_foul = (self.hides_fouls && self.state.foul_at(cell).is_some()).then_some(cell);
        self.state.target(cell).or(hidden_foul).filter(|_| self.awaits_click && is_allowed)
    }
}

fn show_match(
    mut view: ResMut<BoardView>,
    shown: Shown,
    hinting: Res<Hinting>,
    threats: Res<ShownThreats>,
    pen: Res<State<Pen>>,
    screen: Res<State<Screen>>,
) {
    if !screen.shows_match() {
        return;
    }
    let game = shown.game();
    let last = game
        .turns_to(game.cursor())
        .filter(|turn| turn.played.is_numbered())
        .last()
        .filter(|_| shown.mode() != Mode::Retrying);
    let plain = BoardView {
        last_move: last.and_then(|turn| turn.played.cell()),
        awaits_click: shown.awaits_person() && *pen.get() == Pen::Move,
        is_over: shown.result_shown().is_some() && !shown.awaits_person(),
        threats: threats.found.clone(),
        step: shown.opening_step(),
        hides_fouls: shown.is_live() && shown.live.is_strict(),
        ..BoardView::of(game.state().clone())
    };
    view.set_if_neq(plain.with_hint(hinting.hint.as_ref().map(|it| &it.advice), hinting.depth));
}

/// The panels' pictures and words follow the board: stones, or X and O.
pub fn choose_pieces(
    view: Res<BoardView>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    mut palette: ResMut<Palette>,
    mut text: ResMut<Localization>,
) {
    let has_stones = screen.shows_board() && settings.has_stones(view.state.rules());
    palette.reborrow().map_unchanged(|it| &mut it.has_stones).set_if_neq(has_stones);
    text.reborrow().map_unchanged(|it| &mut it.has_stones).set_if_neq(has_stones);
}
