//! Undo and redo.

use bevy::prelude::*;

/// So many steps can be undone.
const LIMIT: usize = 50;

/// A change that makes one step together with those of its kind just before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Series {
    Typing,
    Slides,
}

#[derive(Resource)]
pub struct History<State> {
    past: Vec<State>,
    undone: Vec<State>,
    series: Option<Series>,
}

impl<State> Default for History<State> {
    fn default() -> Self {
        Self { past: Vec::new(), undone: Vec::new(), series: None }
    }
}

impl<State> History<State> {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Keeps the state from `before` a change.
    pub fn record(&mut self, before: State, series: Option<Series>) {
        if std::mem::replace(&mut self.series, series) != series || series.is_none() {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(LIMIT));
        }
        self.undone.clear();
    }

    pub fn undo(&mut self, state: &mut State) {
        self.undone.extend(self.past.pop().map(|before| std::mem::replace(state, before)));
        self.series = None;
    }

    pub fn redo(&mut self, state: &mut State) {
        self.past.extend(self.undone.pop().map(|after| std::mem::replace(state, after)));
    }
}
