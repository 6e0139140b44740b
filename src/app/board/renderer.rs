//! Gives every figure its mesh and ink, and animates its coming and going.

use std::time::Duration;

use bevy::prelude::*;

use super::cells::Board;
use super::figure::Figure;
use super::ink::Ink;
use super::layer::Erased;
use crate::app::services::alarm::Alarm;
use crate::app::services::settings::Settings;
use crate::app::theme::palette::Palette;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_drawing).add_observer(begin_fading);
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
    time: Res<Time<Real>>,
    alarm: Res<Alarm>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut inks: ResMut<Assets<Ink>>,
    mut quad: Local<Option<Handle<Mesh>>>,
    mut commands: Commands,
) -> Result {
    let figure = figures.get(added.entity)?;
    commands.entity(added.entity).insert((
        DrawnSince(time.elapsed()),
        figure.transform(board.rules),
        Mesh2d(quad.get_or_insert_with(|| meshes.add(Rectangle::default())).clone()),
        MeshMaterial2d(inks.add(figure.ink(board.rules, &palette))),
    ));
    alarm.keep_awake();
    Ok(())
}

fn begin_fading(erased: On<Add, Erased>, time: Res<Time<Real>>, mut commands: Commands) {
    commands.entity(erased.entity).insert(FadingSince(time.elapsed()));
}

pub fn animate(
    figures: Query<(Entity, &Figure, &DrawnSince, Option<&FadingSince>, &MeshMaterial2d<Ink>)>,
    board: Single<&Board>,
    palette: Res<Palette>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    alarm: Res<Alarm>,
    mut inks: ResMut<Assets<Ink>>,
    mut commands: Commands,
) {
    let share =
        |since: Duration, length: Duration| match settings.reduced_motion || length.is_zero() {
            true => 1.0,
            false => time.elapsed().saturating_sub(since).div_duration_f32(length).min(1.0),
        };
    for (entity, figure, arrived, fading, material) in &figures {
        let (delay, length) = figure.timing();
        let drawn = share(arrived.0 + delay, length);
        let opacity = fading.map_or(1.0, |fading| 1.0 - share(fading.0, figure.fade_time()));
        let mut ink = figure.ink(board.rules, &palette);
        ink.progress = EaseFunction::SineInOut.sample_clamped(drawn);
        ink.colour.alpha = opacity * opacity;
        // Touching a material uploads it again, so only a changed one is replaced.
        let is_changed = inks.get(material) != Some(&ink);
        if opacity == 0.0 {
            commands.entity(entity).despawn();
        } else if is_changed {
            let _ = inks.insert(material, ink);
        }
        if is_changed || drawn < 1.0 || fading.is_some() {
            alarm.keep_awake();
        }
    }
}
