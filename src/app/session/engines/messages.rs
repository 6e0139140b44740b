//! The last lines that engines have printed.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use tictactree::game::EngineName;

const KEPT_LINES: usize = 200;
const KEPT_SYMBOLS: usize = 300;

#[derive(Resource, Clone, Default)]
pub struct EngineMessages(Arc<Mutex<VecDeque<(EngineName, String)>>>);

impl EngineMessages {
    /// It wakes no frame, so a flood costs the window nothing.
    pub(super) fn listener(&self, name: EngineName) -> impl Fn(&str) + Send + Sync + use<> {
        let shared = Arc::clone(&self.0);
        move |line| {
            let line = line.chars().take(KEPT_SYMBOLS).collect();
            let mut lines = shared.lock().unwrap_or_else(PoisonError::into_inner);
            if lines.len() == KEPT_LINES {
                lines.pop_front();
            }
            lines.push_back((name, line));
        }
    }

    pub fn clear(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// The oldest first.
    pub fn lines(&self) -> Vec<(EngineName, String)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}
