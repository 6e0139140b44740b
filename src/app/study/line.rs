//! A move with what it is worth and the play that follows, whichever search it comes from.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind};
use tictactree::analysis::Assessment;
use tictactree::book::Verdict;
use tictactree::game::Estimate;
use tictactree::{Cell, GameState, Mark, Value, Variant};

use crate::app::services::phrase::{Phrase, phrase};
use crate::app::theme::palette::Palette;
use crate::app::theme::{names, style};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The move itself comes first.
    pub cells: Vec<Cell>,
    pub worth: Worth,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// With the plies within which the game ends, if that is known.
    Proven(Value, Option<usize>),
    Estimated(Estimate),
}

impl From<Verdict> for Worth {
    fn from(Verdict { value, plies, estimate, .. }: Verdict) -> Self {
        Self::new(value, plies, estimate)
    }
}

/// A proof has a filled badge, and an estimate only an outline.
pub fn paint_badge(painter: &Painter, palette: &Palette, badge: Rect, worth: Worth, colour: Value) {
    let (text, font, ink) = match worth {
        Worth::Proven(..) => {
            painter.rect_filled(badge, 5, palette.value(colour));
            (worth.short(), style::strong(13.5), palette.panel)
        }
        Worth::Estimated(_) => {
            painter.rect_stroke(badge, 5, Stroke::new(1.0, palette.grid), StrokeKind::Inside);
            (format!("~{}", worth.short()), style::plain(12.5), palette.text)
        }
    };
    painter.text(badge.center(), Align2::CENTER_CENTER, text, font, ink);
}

impl From<Assessment> for Line {
    fn from(Assessment { value, plies, estimate, line, cell, .. }: Assessment) -> Self {
        let worth = Worth::new(value, plies, estimate);
        Self { cells: if line.is_empty() { vec![cell] } else { line }, worth }
    }
}

impl Line {
    pub fn cell(&self) -> Cell {
        self.cells[0]
    }

    /// The value whose colour it has among `lines`. Red is for an error, and where the best move
    /// loses too, none is one.
    pub fn colour_among(&self, lines: &[Line]) -> Value {
        match lines.first().map(|best| best.worth.value()) {
            Some(Value::Loss) => Value::Draw,
            _ => self.worth.value(),
        }
    }
}

impl Worth {
    fn new(value: Value, plies: Option<usize>, estimate: Estimate) -> Self {
        if value == Value::Unknown { Self::Estimated(estimate) } else { Self::Proven(value, plies) }
    }

    pub fn value(self) -> Value {
        if let Self::Proven(value, _) = self { value } else { Value::Unknown }
    }

    /// `+3`, `=` or `62%`
    pub fn short(self) -> String {
        let moves = |plies: Option<usize>| {
            plies.map(|it| names::moves_in(it).to_string()).unwrap_or_default()
        };
        match self {
            Self::Proven(Value::Win, plies) => format!("+{}", moves(plies)),
            Self::Proven(Value::Loss, plies) => format!("−{}", moves(plies)),
            Self::Proven(..) => "=".into(),
            Self::Estimated(estimate) => format!("{}%", names::percent(estimate)),
        }
    }

    pub fn words(self) -> Phrase {
        match self {
            Self::Proven(value, Some(plies)) => {
                phrase(format!("value-{value}-in")).count("moves", names::moves_in(plies))
            }
            Self::Proven(value, None) => phrase(format!("value-{value}")),
            Self::Estimated(estimate) => names::prospects(Value::Unknown, None, estimate),
        }
    }
}

/// A mark that a line would place.
#[derive(Clone, Copy)]
pub struct Ghost {
    pub cell: Cell,
    pub mark: Mark,
    pub number: usize,
}

/// The marks of `cells`, played in `state`. Where marks vanish, they end before a cell is used again.
pub fn ghosts(state: &GameState, cells: &[Cell]) -> Vec<Ghost> {
    let marks = [state.turn(), state.turn().opponent()].into_iter().cycle();
    let all =
        (1..).zip(cells).zip(marks).map(|((number, &cell), mark)| Ghost { cell, mark, number });
    all.take_while(|it| {
        state.mark_at(it.cell).is_none() && !cells[..it.number - 1].contains(&it.cell)
    })
    .collect()
}
