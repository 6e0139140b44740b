//! Keeps an entity for each figure, and animates its coming and going.

use std::collections::HashSet;
use std::time::Duration;

use bevy::prelude::*;
use tictactree::Rules;

use super::Board;
use super::ink::Ink;
use super::scene::{self, Figure};
use crate::app::Stage;
use crate::app::ai::Ai;
use crate::app::palette::Palette;
use crate::app::screen::Screen;
use crate::app::session::Session;
use crate::app::settings::Settings;
use crate::app::sleep::Alarm;
use crate::app::study::Study;

const FADE_TIME: Duration = Duration::from_millis(160);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reconcile, animate).chain().in_set(Stage::Present));
}

/// Times are absolute, since the first frame after a sleep has a long delta.
#[derive(Component)]
pub struct Shown {
    pub figure: Figure,
    rules: Rules,
    arrived: Duration,
    pub left: Option<Duration>,
}

fn reconcile(
    mut commands: Commands,
    board: Single<Entity, With<Board>>,
    mut shown: Query<(Entity, &mut Shown)>,
    (session, screen, ai, study): (Res<Session>, Res<Screen>, Res<Ai>, Res<Study>),
    (palette, time, alarm): (Res<Palette>, Res<Time<Real>>, Res<Alarm>),
    (mut meshes, mut inks): (ResMut<Assets<Mesh>>, ResMut<Assets<Ink>>),
    mut quad: Local<Option<Handle<Mesh>>>,
) {
    let (rules, now) = (session.game.rules(), time.elapsed());
    let mut missing: HashSet<Figure> =
        scene::figures(&session, &screen, &ai, study.analysis.finding.is_some())
            .into_iter()
            .collect();
    for (entity, mut shown) in &mut shown {
        if shown.rules != rules {
            commands.entity(entity).despawn();
        } else if shown.left.is_none() && !missing.remove(&shown.figure) {
            shown.left = Some(now);
        }
    }
    let quad = quad.get_or_insert_with(|| meshes.add(Rectangle::default()));
    for figure in missing {
        let (transform, ink) = figure.look(rules, &palette);
        let shown = Shown { figure, rules, arrived: now, left: None };
        commands.spawn((
            shown,
            transform,
            Mesh2d(quad.clone()),
            MeshMaterial2d(inks.add(ink)),
            ChildOf(*board),
        ));
        alarm.keep_awake();
    }
}

fn animate(
    mut commands: Commands,
    shown: Query<(Entity, &Shown, &MeshMaterial2d<Ink>)>,
    (palette, settings): (Res<Palette>, Res<Settings>),
    (time, alarm): (Res<Time<Real>>, Res<Alarm>),
    mut inks: ResMut<Assets<Ink>>,
) {
    let share =
        |since: Duration, length: Duration| match settings.reduced_motion || length.is_zero() {
            true => 1.0,
            false => time.elapsed().saturating_sub(since).div_duration_f32(length).min(1.0),
        };
    for (entity, shown, material) in &shown {
        let (delay, length) = shown.figure.timing();
        let drawn = share(shown.arrived + delay, length);
        let fade = if shown.figure.fades_out() { FADE_TIME } else { Duration::ZERO };
        let opacity = shown.left.map_or(1.0, |left| 1.0 - share(left, fade));
        let (_, mut ink) = shown.figure.look(shown.rules, &palette);
        ink.progress = EaseFunction::SineInOut.sample_clamped(drawn);
        ink.colour.alpha = opacity * opacity;
        // Touching a material uploads it again, so only a changed one is replaced.
        let changed = inks.get(material) != Some(&ink);
        if opacity == 0.0 {
            commands.entity(entity).despawn();
        } else if changed {
            let _ = inks.insert(material, ink);
        }
        if changed || drawn < 1.0 || shown.left.is_some() {
            alarm.keep_awake();
        }
    }
}
