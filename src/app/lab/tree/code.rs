//! The pseudo-code, with the current step's line lit.

use bevy_egui::egui::{Align2, FontId, Sense, Ui, WidgetInfo, WidgetType, vec2};
use tictactree::Mark;
use tictactree::textbook::tree::{NodeId, NodeKind, Step, StepKind};
use tictactree::textbook::{Algorithm, Ties};

use super::view::TreeView;
use crate::app::theme::context::UiContext;

pub const TYPE_SIZE: f32 = 11.5;
/// The width of the longest line and the height of a line, in units of the type's size.
pub const WIDTH: f32 = 30.3;
const LINE_HEIGHT: f32 = 1.3;

/// The lines of the pseudo-code, each with whether the current step is on it.
fn lines(view: &TreeView) -> Vec<(&'static str, bool)> {
    use StepKind::*;
    let Step { kind, node, .. } = view.current();
    let (starts, maximises) =
        (kind == Enter && node == NodeId::ROOT, view.tree.turn(view.focus()) == Mark::X);
    let weighs = matches!(kind, Improve | Keep);
    let recalls = kind == Score && view.tree.node(node).kind() == NodeKind::Repeat;
    let options = view.tree.options();
    let (look_up, give_back) = match options.table {
        true => ("  if table settles node: return its score", "  table[node] = best; return best"),
        false => ("", ""),
    };
    let cut =
        if options.ties == Ties::Cut { "    if α ≥ β: break" } else { "    if α > β: break" };
    let lines = [
        ("minimax(node):", "alpha_beta(node, α, β):", starts),
        ("  if leaf(node): return score(node)", "", kind == Score && !recalls),
        ("", look_up, recalls),
        ("  best = −∞ if MAX else +∞", "", starts),
        ("  for child in moves(node):", "", false),
        ("    s = minimax(child)", "    s = alpha_beta(child, α, β)", kind == Enter && !starts),
        (
            "    if MAX: best = max(best, s)",
            "    if MAX: best = max(best, s); α = max(α, s)",
            weighs && maximises,
        ),
        (
            "    if MIN: best = min(best, s)",
            "    if MIN: best = min(best, s); β = min(β, s)",
            weighs && !maximises,
        ),
        ("", cut, kind == Cut),
        ("  return best", give_back, kind == Return),
    ];
    let prunes = view.tree.algorithm() == Algorithm::AlphaBeta;
    let chosen = lines.into_iter().map(|(plain, pruning, lit)| {
        (if prunes && !pruning.is_empty() { pruning } else { plain }, lit)
    });
    chosen.filter(|(line, _)| !line.is_empty()).collect()
}

/// The height of the whole in type of `size`.
pub fn height(view: &TreeView, size: f32) -> f32 {
    (LINE_HEIGHT * size).round() * lines(view).len() as f32
}

/// If `whole` is false, only the current line.
pub fn show(ui: &mut Ui, cx: &UiContext, view: &TreeView, size: f32, whole: bool) {
    let mut lines = lines(view);
    if !whole {
        lines.retain(|&(_, lit)| lit);
        lines.truncate(1);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    // In the side panel, a line's second statement goes under its first.
    let is_narrow = whole && ui.available_width() < WIDTH * size - 1.0;
    let fitted = lines.into_iter().flat_map(|(line, lit)| match line.split_once("; ") {
        Some((first, second)) if is_narrow && first.contains(" if ") => {
            vec![(first.to_owned(), lit), (format!("{:12}{second}", ""), lit)]
        }
        _ => vec![(line.to_owned(), lit)],
    });
    for (line, lit) in fitted {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), (LINE_HEIGHT * size).round()),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::selected(WidgetType::Label, true, lit, &line));
        if lit {
            ui.painter().rect_filled(rect, 3, cx.palette.accent_wash);
        }
        let (text, ink) = (
            if whole { &line } else { line.trim() },
            if lit { cx.palette.accent } else { cx.palette.muted },
        );
        ui.painter().text(
            rect.left_center() + vec2(5.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            FontId::monospace(size),
            ink,
        );
    }
}
