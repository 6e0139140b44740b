//! "What happens next?", question by question.

use serde::{Deserialize, Serialize};
use tictactree::support::Language;
use tictactree::teaching::{Practice, Prediction, Question, node_name, side_name};
use tictactree::textbook::Algorithm;
use tictactree::textbook::tree::Role;

use crate::app::lab::tree::narration::Narrator;
use crate::app::lab::tree::view::TreeView;
use crate::app::services::phrase::{Phrase, phrase};

/// What a quiz is resumed from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuizProgress {
    /// The index of each answer among its question's choices.
    pub choices: Vec<usize>,
    /// The index of the question that is shown.
    question: usize,
}

pub struct Quiz {
    pub view: TreeView,
    pub questions: Vec<Question>,
    /// The index of the question that is asked; past the last once the quiz is over.
    pub current: usize,
    /// What was answered to it.
    pub answer: Option<Prediction>,
    pub right_answers: usize,
    choices: Vec<usize>,
}

impl Quiz {
    pub fn new(practice: &Practice, progress: Option<&QuizProgress>) -> Self {
        let view = TreeView::new(practice.tree.clone(), false);
        let mut quiz = Self {
            view,
            questions: practice.questions(),
            current: 0,
            answer: None,
            right_answers: 0,
            choices: Vec::new(),
        };
        quiz.show_step();
        let Some(QuizProgress { choices, question }) = progress else { return quiz };
        for &choice in choices {
            quiz.choose(choice);
            if quiz.answer.is_none() || quiz.current == *question {
                break;
            }
            quiz.go_on();
        }
        quiz
    }

    pub fn progress(&self) -> QuizProgress {
        QuizProgress { choices: self.choices.clone(), question: self.current }
    }

    pub fn question(&self) -> Option<&Question> {
        self.questions.get(self.current)
    }

    /// The step that is asked about stays ahead until all questions on it have been answered.
    fn show_step(&mut self) {
        let open = self.questions.get(self.current + usize::from(self.answer.is_some()));
        // Once its last outcome is added, a chance node's sum is the answer.
        let is_sum = |it: &Question| {
            matches!(it.right, Prediction::Return(_))
                && self.view.tree.role(it.node) == Role::Chance
        };
        let last_known = open.map_or(usize::MAX, |it| it.step - 1 - usize::from(is_sum(it)));
        self.view
            .seek(self.question().map_or(usize::MAX, |question| question.step.min(last_known)));
    }

    /// Takes the choice with this index, once.
    pub fn choose(&mut self, choice: usize) {
        let Some(question) = self.question().filter(|_| self.answer.is_none()) else { return };
        let Some(&answer) = question.choices.get(choice) else { return };
        self.right_answers += usize::from(answer == question.right);
        self.answer = Some(answer);
        self.choices.push(choice);
        self.show_step();
    }

    pub fn go_on(&mut self) {
        self.current += usize::from(self.answer.take().is_some());
        self.show_step();
    }

    /// Why the right answer is right.
    pub fn reason(&self, question: &Question, language: Language) -> Phrase {
        let tree = &self.view.tree;
        let next = match question.right {
            Prediction::Visit(next) if tree.algorithm() != Algorithm::Mcts => next,
            Prediction::Count(tally) => {
                let side = side_name(tree, tree.counts_for(question.node));
                let reason = phrase("reason-count").nest("node", node_name(tree, question.node));
                return reason
                    .with("side", side)
                    .with("tally", tree.root().notation(language).tally(tally));
            }
            _ => return Narrator::new(&self.view, language).step(question.step),
        };
        let [alpha, beta] = tree.notation(question.node, language).ends(tree.node(next).window());
        phrase("reason-go-on")
            .with("alpha", alpha)
            .with("beta", beta)
            .with("sign", tree.options().ties.sign())
    }
}
