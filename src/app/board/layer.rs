//! Keeps a set of figures on the board without drawing the unchanged ones anew.

use std::collections::HashSet;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tictactree::Cell;

use super::cells::Board;
use super::figure::{Figure, Shape};

/// The systems that use a [`Layer`] belong here: after the cells exist, and before the renderer.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaintLayers;

/// The figure is on its way out. The renderer despawns it once it has faded.
#[derive(Component)]
pub struct Erased;

/// The figures whose entities have the component `Role`.
#[derive(SystemParam)]
pub struct Layer<'w, 's, Role: Component + Default> {
    board: Single<'w, 's, &'static Board>,
    shown: Query<'w, 's, (Entity, &'static Figure), (With<Role>, Without<Erased>)>,
    commands: Commands<'w, 's>,
}

impl<Role: Component + Default> Layer<'_, '_, Role> {
    /// Spawns those of `wanted` that are missing, and erases all others.
    pub fn show(&mut self, wanted: impl IntoIterator<Item = (Cell, Shape)>) {
        let mut missing: HashSet<(Cell, Shape)> = wanted.into_iter().collect();
        for (entity, figure) in &self.shown {
            if matches!(*figure, Figure::On(cell, shape) if !missing.remove(&(cell, shape))) {
                self.commands.entity(entity).insert(Erased);
            }
        }
        for (cell, shape) in missing {
            if let Some(parent) = self.board.entity_of(cell) {
                self.commands.spawn((Role::default(), Figure::On(cell, shape), ChildOf(parent)));
            }
        }
    }
}
