//! The moves that stand in place of one in the list.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use tictactree::game::NodeId;
use tictactree::{Match, Move};

use super::view::SessionView;
use crate::app::services::phrase::phrase;
use crate::app::session::studied::StudyRequest;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Look};
use crate::app::theme::{names, style};

const HEIGHT: f32 = 21.0;
/// A library can have hundreds. The board shows them all.
const MOST_SHOWN: usize = 9;
const MOVES_IN_TIP: usize = 8;

/// The branches after `ply` moves of the cursor's line.
pub fn show(ui: &mut Ui, view: &SessionView, ply: usize) {
    let game = view.shown.game();
    let siblings = game.children(game.node_after(ply)).iter().copied();
    let others: Vec<NodeId> = siblings.filter(|node| game.line().get(ply) != Some(node)).collect();
    if others.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
        let (lead, _) = ui.allocate_exact_size(vec2(50.0, HEIGHT), Sense::hover());
        let muted = view.palette.muted;
        let arrow = lead.left_center() + vec2(20.0, 0.0);
        ui.painter().text(
            arrow,
            Align2::RIGHT_CENTER,
            icon::ARROW_ELBOW_DOWN_RIGHT,
            style::icons(13.0),
            muted,
        );
        let number = game.number_of(game.node_after(ply)) + 1;
        ui.painter().text(
            lead.right_center() - vec2(2.0, 0.0),
            Align2::RIGHT_CENTER,
            format!("{number}."),
            style::plain(11.5),
            muted,
        );
        for &node in others.iter().take(MOST_SHOWN) {
            chip(ui, view, node);
        }
        if let Some(more) = others.len().checked_sub(MOST_SHOWN).filter(|&more| more > 0) {
            widgets::note(ui, view, phrase("verbatim").with("text", format!("+{more}")));
        }
    });
}

fn moves_from(game: &Match, node: NodeId) -> impl Iterator<Item = Move> {
    let line = std::iter::successors(Some(node), |&node| game.children(node).first().copied());
    line.filter_map(|node| Some(game.turn(node)?.played))
}

fn chip(ui: &mut Ui, view: &SessionView, node: NodeId) {
    let game = view.shown.game();
    let mut moves = moves_from(game, node).map(|played| view.say(names::played(played)));
    let Some(name) = moves.next() else { return };
    let text = ui.painter().layout_no_wrap(name.clone(), style::plain(12.5), view.palette.text);
    let size = vec2((text.size().x + 12.0).max(36.0), HEIGHT);
    let (response, ink) = widgets::surface(ui, view, size, Look::Plain, &name);
    ui.painter().galley(response.rect.center() - text.size() / 2.0, text, ink);
    let response = response.on_hover_ui(|ui| {
        let line: Vec<String> = [name].into_iter().chain(moves).take(MOVES_IN_TIP).collect();
        ui.label(format!("{}\n{}", line.join(" "), view.say("other-lines-tip")));
    });
    if response.clicked() {
        view.send(StudyRequest::GoTo(node));
    }
}
