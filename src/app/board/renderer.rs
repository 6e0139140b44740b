//! Gives every figure its mesh and ink, and animates its coming and going.

use std::time::Duration;

use bevy::prelude::*;

use super::cells::Board;
use super::end_animation::{self, EndAnimation};
use super::figure::Figure;
use super::ink::Ink;
use super::layer::Erased;
use crate::app::services::redraw::Redraw;
use crate::app::services::settings::Settings;
use crate::app::session::GameEvent;
use crate::app::theme::palette::Palette;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_drawing).add_observer(begin_fading).add_observer(redraw_grid);
}

// Times are absolute, since the first frame after a sleep has a long delta.
#[derive(Component)]
pub struct DrawnSince(Duration);

#[derive(Component)]
pub struct FadingSince(Duration);

fn begin_drawing(
    added: On<Add, Figure>,
    figures: Query<&Figure>,
    board: Single<&Board>,
    palette: Res<Palette>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut inks: ResMut<Assets<Ink>>,
    mut quad: Local<Option<Handle<Mesh>>>,
    mut commands: Commands,
) -> Result {
    let figure = figures.get(added.entity)?;
    commands.entity(added.entity).insert((
        DrawnSince(time.elapsed()),
        figure.pose(board.rules, palette.has_stones, 0.0),
        Mesh2d(quad.get_or_insert_with(|| meshes.add(Rectangle::default())).clone()),
        MeshMaterial2d(inks.add(figure.ink(board.rules, &palette, settings.look))),
    ));
    redraw.now();
    Ok(())
}

fn begin_fading(erased: On<Add, Erased>, time: Res<Time<Real>>, mut commands: Commands) {
    commands.entity(erased.entity).insert(FadingSince(time.elapsed()));
}

fn redraw_grid(
    event: On<GameEvent>,
    mut figures: Query<(&Figure, &mut DrawnSince)>,
    time: Res<Time<Real>>,
) {
    if matches!(*event, GameEvent::Started) {
        for (_, mut since) in figures.iter_mut().filter(|(figure, _)| **figure == Figure::Grid) {
            since.0 = time.elapsed();
        }
    }
}

pub fn animate(
    figures: Query<(
        Entity,
        &Figure,
        &DrawnSince,
        Option<&FadingSince>,
        &MeshMaterial2d<Ink>,
        &mut Transform,
    )>,
    board: Single<&Board>,
    playing: Option<Res<end_animation::Playing>>,
    palette: Res<Palette>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut inks: ResMut<Assets<Ink>>,
    mut commands: Commands,
) {
    let rules = board.rules;
    let age_of = |since: Duration| match settings.reduced_motion {
        true => f32::INFINITY,
        false => time.elapsed().saturating_sub(since).as_secs_f32(),
    };
    let animation = playing
        .map(|it| (it.animation, age_of(it.since)))
        .filter(|&(_, age)| !EndAnimation::is_over(age));
    for (entity, &figure, drawn, fading, material, mut transform) in figures {
        let age = age_of(drawn.0);
        let opacity = figure.opacity(rules, age, fading.map(|fading| age_of(fading.0)));
        let mut ink = figure.ink(rules, &palette, settings.look);
        ink.progress = figure.progress(rules, age);
        ink.colour.alpha *= opacity;
        let pose = figure.pose(rules, palette.has_stones, age);
        let has_moved = transform
            .set_if_neq(animation.map_or(pose, |(it, age)| it.sway(figure, pose, rules, age)));
        // Touching a material uploads it again, so only a changed one is replaced.
        let is_changed = inks.get(material) != Some(&ink);
        if opacity == 0.0 {
            commands.entity(entity).despawn();
        } else if is_changed {
            let _ = inks.insert(material, ink);
        }
        let is_in_motion =
            age < figure.settling_time(rules) || fading.is_some() || animation.is_some();
        if is_changed || has_moved || is_in_motion {
            redraw.now();
        }
    }
}
