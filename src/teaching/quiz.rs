//! "What happens next?" at each point where the search has a choice.

use std::collections::BTreeSet;

use super::practice::{Practice, node_name, playout_result, side_name};
use crate::search::textbook::tree::{NodeId, NodeKind, NodeState, Role, Step, StepKind};
use crate::search::textbook::{Odds, Score, Tally, Window};
use crate::support::language::{Language, Phrase, phrase};

/// A selection is asked among so many moves at most.
const MOST_CHOICES: usize = 4;

/// Something that the search might do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prediction {
    /// Goes on to this move.
    Visit(NodeId),
    /// Skips its other moves.
    Cut,
    /// Enters the next node with this alpha and beta.
    Pass(Window),
    /// Takes the score that has just come back as its best.
    Take(Score),
    /// Keeps this earlier score as its best.
    Keep(Score),
    /// Returns this score.
    Return(Score),
    /// Has this tally once the playout is counted.
    Count(Tally),
}

/// A point at which the student says what the search does next.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The index of the step that is asked about.
    pub step: usize,
    /// The node that decides.
    pub node: NodeId,
    /// At least two, in an order that does not tell which is right.
    pub choices: Vec<Prediction>,
    /// The one of them that the search does.
    pub right: Prediction,
}

impl Practice {
    /// All questions, in the order of the search.
    pub fn questions(&self) -> Vec<Question> {
        let steps = 1..self.tree.steps().len();
        let asked = steps
            .flat_map(|step| {
                [self.cut_question(step), self.number_question(step), self.round_question(step)]
            })
            .flatten();
        asked.filter(|question| question.choices.len() > 1).collect()
    }

    /// Whether a node tries its next move.
    fn cut_question(&self, step: usize) -> Option<Question> {
        let Step { kind, node: id, .. } = self.tree.steps()[step];
        let (node, next) = match kind {
            StepKind::Enter => (self.tree.node(id).parent()?, id),
            StepKind::Cut => (id, self.tree.children(id).find(|&child| self.tree.is_cut(child))?),
            _ => return None,
        };
        let choices = vec![Prediction::Visit(next), Prediction::Cut];
        let right = choices[usize::from(kind == StepKind::Cut)];
        let is_first = self.tree.children(node).next() == Some(next);
        (self.prunes() && !is_first).then_some(Question { step, node, choices, right })
    }

    /// Which numbers go down or come back.
    fn number_question(&self, step: usize) -> Option<Question> {
        let Step { kind, node: id, .. } = self.tree.steps()[step];
        let node = self.tree.node(id);
        let (decider, choices, right) = match kind {
            StepKind::Enter if node.kind() == NodeKind::Branch && self.prunes() => {
                let (parent, passed) = (node.parent()?, node.window());
                // The usual slips: the parent's first window, a fresh one, and the wrong side moved.
                let (Window { alpha, beta }, full) = (passed, Window::FULL);
                let crossed = Window {
                    alpha: if beta == full.beta { full.alpha } else { beta },
                    beta: if alpha == full.alpha { full.beta } else { alpha },
                };
                let mut windows = vec![passed, self.tree.node(parent).window(), Window::FULL];
                let slip = if self.tree.options().negamax { -passed } else { crossed };
                windows.extend((passed != Window::FULL).then_some(slip));
                windows.sort_by_key(|window| (window.alpha, window.beta));
                windows.dedup();
                let choices = windows.into_iter().map(Prediction::Pass).collect();
                (parent, choices, Prediction::Pass(passed))
            }
            StepKind::Improve | StepKind::Keep => {
                let (parent, (score, _)) = node.parent().zip(node.result())?;
                let NodeState::Open { best: Some(best), .. } = self.tree.state(parent, step - 1)
                else {
                    return None;
                };
                let choices = vec![Prediction::Take(score), Prediction::Keep(best)];
                let right = choices[usize::from(kind == StepKind::Keep)];
                (parent, if score == best { Vec::new() } else { choices }, right)
            }
            StepKind::Return if self.tree.role(id) == Role::Chance => {
                let scores: Vec<_> = self
                    .tree
                    .children(id)
                    .filter_map(|it| Some(self.tree.node(it).result()?.0))
                    .collect();
                // The usual slips: an average without the odds, and the best or the worst outcome.
                let even = Odds::new(1, scores.len() as u32);
                let mean = scores.iter().fold(Score::DRAW, |sum, &it| sum.plus_share(even, it));
                let (right, ends) =
                    (node.result()?.0, [scores.iter().min()?, scores.iter().max()?]);
                let mut choices = BTreeSet::from([right, mean, *ends[0], *ends[1]]);
                choices.retain(|&it| it == right || it.to_string() != right.to_string());
                (
                    id,
                    choices.into_iter().map(Prediction::Return).collect(),
                    Prediction::Return(right),
                )
            }
            // The others' returns follow from the answers so far.
            StepKind::Return if id == NodeId::ROOT => {
                let results = self.tree.children(id).filter_map(|it| self.tree.node(it).result());
                let scores: BTreeSet<Score> = results.map(|(score, _)| score).collect();
                let choices = scores.into_iter().map(Prediction::Return).collect();
                (id, choices, Prediction::Return(node.result()?.0))
            }
            _ => return None,
        };
        Some(Question { step, node: decider, choices, right })
    }

    /// Which move a Monte Carlo search selects, or how it counts a playout.
    fn round_question(&self, step: usize) -> Option<Question> {
        let (tree, Step { kind, node: id }) = (&self.tree, self.tree.steps()[step]);
        let (node, choices, right) = match kind {
            StepKind::Select => {
                let (parent, ucb) = (tree.node(id).parent()?, tree.ucb(id, step)?);
                let is_clearly_lower =
                    |&it: &NodeId| tree.ucb(it, step).is_some_and(|it| it + 0.01 < ucb);
                let mut moves: Vec<_> =
                    tree.children(parent).filter(is_clearly_lower).take(MOST_CHOICES - 1).collect();
                moves.push(id);
                moves.sort();
                (parent, moves.into_iter().map(Prediction::Visit).collect(), Prediction::Visit(id))
            }
            StepKind::BackUp => {
                let node = tree.node(id).parent().filter(|&it| it != NodeId::ROOT).unwrap_or(id);
                let (before, right) = (tree.tally(node, step - 1), tree.tally(node, step));
                let tallies = [0.0, 0.5, 1.0].map(|share| before.plus(share));
                let choices = tallies.into_iter().filter(|_| tallies.contains(&right));
                (node, choices.map(Prediction::Count).collect(), Prediction::Count(right))
            }
            _ => return None,
        };
        Some(Question { step, node, choices, right })
    }

    /// The question in words.
    pub fn ask(&self, question: &Question, language: Language) -> Phrase {
        let subject = self.tree.steps()[question.step].node;
        let notation = self.tree.notation(subject, language);
        let score = self.tree.node(subject).result().map(|it| notation.bounded(it));
        let key = match question.right {
            Prediction::Count(_) => "ask-count",
            Prediction::Visit(_) if self.samples() => "ask-select",
            Prediction::Visit(_) | Prediction::Cut => "ask-go-on",
            Prediction::Pass(_) => "ask-window",
            Prediction::Take(_) | Prediction::Keep(_) => "ask-weigh",
            Prediction::Return(_) if self.tree.role(question.node) == Role::Chance => {
                "ask-return-chance"
            }
            Prediction::Return(_) => "ask-return",
        };
        phrase(key)
            .nest("node", node_name(&self.tree, question.node))
            .nest("child", node_name(&self.tree, subject))
            .with("score", score.unwrap_or_default())
            .with("side", side_name(&self.tree, self.tree.counts_for(question.node)))
            .nest("result", playout_result(&self.tree, question.step, language))
    }

    /// A choice in words.
    pub fn describe(
        &self,
        question: &Question,
        prediction: Prediction,
        language: Language,
    ) -> Phrase {
        let notation = self.tree.notation(question.node, language);
        let with_score = |key: &str, score| phrase(key).with("score", notation.score(score));
        match prediction {
            Prediction::Visit(id) if self.samples() => {
                phrase("verbatim").with("text", self.tree.name(id))
            }
            Prediction::Visit(id) => phrase("predict-visit").with("move", self.tree.name(id)),
            Prediction::Cut => phrase("predict-cut"),
            Prediction::Count(tally) => phrase("verbatim").with("text", notation.tally(tally)),
            Prediction::Pass(window) => {
                let child = self.tree.notation(self.tree.steps()[question.step].node, language);
                phrase("verbatim").with("text", child.window(window))
            }
            Prediction::Take(score) => with_score("predict-take", score),
            Prediction::Keep(score) => with_score("predict-keep", score),
            Prediction::Return(score) => with_score("predict-return", score),
        }
    }
}
