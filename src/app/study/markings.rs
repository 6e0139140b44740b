//! What study puts on the board, and the figures that show it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::game::ReviewedMove;
use tictactree::{Cell, Value, Variant};

use super::engine::Analysing;
use super::line::{Ghost, Line, ghosts};
use super::retry::SecondTry;
use super::review::Reviews;
use super::values::{MoveValues, WholeLine};
use crate::app::board::labels::HasOwnNumber;
use crate::app::board::{CoversFreeCells, Layer, PaintLayers, Pointing, Shape, Tint};
use crate::app::services::screen::{StudyPage, Studying};
use crate::app::session::{Mode, Shown};
use crate::app::theme::palette::Palette;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_values, show_ghosts, show_attempt, show_better_move).in_set(PaintLayers),
    );
}

#[derive(Component, Default)]
struct ValueMarking;

/// A value's text must not lie on the pointer's ghost.
#[derive(Component, Default)]
#[require(CoversFreeCells)]
struct PointedValue;

#[derive(Component, Default)]
#[require(HasOwnNumber)]
struct LineMarking;

#[derive(Component, Default)]
struct Attempt;

#[derive(Component, Default)]
struct BetterMove;

#[derive(SystemParam)]
pub struct Findings<'w> {
    pub shown: Shown<'w>,
    pub reviews: Res<'w, Reviews>,
    pub studying: Studying<'w>,
    values: Res<'w, MoveValues>,
    whole_line: Res<'w, WholeLine>,
    analysing: Res<'w, Analysing>,
    second_try: Res<'w, SecondTry>,
    pointing: Res<'w, Pointing>,
}

impl Findings<'_> {
    fn rated(&self) -> &[Line] {
        if self.analysing.lines().is_empty() { self.values.rated() } else { self.analysing.lines() }
    }

    /// The rated move that is pointed at on the board.
    pub fn pointed(&self) -> Option<&Line> {
        let cell = self.pointing.hovered.or(self.pointing.cursor)?;
        self.rated().iter().find(|rated| rated.cell() == cell)
    }

    /// The engine's line that is pointed at in the panel.
    fn previewed(&self) -> Option<&Line> {
        let rank = self.analysing.pointed.filter(|_| self.studying.shows(StudyPage::Engine))?;
        self.analysing.lines().get(rank)
    }

    /// The last move on the board, if it was a mistake and the review's page is open.
    fn mistake(&self) -> Option<&ReviewedMove> {
        let is_shown =
            self.studying.shows(StudyPage::Review) && self.shown.mode() != Mode::Retrying;
        let last = self.shown.game().ply().checked_sub(1).filter(|_| is_shown)?;
        self.reviews.move_after(last).filter(|it| it.better.is_some())
    }

    /// The one line that is on show. A first move that has a figure of its own is left out.
    pub fn ghosts(&self) -> Vec<Ghost> {
        let state = self.shown.game().state();
        let after_first = |cells: &[Cell]| ghosts(state, cells).into_iter().skip(1).collect();
        let tried =
            self.second_try.grading.finding.as_ref().filter(|_| self.studying.screen.shows_match());
        if let Some(line) = self.previewed() {
            ghosts(state, &line.cells)
        } else if let Some(line) = self.pointed() {
            after_first(self.whole_line.finding.as_ref().unwrap_or(&line.cells))
        } else if let Some(tried) = tried {
            after_first(&[&[tried.cell], &tried.refutation[..]].concat())
        } else {
            self.mistake()
                .filter(|_| self.rated().is_empty())
                .map(|it| ghosts(state, &it.refutation))
                .unwrap_or_default()
        }
    }

    /// The values, less those whose cells a line takes.
    pub fn visible_values(&self) -> impl Iterator<Item = &Line> {
        let ghosts = self.ghosts();
        let rated = if self.previewed().is_some() { &[] } else { self.rated() };
        rated.iter().filter(move |rated| ghosts.iter().all(|ghost| ghost.cell != rated.cell()))
    }

    /// What would have been better than the last move on the board.
    pub fn better_move(&self) -> Option<Cell> {
        self.mistake()?.better
    }
}

/// A proof is a filled tile, and an estimate a dashed outline.
fn tile(rated: &Line) -> (Cell, Shape) {
    match rated.worth.value() {
        Value::Unknown => (rated.cell(), Shape::DashedFrame),
        proven => (rated.cell(), Shape::Tile(Tint::Value(proven))),
    }
}

fn show_values(
    findings: Findings,
    palette: Res<Palette>,
    mut all: Layer<ValueMarking>,
    mut pointed: Layer<PointedValue>,
) {
    let tiles = || findings.visible_values().map(tile);
    let on_lines = tiles().filter(|&(_, shape)| palette.has_stones && shape == Shape::DashedFrame);
    all.show(tiles().chain(on_lines.map(|(cell, _)| (cell, Shape::Tile(Tint::Clearing)))));
    pointed.show(findings.pointed().map(tile));
}

fn show_ghosts(findings: Findings, mut layer: Layer<LineMarking>) {
    layer.show(findings.ghosts().into_iter().map(|ghost| (ghost.cell, Shape::Ghost(ghost.mark))));
}

fn show_attempt(findings: Findings, mut layer: Layer<Attempt>) {
    let mover = findings.shown.game().state().turn();
    let shapes = [Shape::Tile(Tint::Mark(mover)), Shape::Mark(mover)];
    let attempt = findings.second_try.attempt().filter(|_| findings.studying.screen.shows_match());
    layer.show(attempt.into_iter().flat_map(|cell| shapes.map(|shape| (cell, shape))));
}

fn show_better_move(findings: Findings, mut layer: Layer<BetterMove>) {
    layer.show(findings.better_move().map(|cell| (cell, Shape::Frame)));
}
