//! The shortcuts that work while the tree is shown.

use bevy::prelude::*;

use super::camera::CameraMove;
use super::state::TreeRequest;
use crate::app::lab::page::shows_tree;
use crate::app::lab::projector::is_projecting;
use crate::app::services::shortcuts::{BindShortcut, Shortcut};
use crate::app::services::stroke::Stroke;
use crate::app::theme::widgets::steps;

pub const NEXT_CUT: Shortcut = Shortcut::new(Stroke::plain('C'), "do-next-cut");
pub const FIT: Shortcut = Shortcut::new(Stroke::plain('F'), "do-fit");
const PLAY: Shortcut = Shortcut::new(Stroke::named(KeyCode::Space), "do-play-search");
const FOLD: Shortcut = Shortcut::new(Stroke::named(KeyCode::Enter), "do-fold");

pub fn plugin(app: &mut App) {
    // Most clickers send Page Up and Page Down, and some the arrows. These outrank the keys below.
    for (code, steps) in [(KeyCode::ArrowUp, -1), (KeyCode::ArrowDown, 1), (KeyCode::Backspace, -1)]
    {
        let applies = |world: &World| is_projecting(world) && shows_tree(world);
        let key = Shortcut::unlisted(Stroke::named(code)).repeating();
        app.bind_if(applies, key, TreeRequest::Step(steps));
    }
    let mut bind = |shortcut, request: TreeRequest| _ = app.bind_if(shows_tree, shortcut, request);
    bind(PLAY, TreeRequest::TogglePlay);
    bind(FOLD, TreeRequest::Open(None));
    bind(NEXT_CUT, TreeRequest::NextCut);
    bind(FIT, TreeRequest::Look(CameraMove::Fit));
    for (sign, is_inwards) in [('+', true), ('-', false)] {
        let shortcut = Shortcut::new(Stroke::plain(sign), "do-zoom").repeating();
        bind(shortcut, TreeRequest::Look(CameraMove::Zoom(is_inwards)));
    }
    let stepping = steps::ALL.map(|step| (step.shortcut, step.by)).into_iter().chain(steps::ARROWS);
    stepping.for_each(|(shortcut, by)| bind(shortcut, TreeRequest::Step(by)));
    for (arrow, columns, rows) in Stroke::ARROWS {
        // Left and right alone step through the search.
        let strokes = [Some(arrow.shifted()), (columns == 0).then_some(arrow)];
        for stroke in strokes.into_iter().flatten() {
            bind(
                Shortcut::unlisted(stroke).repeating(),
                TreeRequest::Look(CameraMove::Pan(columns, rows)),
            );
        }
    }
}
