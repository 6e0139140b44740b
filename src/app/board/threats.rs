//! Lines that are nearly complete, and the area that a hint points to.

use bevy::prelude::*;
use tictactree::game::Threat;
use tictactree::{Cell, GameState, Rule, Variant};

use super::figure::Shape;
use super::layer::{Layer, PaintLayers};
use super::view::BoardView;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(PaintLayers));
}

#[derive(Component, Default)]
struct Advice;

/// A line for each threat, and a dot on each of its points that is still free in `state`.
/// In misère such a point loses, so it gets a cross.
pub fn threat_figures(threats: &[Threat], state: &GameState) -> Vec<(Cell, Shape)> {
    let (mut figures, is_misere) = (Vec::new(), state.rules().rule() == Rule::Misere);
    for Threat { mark, urgency, ends, points, .. } in threats {
        let free = points.iter().filter(|&&point| state.mark_at(point).is_none());
        figures.push((ends.0, Shape::ThreatTo(ends.1, *mark)));
        figures.extend(free.map(|&point| {
            (point, if is_misere { Shape::Forbidden } else { Shape::ThreatPoint(*mark, *urgency) })
        }));
    }
    figures
}

fn show(view: Res<BoardView>, mut layer: Layer<Advice>) {
    let area = view.area.iter().map(|&cell| (cell, Shape::Area));
    layer.show(area.chain(threat_figures(&view.threats, &view.state)));
}
