//! A sentence for each step, and the tooltip of a node.

use bevy_egui::egui::{RichText, Ui};
use tictactree::rules::Outcome;
use tictactree::support::Language;
use tictactree::teaching::{node_name, playout_result, side_name};
use tictactree::textbook::tree::{NodeId, NodeKind, NodeState, Role, Step, StepKind, Tree};
use tictactree::textbook::{Algorithm, Bound, ScoreNotation, Window};
use tictactree::{Mark, Rule, Variant};

use super::run::Run;
use super::view::TreeView;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::theme::context::UiContext;
use crate::app::theme::{style, widgets};

pub struct Narrator<'a> {
    tree: &'a Tree,
    /// Those of the paper's figure, if it is drawn with them.
    numbers: Option<&'a [usize]>,
    language: Language,
}

impl<'a> Narrator<'a> {
    pub fn new(view: &'a TreeView, language: Language) -> Self {
        Self { tree: &view.tree, numbers: view.numbers.as_deref(), language }
    }

    fn notation(&self, id: NodeId) -> ScoreNotation {
        self.tree.notation(id, self.language)
    }

    /// `window` as the node `id` sees it.
    fn with_window(&self, phrase: Phrase, id: NodeId, window: Window) -> Phrase {
        let [alpha, beta] = self.notation(id).ends(window);
        phrase.with("alpha", alpha).with("beta", beta)
    }

    fn with_mover(&self, phrase: Phrase, mark: Mark) -> Phrase {
        phrase.with("mark", side_name(self.tree, mark)).with("level", Role::of(mark).label())
    }

    /// What `id` returns, as the node `seen_from` sees it.
    fn score(&self, id: NodeId, seen_from: NodeId) -> String {
        self.tree
            .node(id)
            .result()
            .map(|it| self.notation(seen_from).bounded(it))
            .unwrap_or_default()
    }

    fn name(&self, id: NodeId) -> Phrase {
        match self.numbers.map(|numbers| numbers[id.index()]) {
            Some(number) => {
                phrase("name-situation").with("cell", self.tree.name(id)).count("number", number)
            }
            None if id == NodeId::ROOT => node_name(self.tree, id),
            None => phrase("verbatim").with("text", self.tree.name(id)),
        }
    }

    /// Why a node's remaining moves were cut.
    fn cut(&self, id: NodeId) -> Phrase {
        let skipped: Vec<_> =
            self.tree.children(id).filter(|&child| self.tree.is_cut(child)).collect();
        let window = skipped.first().map_or(Window::FULL, |&it| self.tree.node(it).window());
        self.with_window(phrase("step-cut"), id, window)
            .with("sign", self.tree.options().ties.sign())
            .with("level", Role::of(self.tree.turn(id).opponent()).label())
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
        let (tree, Step { node: id, .. }) = (self.tree, self.tree.steps()[step]);
        let sentence = match tree.obstacle() {
            Some(obstacle) if step + 1 == tree.steps().len() => return obstacle.phrase(),
            _ if tree.algorithm() == Algorithm::Mcts => self.round(step),
            _ => self.descent(step),
        };
        let odds = tree.odds(id).map(|odds| self.notation(id).odds(odds));
        sentence
            .nest("cell", self.name(id))
            .with("score", self.score(id, id))
            .with("odds", odds.unwrap_or_default())
    }

    fn descent(&self, step: usize) -> Phrase {
        let (tree, Step { kind, node: id, .. }) = (self.tree, self.tree.steps()[step]);
        let (node, mover, parent) =
            (tree.node(id), tree.turn(id), tree.node(id).parent().unwrap_or(id));
        let (prunes, is_negamax) =
            (tree.algorithm() == Algorithm::AlphaBeta, tree.options().negamax);
        let by_parent = |key| self.with_mover(phrase(key), tree.turn(parent));
        match kind {
            StepKind::Enter if id == NodeId::ROOT => {
                let kind = if tree.root().state().is_some() { "start" } else { "root" };
                let key = match tree.role(id) {
                    Role::Chance => "step-root-chance",
                    _ if is_negamax => "step-start-negamax",
                    _ if tree.level(1) == Some(Role::Chance) && kind == "start" => {
                        "step-start-expectimax"
                    }
                    role => &format!("step-{kind}-{}", role.label().to_lowercase()),
                };
                self.with_mover(phrase(key), mover)
            }
            StepKind::Enter if tree.role(parent) == Role::Chance => phrase("step-try-chance"),
            StepKind::Enter if !prunes => by_parent("step-try"),
            StepKind::Enter => {
                let key = if is_negamax { "step-try-negamax" } else { "step-try-window" };
                self.with_window(by_parent(key), id, node.window())
            }
            StepKind::Score if is_negamax => self.with_mover(phrase("step-for-mover"), mover).nest(
                "leaf",
                self.leaf(id).nest("cell", self.name(id)).with("score", self.score(id, id)),
            ),
            StepKind::Improve | StepKind::Keep | StepKind::Add => {
                let NodeState::Open { best: Some(best), window } = tree.state(parent, step) else {
                    return phrase("unfinished");
                };
                let key = match (kind, prunes, is_negamax) {
                    (StepKind::Add, ..) => "step-add",
                    (StepKind::Keep, _, false) => "step-keep",
                    (StepKind::Keep, _, true) => "step-keep-negamax",
                    (_, false, false) => "step-improve",
                    (_, false, true) => "step-improve-negamax",
                    (_, true, false) => "step-improve-window",
                    (_, true, true) => "step-improve-negamax-window",
                };
                let sentence = self.with_window(by_parent(key), parent, window);
                sentence
                    .with("best", self.notation(parent).score(best))
                    .with("negated", self.score(id, parent))
            }
            StepKind::Cut => self.cut(id),
            StepKind::Return => match tree.best_child(id) {
                _ if tree.role(id) == Role::Chance => phrase("step-return-chance"),
                Some(best) if id == NodeId::ROOT => {
                    self.with_mover(phrase("step-done"), mover).nest("choice", self.name(best))
                }
                _ if node.result().is_some_and(|(_, bound)| bound == Bound::Exact) => {
                    self.with_mover(phrase("step-return"), mover)
                }
                _ => self.with_mover(phrase("step-return-bound"), mover),
            },
            _ => self.leaf(id),
        }
    }

    /// A step of Monte Carlo tree search.
    fn round(&self, step: usize) -> Phrase {
        let (tree, Step { kind, node: id, .. }) = (self.tree, self.tree.steps()[step]);
        let (playouts, result) = (tree.playouts(step), playout_result(tree, step, self.language));
        let tally = |id| self.notation(id).tally(tree.tally(id, step));
        let sentence = match kind {
            StepKind::Enter => phrase("step-mcts-start"),
            StepKind::Select | StepKind::Expand if tree.odds(id).is_some() => {
                phrase("step-try-chance")
            }
            StepKind::Select => phrase("step-select")
                .with("working", tree.ucb_working(id, step, self.language).unwrap_or_default()),
            StepKind::Expand => phrase("step-expand"),
            StepKind::PlayOut => match playouts.last().filter(|playout| playout.length > 0) {
                Some(playout) => {
                    let names = playout.moves.iter().map(|&edge| tree.edge_name(edge));
                    let more = (playout.length > playout.moves.len()).then(|| "…".to_owned());
                    phrase("step-play-out")
                        .with("moves", names.chain(more).collect::<Vec<_>>().join(" "))
                }
                None => phrase("step-play-out-over"),
            },
            StepKind::BackUp => phrase("step-back-up").with("tally", tally(id)),
            StepKind::Return => match tree.best_child(id) {
                Some(best) => phrase("step-mcts-done")
                    .nest("choice", self.name(best))
                    .with("tally", tally(best)),
                None => phrase("step-mcts-done-chance").with("tally", tally(id)),
            },
            _ => phrase("practice-over"),
        };
        sentence
            .nest("result", result)
            .count("count", playouts.len())
            .with("side", side_name(tree, tree.counts_for(id)))
    }
}

/// The sentence for a run's current step. A pass begins and ends with one of its own.
pub fn sentence(run: &Run, view: &TreeView, language: Language) -> Phrase {
    let narrator = Narrator::new(view, language);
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
    let narrator = Narrator::new(view, cx.text.language);
    let mut moves: Vec<_> = tree.ancestry(id).filter_map(|id| tree.node(id).cell()).collect();
    moves.reverse();
    let title = match tree.vertex(id) {
        Some(_) => tree.name(id),
        None if moves.is_empty() => cx.say("node-root"),
        None => tictactree::rules::format_moves(&moves),
    };
    let level = tree.role(id).label();
    ui.label(RichText::new(format!("{title} · {level}")).font(style::strong(13.5)));
    let state = tree.state(id, view.step);
    let remark = match state {
        NodeState::Ahead => phrase("node-ahead"),
        NodeState::Pruned => {
            let cut = tree.ancestry(id).find(|&it| tree.is_cut(it));
            narrator.cut(cut.and_then(|it| tree.node(it).parent()).unwrap_or(id))
        }
        NodeState::Open { .. } => phrase("node-open"),
        NodeState::Sampled(tally) => phrase("node-tally")
            .with("tally", narrator.notation(id).tally(tally))
            .with("side", side_name(tree, tree.counts_for(id))),
        NodeState::Done { .. }
            if tree.algorithm() == Algorithm::Expectimax && tree.descendants(id) > 0 =>
        {
            phrase("node-expected")
        }
        NodeState::Done { .. } if tree.node(id).kind() == NodeKind::Repeat => narrator.recall(id),
        NodeState::Done { .. } if view.is_guess(id) => phrase("node-guess"),
        NodeState::Done { bound: Bound::Exact, .. } => phrase("node-exact"),
        NodeState::Done { .. } => phrase("node-bound"),
    };
    ui.label(cx.say(remark.with("score", narrator.score(id, id))));
    if let Some(working) = tree.ucb_working(id, view.step, cx.text.language) {
        ui.label(format!("UCB = {working}"));
    }
    if let NodeState::Open { window, .. } | NodeState::Done { window, .. } = state
        && tree.algorithm() == Algorithm::AlphaBeta
    {
        ui.label(narrator.notation(id).window(window));
    }
    if tree.vertex(id).is_some() {
        widgets::note(ui, cx, "node-edit-tip");
    } else if tree.descendants(id) > 0 && matches!(state, NodeState::Done { .. }) {
        let nodes = cx.text.number(tree.descendants(id) as u64);
        widgets::note(ui, cx, phrase("node-tip").with("nodes", nodes));
    }
}
