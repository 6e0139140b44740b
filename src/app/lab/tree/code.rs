//! The pseudo-code, with the current step's line lit.

use bevy_egui::egui::{Align2, FontId, Sense, Ui, WidgetInfo, WidgetType, vec2};
use tictactree::textbook::tree::{NodeId, NodeKind, Role, Step, StepKind};
use tictactree::textbook::{Algorithm, Options};

use super::view::TreeView;
use crate::app::theme::context::UiContext;

pub const TYPE_SIZE: f32 = 11.5;
/// The width of the longest line and the height of a line, in units of the type's size.
pub const WIDTH: f32 = 30.3;
const LINE_HEIGHT: f32 = 1.3;

/// A line, and whether the current step is on it.
type Line = (String, bool);

fn lines(view: &TreeView) -> Vec<Line> {
    if view.tree.algorithm() == Algorithm::Mcts { monte_carlo(view) } else { depth_first(view) }
}

fn monte_carlo(view: &TreeView) -> Vec<Line> {
    use StepKind::*;
    let Step { kind, node, .. } = view.current();
    let (is_drawn, has_chance) =
        (view.tree.odds(node).is_some(), !view.tree.root().suits(Algorithm::Minimax));
    let lines = [
        ("mcts(root):", kind == Enter),
        ("  repeat: node = root", false),
        ("    while all moves of node are in the tree:", false),
        (
            if has_chance { "      if chance: node = a child, by its odds" } else { "" },
            kind == Select && is_drawn,
        ),
        ("      node = child with max w/n + √(2 ln N / n)", kind == Select && !is_drawn),
        ("    node = add(an untried move of node)", kind == Expand),
        ("    result = play at random from node", kind == PlayOut),
        ("    up to root: n += 1; w += mover's result", kind == BackUp),
        ("  return the most visited move", kind == Return),
    ];
    lines.into_iter().filter(|it| !it.0.is_empty()).map(|(line, lit)| (line.into(), lit)).collect()
}

fn depth_first(view: &TreeView) -> Vec<Line> {
    use StepKind::*;
    let (tree, Step { kind, node, .. }) = (&view.tree, view.current());
    let (algorithm, Options { negamax, depth, ties, table, .. }) =
        (tree.algorithm(), tree.options());
    let (starts, prunes) =
        (kind == Enter && node == NodeId::ROOT, algorithm == Algorithm::AlphaBeta);
    let weighs = |role| matches!(kind, Improve | Keep | Add) && tree.shape(view.focus()) == role;
    let recalls = kind == Score && tree.node(node).kind() == NodeKind::Repeat;
    let (scores, guesses) = (kind == Score && !recalls, view.is_guess(node));
    let (averages, uses_table) = (algorithm == Algorithm::Expectimax, prunes && table);
    let given = |is_there: bool, text: &str| if is_there { text.to_owned() } else { String::new() };

    let (name, minus) =
        if negamax { ("negamax".into(), "−") } else { (algorithm.name().replace('-', "_"), "") };
    let [limit, less] = [", depth", ", depth − 1"].map(|text| given(depth.is_some(), text));
    let [window, passed] =
        [", α, β", if negamax { ", −β, −α" } else { ", α, β" }].map(|it| given(prunes, it));
    let [raise, lower] = ["; α = max(α, s)", "; β = min(β, s)"].map(|text| given(prunes, text));
    let side = given(negamax, " for its mover");
    let start = match (negamax, averages) {
        (true, _) => "  best = −∞",
        (_, true) => "  best = −∞ if MAX, +∞ if MIN, 0 if chance",
        _ => "  best = −∞ if MAX else +∞",
    };
    let lines = [
        (format!("{name}(node{limit}{window}):"), starts),
        (format!("  if leaf(node): return score(node){side}"), scores && !guesses),
        (
            given(depth.is_some(), &format!("  if depth = 0: return guess(node){side}")),
            scores && guesses,
        ),
        (given(uses_table, "  if table settles node: return its score"), recalls),
        (start.into(), starts),
        ("  for child in moves(node):".into(), false),
        (format!("    s = {minus}{name}(child{less}{passed})"), kind == Enter && !starts),
        (
            format!("    {}best = max(best, s){raise}", given(!negamax, "if MAX: ")),
            weighs(Role::Max),
        ),
        (given(!negamax, &format!("    if MIN: best = min(best, s){lower}")), weighs(Role::Min)),
        (given(averages, "    if chance: best = best + odds(child) × s"), weighs(Role::Chance)),
        (given(prunes, &format!("    if α {} β: break", ties.sign())), kind == Cut),
        (format!("  {}return best", given(uses_table, "table[node] = best; ")), kind == Return),
    ];
    lines.into_iter().filter(|(line, _)| !line.is_empty()).collect()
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
        Some((first, second)) if is_narrow && line.starts_with("    ") => {
            vec![(first.to_owned(), lit), (format!("{:12}{second}", ""), lit)]
        }
        _ => vec![(line, lit)],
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
        // A long line in the side panel is set smaller.
        let size = size.min((rect.width() - 6.0) / (0.602 * line.chars().count() as f32));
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
