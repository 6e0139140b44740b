//! Keeps a set-up that was left unfinished, for the next start.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::{Cell, Mark, Rule, Rules};

use super::draft::Draft;
use super::state::Editor;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{AsText, Disk, Keyed, StoredList, stored_list_plugin};

pub fn plugin(app: &mut App) {
    app.add_plugins(stored_list_plugin::<StoredDraft>).add_systems(Startup, restore);
    app.add_systems(Update, store.in_set(Stage::Present));
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct StoredDraft {
    board: String,
    rule: AsText<Rule>,
    marks: Vec<(AsText<Cell>, Mark)>,
    turn: Mark,
}

impl Keyed for StoredDraft {
    const LIST: &str = "editor";

    fn has_key_of(&self, _: &Self) -> bool {
        true
    }

    fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }
}

fn restore(stored: Res<StoredList<StoredDraft>>, mut editor: ResMut<Editor>) {
    editor.left = stored.entries().last().and_then(|StoredDraft { board, rule, marks, turn }| {
        let rules = Rules::parse(board, rule.0).ok()?;
        let marks = marks.iter().map(|&(cell, mark)| (cell.0, mark));
        Some(Draft::new(rules, marks.filter(|it| rules.contains(it.0)).collect(), Some(*turn)))
    });
}

fn store(editor: Res<Editor>, mut stored: ResMut<StoredList<StoredDraft>>, disk: Res<Disk>) {
    let draft = editor.unfinished().unwrap_or(&editor.draft);
    let marks = draft.marks.iter().filter(|_| editor.unfinished().is_some());
    let entry = StoredDraft {
        board: draft.rules.to_string(),
        rule: AsText(draft.rules.rule()),
        marks: marks.map(|&(cell, mark)| (AsText(cell), mark)).collect(),
        turn: draft.turn(),
    };
    stored.put(entry, &disk);
}
