//! A sentence for each step, the pseudo-code beside it, and the tooltip of a node.

use bevy_egui::egui::{Align2, FontId, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use tictactree::textbook::tree::{NodeId, NodeKind, NodeState, Step, StepKind};
use tictactree::textbook::{Algorithm, Bound, Window};
use tictactree::{Mark, Outcome, Rule, Variant};

use super::view::TreeView;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::theme::toolkit::Toolkit;
use crate::app::theme::{names, style, widgets};

const LINE_HEIGHT: f32 = 15.0;
pub const CODE_SIZE: [f32; 2] = [348.0, 9.0 * LINE_HEIGHT];

fn with_window(phrase: Phrase, window: Window) -> Phrase {
    phrase.with("alpha", window.alpha).with("beta", window.beta)
}

fn with_mover(phrase: Phrase, mark: Mark) -> Phrase {
    phrase.with("mark", mark).with("level", names::level_of(mark))
}

/// Why a node's remaining moves were cut.
fn cut(view: &TreeView, id: NodeId) -> Phrase {
    let skipped: Vec<_> = view
        .tree
        .children(id)
        .map(|child| view.tree.node(child))
        .filter(|node| node.kind() == NodeKind::Pruned)
        .collect();
    let (window, mover) =
        (skipped.first().map_or(Window::FULL, |node| node.window()), view.tree.turn(id));
    with_window(phrase(if mover == Mark::X { "step-cut-max" } else { "step-cut-min" }), window)
        .count("count", skipped.len())
}

pub fn sentence(view: &TreeView) -> Phrase {
    let (tree, Step { kind, node: id, .. }) = (&view.tree, view.current());
    let (node, mover, prunes) =
        (tree.node(id), tree.turn(id), tree.algorithm() == Algorithm::AlphaBeta);
    let cell = node.cell().map(|cell| cell.to_string()).unwrap_or_default();
    let score = node.result().map(|(score, bound)| bound.label(score)).unwrap_or_default();
    let rule = tree.root().rules().rule();
    match kind {
        StepKind::Enter if id == NodeId::ROOT => with_mover(
            phrase(if mover == Mark::X { "step-start-max" } else { "step-start-min" }),
            mover,
        ),
        StepKind::Enter if prunes => with_window(phrase("step-try-window"), node.window())
            .with("mark", mover.opponent())
            .with("cell", cell),
        StepKind::Enter => phrase("step-try").with("mark", mover.opponent()).with("cell", cell),
        StepKind::Score => match tree.position(id).outcome() {
            Some(Outcome::Win(winner)) if rule == Rule::Misere => {
                phrase("step-lost").with("mark", winner.opponent()).with("score", score)
            }
            Some(Outcome::Draw) if rule == Rule::Vanishing => phrase("step-repeated"),
            Some(Outcome::Win(winner)) => {
                phrase("step-won").with("mark", winner).with("score", score)
            }
            Some(Outcome::Draw) => phrase("step-drawn"),
            None => phrase("step-horizon").with("score", score),
        },
        StepKind::Improve | StepKind::Keep => {
            let NodeState::Open { best: Some(best), window } = tree.state(view.focus(), view.step)
            else {
                return phrase("unfinished");
            };
            let key = match (kind, prunes) {
                (StepKind::Keep, _) => "step-keep",
                (_, false) => "step-improve",
                (_, true) => "step-improve-window",
            };
            with_window(with_mover(phrase(key), mover.opponent()), window)
                .with("cell", cell)
                .with("score", score)
                .with("best", best)
        }
        StepKind::Cut => cut(view, id),
        StepKind::Return if id == NodeId::ROOT => {
            let best = tree.answer().best.map(|cell| cell.to_string()).unwrap_or_default();
            phrase("step-done").with("mark", mover).with("cell", best).with("score", score)
        }
        StepKind::Return => {
            let is_exact = node.result().is_some_and(|(_, bound)| bound == Bound::Exact);
            with_mover(phrase(if is_exact { "step-return" } else { "step-return-bound" }), mover)
                .with("score", score)
        }
    }
}

/// The lines of the pseudo-code, each with whether the current step is on it.
fn code(view: &TreeView) -> Vec<(&'static str, bool)> {
    use StepKind::*;
    let Step { kind, node, .. } = view.current();
    let (starts, maximises) =
        (kind == Enter && node == NodeId::ROOT, view.tree.turn(view.focus()) == Mark::X);
    let weighs = matches!(kind, Improve | Keep);
    let lines = [
        ("minimax(node):", "alpha_beta(node, α, β):", starts),
        ("  if leaf(node): return score(node)", "", kind == Score),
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
        ("", "    if α ≥ β: break", kind == Cut),
        ("  return best", "", kind == Return),
    ];
    let prunes = view.tree.algorithm() == Algorithm::AlphaBeta;
    let chosen = lines.into_iter().map(|(plain, pruning, lit)| {
        (if prunes && !pruning.is_empty() { pruning } else { plain }, lit)
    });
    chosen.filter(|(line, _)| !line.is_empty()).collect()
}

/// The pseudo-code with the current line lit; if `whole` is false, only that line.
pub fn pseudo_code(ui: &mut Ui, kit: &Toolkit, view: &TreeView, whole: bool) {
    let mut lines = code(view);
    if !whole {
        lines.retain(|&(_, lit)| lit);
        lines.truncate(1);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    // In the side panel, a line's second statement goes under its first.
    let is_narrow = whole && ui.available_width() < CODE_SIZE[0] - 1.0;
    let fitted = lines.into_iter().flat_map(|(line, lit)| match line.split_once("; ") {
        Some((first, second)) if is_narrow => {
            vec![(first.to_owned(), lit), (format!("{:12}{second}", ""), lit)]
        }
        _ => vec![(line.to_owned(), lit)],
    });
    for (line, lit) in fitted {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), LINE_HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Label, true, lit, &line));
        if lit {
            ui.painter().rect_filled(rect, 3, kit.palette.accent_wash);
        }
        let (text, ink) = (
            if whole { &line } else { line.trim() },
            if lit { kit.palette.accent } else { kit.palette.muted },
        );
        ui.painter().text(
            rect.left_center() + vec2(5.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            FontId::monospace(11.5),
            ink,
        );
    }
}

pub fn describe(ui: &mut Ui, kit: &Toolkit, view: &TreeView, id: NodeId) {
    let (tree, node) = (&view.tree, view.tree.node(id));
    let mut moves: Vec<_> = tree.ancestry(id).filter_map(|id| tree.node(id).cell()).collect();
    moves.reverse();
    let title =
        if moves.is_empty() { kit.say("node-root") } else { tictactree::format_moves(&moves) };
    ui.label(
        RichText::new(format!("{title} · {}", names::level_of(tree.turn(id))))
            .font(style::strong(13.5)),
    );
    let state = tree.state(id, view.step);
    ui.label(kit.say(match state {
        NodeState::Ahead => phrase("node-ahead"),
        NodeState::Pruned => cut(view, node.parent().unwrap_or(id)),
        NodeState::Open { .. } => phrase("node-open"),
        NodeState::Done { score, bound: Bound::Exact, .. } => {
            phrase("node-exact").with("score", score)
        }
        NodeState::Done { score, bound, .. } => {
            phrase("node-bound").with("score", bound.label(score))
        }
    }));
    if let NodeState::Open { window, .. } | NodeState::Done { window, .. } = state
        && tree.algorithm() == Algorithm::AlphaBeta
    {
        ui.label(format!("α = {}, β = {}", window.alpha, window.beta));
    }
    if tree.descendants(id) > 0 {
        widgets::note(
            ui,
            kit,
            phrase("node-tip").with("nodes", kit.text.number(tree.descendants(id) as u64)),
        );
    }
}
