//! What the window shows besides the game, and where the board lies in it.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};
use tictactree::{Cell, Game, Rules};

use super::Stage;
use super::action::Action;
use super::files::Export;
use super::session::{Session, Source};
use super::turn::apply_actions;

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>().init_resource::<Overlay>();
    app.add_systems(Update, navigate.in_set(Stage::Apply).after(apply_actions));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Play,
    Review,
    Tree,
    Experiment,
    Games,
    Settings,
}

impl Tab {
    pub fn shows_board(self) -> bool {
        !matches!(self, Self::Tree | Self::Experiment)
    }
}

/// A question that holds up everything else.
#[derive(Clone, Debug)]
pub enum Dialog {
    ChangeRules(Rules),
    CustomBoard(Rules),
    PickGame(Source),
    Open,
    Save(Export),
    Help,
}

#[derive(Resource, Default)]
pub struct Screen {
    pub tab: Tab,
    pub dialog: Option<Dialog>,
    /// The keyboard's cell, which shows once an arrow has been pressed.
    pub cursor: Option<Cell>,
    /// The cell under the pointer.
    pub hovered: Option<Cell>,
}

/// What the overlay left of the window, as of its last pass.
#[derive(Resource, Clone, Debug)]
pub struct Overlay {
    /// The room for the board, in the overlay's points.
    pub room: Rect,
    /// The window's logical pixels to a point.
    pub zoom: f32,
    /// The parts of that room that messages and menus cover.
    pub covered: Vec<Rect>,
    /// A menu or dialog is open, so a click outside it only closes it.
    pub captures_input: bool,
    /// A control has the keyboard's focus, and with it the arrows, Enter and Space.
    pub has_focus: bool,
    pub is_typing: bool,
}

impl Default for Overlay {
    fn default() -> Self {
        Self {
            room: Rect::ZERO,
            zoom: 1.0,
            covered: Vec::new(),
            captures_input: false,
            has_focus: false,
            is_typing: false,
        }
    }
}

/// Where a board's cells lie, in the overlay's points.
#[derive(Clone, Copy)]
pub struct Grid {
    pub rules: Rules,
    pub rect: Rect,
    pub cell_size: f32,
}

impl Grid {
    /// The largest grid that is centred in `room`.
    pub fn filling(room: Rect, rules: Rules) -> Self {
        let cells = vec2(rules.width() as f32, rules.height() as f32);
        let cell_size = (room.size() / cells).min_elem().max(0.01);
        Self { rules, rect: Rect::from_center_size(room.center(), cells * cell_size), cell_size }
    }

    /// The main board, which leaves a margin for its coordinates.
    pub fn of_board(room: Rect, rules: Rules) -> Self {
        let margin = (0.055 * room.size().min_elem()).max(26.0);
        Self::filling(room.shrink(margin), rules)
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.rect.min
            + self.cell_size
                * vec2(cell.column() as f32 + 0.5, self.rules.row_from_top(cell) as f32 + 0.5)
    }

    pub fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), vec2(self.cell_size, self.cell_size))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let place = (point - self.rect.min) / self.cell_size;
        self.rules
            .cell_from_top(place.x as usize, place.y as usize)
            .filter(|_| self.rect.contains(point))
    }
}

impl Overlay {
    /// The board's cell at a position of the pointer, unless the overlay is in the way.
    pub fn cell_under(&self, pointer: Vec2, rules: Rules) -> Option<Cell> {
        let point = pos2(pointer.x, pointer.y) / self.zoom;
        let is_free = !self.captures_input
            && self.room.contains(point)
            && !self.covered.iter().any(|rect| rect.contains(point));
        Grid::of_board(self.room, rules).cell_at(point).filter(|_| is_free)
    }
}

/// The cursor after an arrow. It first appears on the last move, and stops at the edges.
pub fn moved_cursor(cursor: Option<Cell>, columns: isize, rows: isize, game: &Game) -> Cell {
    let moved = |cell: Cell| {
        game.rules()
            .cell(cell.column().checked_add_signed(columns)?, cell.row().checked_add_signed(rows)?)
    };
    let first = game.last_move().unwrap_or(game.rules().centre());
    cursor.map_or(first, |cell| moved(cell).unwrap_or(cell))
}

pub fn navigate(
    mut actions: MessageReader<Action>,
    mut screen: ResMut<Screen>,
    session: Res<Session>,
) {
    let rules = session.game.rules();
    for action in actions.read() {
        match *action {
            Action::Show(tab) => screen.tab = tab,
            Action::Review => screen.tab = Tab::Review,
            Action::Load(_) => {
                (screen.tab, screen.dialog, screen.cursor) = (Tab::Review, None, None)
            }
            Action::NewGame | Action::SwapSides => screen.tab = Tab::Play,
            Action::Ask(ref dialog) => screen.dialog = dialog.clone(),
            Action::AskForRules(asked) => {
                screen.dialog = session.is_in_progress().then_some(Dialog::ChangeRules(asked))
            }
            Action::SetRules(_) | Action::Open(_) | Action::Save(..) => screen.dialog = None,
            Action::MoveCursor(columns, rows) => {
                screen.cursor = Some(moved_cursor(screen.cursor, columns, rows, &session.game));
            }
            _ => {}
        }
    }
    screen.cursor.take_if(|cell| !rules.contains(*cell));
    screen.hovered.take_if(|cell| !rules.contains(*cell));
}
