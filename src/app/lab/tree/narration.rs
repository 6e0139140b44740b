//! A sentence for each step, and the tooltip of a node.

use bevy_egui::egui::{RichText, Ui};
use tictactree::rules::Outcome;
use tictactree::support::Language;
use tictactree::teaching::node_name;
use tictactree::textbook::tree::{NodeId, NodeKind, NodeState, Step, StepKind, Tree};
use tictactree::textbook::{Algorithm, Bound, ScoreNotation, Window};
use tictactree::{Mark, Rule, Variant};

use super::run::Run;
use super::view::TreeView;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::theme::context::UiContext;
use crate::app::theme::{names, style, widgets};

pub struct Narrator<'a> {
    tree: &'a Tree,
    notation: ScoreNotation,
}

impl<'a> Narrator<'a> {
    pub fn new(tree: &'a Tree, language: Language) -> Self {
        Self { tree, notation: tree.root().notation(language) }
    }

    fn with_window(&self, phrase: Phrase, window: Window) -> Phrase {
        phrase
            .with("alpha", self.notation.score(window.alpha))
            .with("beta", self.notation.score(window.beta))
    }

    /// In an abstract tree the sides have no marks.
    fn with_mover(&self, phrase: Phrase, mark: Mark) -> Phrase {
        let level = names::level_of(mark);
        let name = if self.tree.root().state().is_some() { mark.to_string() } else { level.into() };
        phrase.with("mark", name).with("level", level)
    }

    fn score(&self, id: NodeId) -> String {
        self.tree.node(id).result().map(|it| self.notation.bounded(it)).unwrap_or_default()
    }

    fn edge(&self, id: Option<NodeId>) -> String {
        id.and_then(|id| self.tree.node(id).edge()).map(|edge| edge.to_string()).unwrap_or_default()
    }

    /// Why a node's remaining moves were cut.
    fn cut(&self, id: NodeId) -> Phrase {
        let skipped: Vec<_> =
            self.tree.children(id).filter(|&child| self.tree.is_cut(child)).collect();
        let window = skipped.first().map_or(Window::FULL, |&it| self.tree.node(it).window());
        self.with_window(phrase("step-cut"), window)
            .with("sign", self.tree.options().ties.sign())
            .with("level", names::level_of(self.tree.turn(id).opponent()))
            .count("count", skipped.len())
    }

    fn recall(&self, id: NodeId) -> Phrase {
        match self.tree.node(id).repeats() {
            Some(earlier) => phrase("step-recalled").nest("node", node_name(self.tree, earlier)),
            None => phrase("step-recalled-unseen"),
        }
    }

    fn leaf(&self, id: NodeId) -> Phrase {
        let Some(state) = self.tree.state_at(id) else { return phrase("step-leaf") };
        match (state.outcome(), state.rules().rule()) {
            _ if self.tree.node(id).kind() == NodeKind::Repeat => self.recall(id),
            (Some(Outcome::Win(winner)), Rule::Misere) => {
                phrase("step-lost").with("mark", winner.opponent())
            }
            (Some(Outcome::Win(winner)), _) => phrase("step-won").with("mark", winner),
            (Some(Outcome::Draw), Rule::Vanishing) => phrase("step-repeated"),
            (Some(Outcome::Draw), _) => phrase("step-drawn"),
            (None, _) => phrase("step-horizon"),
        }
    }

    /// What the search does in the step with this index.
    pub fn step(&self, step: usize) -> Phrase {
        let (tree, Step { kind, node: id, .. }) = (self.tree, self.tree.steps()[step]);
        let (node, mover) = (tree.node(id), tree.turn(id));
        let prunes = tree.algorithm() == Algorithm::AlphaBeta;
        let sentence = match kind {
            StepKind::Enter if id == NodeId::ROOT => {
                let kind = if tree.root().state().is_some() { "start" } else { "root" };
                let key = format!("step-{kind}-{}", names::level_of(mover).to_lowercase());
                self.with_mover(phrase(key), mover)
            }
            StepKind::Enter => {
                let trying = phrase(if prunes { "step-try-window" } else { "step-try" });
                self.with_mover(self.with_window(trying, node.window()), mover.opponent())
            }
            StepKind::Score => self.leaf(id),
            StepKind::Improve | StepKind::Keep => {
                let parent = node.parent().unwrap_or(id);
                let NodeState::Open { best: Some(best), window } = tree.state(parent, step) else {
                    return phrase("unfinished");
                };
                let key = match (kind, prunes) {
                    (StepKind::Keep, _) => "step-keep",
                    (_, false) => "step-improve",
                    (_, true) => "step-improve-window",
                };
                self.with_window(self.with_mover(phrase(key), mover.opponent()), window)
                    .with("best", self.notation.score(best))
            }
            StepKind::Cut => self.cut(id),
            StepKind::Return if id == NodeId::ROOT => self
                .with_mover(phrase("step-done"), mover)
                .with("choice", self.edge(tree.best_child(id))),
            StepKind::Return => {
                let is_exact = node.result().is_some_and(|(_, bound)| bound == Bound::Exact);
                self.with_mover(
                    phrase(if is_exact { "step-return" } else { "step-return-bound" }),
                    mover,
                )
            }
        };
        sentence.with("cell", self.edge(Some(id))).with("score", self.score(id))
    }
}

/// The sentence for a run's current step. A pass begins and ends with one of its own.
pub fn sentence(run: &Run, view: &TreeView, language: Language) -> Phrase {
    let narrator = Narrator::new(&view.tree, language);
    let best =
        |view: &TreeView| view.tree.answer().best.map(|cell| cell.to_string()).unwrap_or_default();
    let depth = view.tree.options().depth.unwrap_or_default();
    match run.pass.checked_sub(1) {
        Some(last) if view.step == 0 => {
            phrase("step-pass").count("depth", depth).with("cell", best(&run.passes[last]))
        }
        _ if view.is_over() && !run.is_over() => {
            phrase("step-pass-done").count("depth", depth).with("cell", best(view))
        }
        _ => narrator.step(view.step),
    }
}

pub fn describe(ui: &mut Ui, cx: &UiContext, view: &TreeView, id: NodeId) {
    let tree = &view.tree;
    let narrator = Narrator::new(tree, cx.text.language);
    let mut moves: Vec<_> = tree.ancestry(id).filter_map(|id| tree.node(id).cell()).collect();
    moves.reverse();
    let title = match tree.vertex(id) {
        Some(name) => name.to_string(),
        None if moves.is_empty() => cx.say("node-root"),
        None => tictactree::rules::format_moves(&moves),
    };
    let level = names::level_of(tree.turn(id));
    ui.label(RichText::new(format!("{title} · {level}")).font(style::strong(13.5)));
    let state = tree.state(id, view.step);
    let remark = match state {
        NodeState::Ahead => phrase("node-ahead"),
        NodeState::Pruned => {
            let cut = tree.ancestry(id).find(|&it| tree.is_cut(it));
            narrator.cut(cut.and_then(|it| tree.node(it).parent()).unwrap_or(id))
        }
        NodeState::Open { .. } => phrase("node-open"),
        NodeState::Done { .. } if tree.node(id).kind() == NodeKind::Repeat => narrator.recall(id),
        NodeState::Done { .. } if view.is_guess(id) => phrase("node-guess"),
        NodeState::Done { bound: Bound::Exact, .. } => phrase("node-exact"),
        NodeState::Done { .. } => phrase("node-bound"),
    };
    ui.label(cx.say(remark.with("score", narrator.score(id))));
    if let NodeState::Open { window, .. } | NodeState::Done { window, .. } = state
        && tree.algorithm() == Algorithm::AlphaBeta
    {
        ui.label(narrator.notation.window(window));
    }
    if tree.vertex(id).is_some() {
        widgets::note(ui, cx, "node-edit-tip");
    } else if tree.descendants(id) > 0 && matches!(state, NodeState::Done { .. }) {
        let nodes = cx.text.number(tree.descendants(id) as u64);
        widgets::note(ui, cx, phrase("node-tip").with("nodes", nodes));
    }
}
