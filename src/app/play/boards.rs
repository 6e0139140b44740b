//! Choosing another board, and the two dialogs on the way there.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tictactree::Rules;

use crate::app::services::phrase::phrase;
use crate::app::services::stage::Stage;
use crate::app::table::{Request, Table};
use crate::app::theme::toolkit::Toolkit;
use crate::app::theme::{names, widgets};

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardDialog>().add_message::<BoardRequest>();
    app.add_systems(Update, handle_requests.in_set(Stage::Request));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum BoardRequest {
    /// Starts a game on this board. With a game in progress, it asks first.
    Change(Rules),
    Confirm(Rules),
    /// Shows this draft of a custom board.
    Customise(Rules),
    Cancel,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardDialog {
    #[default]
    Closed,
    Confirm(Rules),
    Custom(Rules),
}

fn handle_requests(
    mut requests: MessageReader<BoardRequest>,
    mut dialog: ResMut<BoardDialog>,
    table: Res<Table>,
    mut to_table: MessageWriter<Request>,
) {
    for &request in requests.read() {
        *dialog = match request {
            BoardRequest::Change(rules) if table.is_in_progress() => BoardDialog::Confirm(rules),
            BoardRequest::Change(rules) | BoardRequest::Confirm(rules) => {
                to_table.write(Request::SetRules(rules));
                BoardDialog::Closed
            }
            BoardRequest::Customise(rules) => BoardDialog::Custom(rules),
            BoardRequest::Cancel => BoardDialog::Closed,
        };
    }
}

pub fn show_dialog(InMut(ui): InMut<Ui>, kit: Toolkit, dialog: Res<BoardDialog>) {
    let buttons = |ui: &mut Ui, decline, accepted| {
        if let Some(accepts) = widgets::decline_or_accept(ui, &kit, decline, "start-game") {
            kit.send(if accepts { accepted } else { BoardRequest::Cancel });
        }
    };
    let is_dismissed = match *dialog {
        BoardDialog::Closed => false,
        BoardDialog::Confirm(rules) => widgets::dialog(ui, &kit, "change-board", 340.0, |ui| {
            ui.label(kit.say(phrase("change-board-text").nest("board", names::board(rules))));
            buttons(ui, "keep-playing", BoardRequest::Confirm(rules));
        }),
        BoardDialog::Custom(rules) => {
            widgets::dialog(ui, &kit, "custom-board-title", 320.0, |ui| {
                custom_board(ui, &kit, rules);
                buttons(ui, "cancel", BoardRequest::Change(rules));
            })
        }
    };
    if is_dismissed {
        kit.send(BoardRequest::Cancel);
    }
}

fn custom_board(ui: &mut Ui, kit: &Toolkit, rules: Rules) {
    let numbers = [rules.width(), rules.height(), rules.k()];
    let changed = |index: usize, step: isize| {
        let mut numbers = numbers;
        numbers[index] = numbers[index].saturating_add_signed(step);
        let [width, height, k] = numbers;
        // A shrinking board takes the line down with it.
        Rules::new(width, height, if index < 2 { k.min(width.max(height)) } else { k }).ok()
    };
    let mut draft = rules;
    for (index, key) in ["width", "height", "line-length"].into_iter().enumerate() {
        let can = [-1, 1].map(|step| changed(index, step).is_some());
        if let Some(stepped) = widgets::stepper(ui, kit, key, &numbers[index].to_string(), can)
            .and_then(|step| changed(index, step))
        {
            draft = stepped.with_exact(rules.is_exact());
        }
    }
    if widgets::switch(ui, kit, "exact", kit.say("exact-tip"), rules.is_exact()) {
        draft = draft.with_exact(!rules.is_exact());
    }
    widgets::note(ui, kit, names::rule(rules));
    if draft != rules {
        kit.send(BoardRequest::Customise(draft));
    }
}
