//! What study puts on the board, and the figures that show it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::book::Entry;
use tictactree::{Cell, Mark, Value, Variant};

use super::book::{Books, Drilling};
use super::engine::Analysing;
use super::line::{Ghost, Line, ghosts};
use super::opinion::Consulting;
use super::retry::SecondTry;
use super::review::{Mistake, Reviews, Side};
use super::values::{MoveValues, WholeLine};
use crate::app::board::labels::HasOwnNumber;
use crate::app::board::{
    CoversFreeCells, Layer, PaintLayers, Pointing, Shape, Tint, threat_figures,
};
use crate::app::services::screen::{StudyPage, Studying};
use crate::app::session::{Mode, Shown};
use crate::app::theme::palette::Palette;

/// More of the engine's line would bury a drill's board.
const REFUTATION_SHOWN: usize = 9;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_values, show_ghosts, show_attempt, show_better_move, show_offers, show_idea)
            .in_set(PaintLayers),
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

#[derive(Component, Default)]
struct Offer;

#[derive(Component, Default)]
struct NamedIdea;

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
    books: Res<'w, Books>,
    drilling: Res<'w, Drilling>,
    pub consulting: Res<'w, Consulting>,
}

impl Findings<'_> {
    pub fn rated(&self) -> &[Line] {
        let stored = self.book_entry().map_or(&[][..], |_| &self.books.rated);
        let sources = [self.analysing.marked(), self.values.rated(), stored];
        sources.into_iter().find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// What the open book has here. A drill hides it.
    pub fn book_entry(&self) -> Option<&Entry> {
        self.books.entry().filter(|_| !self.is_drilling())
    }

    pub fn is_drilling(&self) -> bool {
        self.drilling.is_running(&self.books)
    }

    /// The book's moves, after a wrong one in a drill, unless its refutation has their cells.
    pub fn missed_moves(&self) -> Vec<Cell> {
        let (ghosts, mut cells) = (self.ghosts(), self.drilling.missed_moves());
        cells.retain(|&cell| self.is_drilling() && ghosts.iter().all(|ghost| ghost.cell != cell));
        cells
    }

    /// The rated move that is pointed at on the board.
    pub fn pointed(&self) -> Option<&Line> {
        let cell =
            self.shown.game().state().target(self.pointing.hovered.or(self.pointing.cursor)?)?;
        self.rated().iter().find(|rated| rated.cell() == cell)
    }

    /// The engine's line that is pointed at in the panel.
    fn previewed(&self) -> Option<&Line> {
        let rank = self.analysing.pointed.filter(|_| self.studying.shows(StudyPage::Engine))?;
        self.analysing.lines().get(rank)
    }

    /// The mistake that the review's page explains, while that is open.
    fn mistake(&self) -> Option<Mistake<'_>> {
        let is_shown =
            self.studying.shows(StudyPage::Review) && self.shown.mode() != Mode::Retrying;
        self.reviews.mistake(self.shown.game()).filter(|_| is_shown)
    }

    /// The one line that is on show. A first move that has a figure of its own is left out.
    pub fn ghosts(&self) -> Vec<Ghost> {
        let state = self.shown.game().state();
        let after_first = |cells: &[Cell]| ghosts(state, cells).into_iter().skip(1).collect();
        let tried =
            self.second_try.grading.finding.as_ref().filter(|_| self.studying.screen.shows_match());
        if let Some(line) = self.previewed() {
            ghosts(state, &line.cells)
        } else if let Some((_, opinion)) =
            self.consulting.opinion().filter(|_| self.consulting.is_pointed)
        {
            ghosts(state, &opinion.line)
        } else if let Some(line) = &self.drilling.refutation.finding {
            ghosts(state, &line.cells[..line.cells.len().min(REFUTATION_SHOWN)])
        } else if let Some(line) = self.pointed() {
            after_first(self.whole_line.finding.as_ref().unwrap_or(&line.cells))
        } else if let Some(tried) = tried {
            after_first(&[&[tried.cell], &tried.refutation[..]].concat())
        } else {
            self.mistake()
                .filter(|_| self.rated().is_empty())
                .map(|it| ghosts(state, it.refutation))
                .unwrap_or_default()
        }
    }

    /// The values, less those whose cells a line takes, each with whether it is framed.
    pub fn visible_values(&self) -> impl Iterator<Item = (&Line, bool)> {
        let ghosts = self.ghosts();
        let rated = if self.previewed().is_some() { &[] } else { self.rated() };
        let framed = self.values.finding.as_ref().map_or(usize::MAX, |survey| survey.framed);
        let all = rated.iter().enumerate().map(move |(rank, line)| (line, rank < framed));
        all.filter(move |(rated, _)| ghosts.iter().all(|ghost| ghost.cell != rated.cell()))
    }

    /// The better move, while the board shows it in place of a mistake.
    pub fn better_move(&self) -> Option<Cell> {
        self.mistake().filter(|it| it.side == Side::Better)?.reviewed.better
    }

    /// The move of a second try.
    pub fn attempt(&self) -> Option<Cell> {
        self.second_try.attempt().filter(|_| self.studying.screen.shows_match())
    }

    /// The ten offers, while another is being looked for or shown.
    pub fn offers(&self) -> Vec<Cell> {
        let game = self.shown.game();
        let is_retrying = self.shown.mode() == Mode::Retrying && self.studying.screen.shows_match();
        match is_retrying || self.better_move().is_some() {
            true => game.offers_before(game.node_after(game.ply() + 1)),
            false => Vec::new(),
        }
    }

    /// A proof is a filled tile, and an estimate a dashed outline.
    fn tile(&self, rated: &Line) -> (Cell, Shape) {
        match rated.worth.value() {
            Value::Unknown => (rated.cell(), Shape::DashedFrame),
            _ => (rated.cell(), Shape::Tile(Tint::Value(rated.colour_among(self.rated())))),
        }
    }
}

fn show_values(
    findings: Findings,
    palette: Res<Palette>,
    mut all: Layer<ValueMarking>,
    mut pointed: Layer<PointedValue>,
) {
    all.show(findings.visible_values().flat_map(|(rated, is_framed)| {
        let is_filled = is_framed && rated.worth.value() != Value::Unknown;
        let clearing = (rated.cell(), Shape::Tile(Tint::Clearing));
        let clearing = (palette.has_stones && !is_filled).then_some(clearing);
        is_framed.then(|| findings.tile(rated)).into_iter().chain(clearing)
    }));
    pointed.show(findings.pointed().map(|rated| findings.tile(rated)));
}

/// Beside a line they would pass for its stones, so they are dots then.
fn show_offers(findings: Findings, mut layer: Layer<Offer>) {
    let offers = if findings.ghosts().is_empty() { findings.offers() } else { Vec::new() };
    layer.show(offers.into_iter().map(|cell| (cell, Shape::Ghost(Mark::X))));
}

fn show_ghosts(findings: Findings, mut layer: Layer<LineMarking>) {
    layer.show(findings.ghosts().into_iter().map(|ghost| (ghost.cell, Shape::Ghost(ghost.mark))));
}

fn show_attempt(findings: Findings, mut layer: Layer<Attempt>) {
    let mover = findings.shown.game().state().turn();
    let shapes = [Shape::Tile(Tint::Mark(mover)), Shape::Mark(mover)];
    layer.show(findings.attempt().into_iter().flat_map(|cell| shapes.map(|shape| (cell, shape))));
}

fn show_better_move(findings: Findings, mut layer: Layer<BetterMove>) {
    layer.show(
        findings
            .better_move()
            .into_iter()
            .chain(findings.missed_moves())
            .map(|cell| (cell, Shape::Frame)),
    );
}

/// The threats that the review speaks of: those of the better move, or of the refutation's first.
fn show_idea(findings: Findings, mut layer: Layer<NamedIdea>) {
    let (game, state) = (findings.shown.game(), findings.shown.game().state());
    let next = findings.mistake().and_then(|mistake| match mistake.side {
        Side::Better => mistake.reviewed.better,
        _ => mistake.refutation.first().copied().filter(|_| game.ply() == mistake.ply + 1),
    });
    let tactic = next.filter(|_| findings.rated().is_empty()).and_then(|cell| state.tactic(cell));
    layer.show(threat_figures(&tactic.map(|it| it.threats).unwrap_or_default(), state));
}
