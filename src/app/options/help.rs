//! The sheet that lists every shortcut.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, Key, Label, RichText, ScrollArea, Ui, vec2};

use crate::app::services::shortcuts::{BindShortcut, Bindings, Shortcut};
use crate::app::services::stage::Stage;
use crate::app::services::stroke::{Key as StrokeKey, Stroke};
use crate::app::theme::context::UiContext;
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::{style, widgets};

pub const HELP: Shortcut = Shortcut::new(Stroke::named(KeyCode::F1), "do-help");

pub fn plugin(app: &mut App) {
    app.init_resource::<HelpSheet>().add_message::<ShowHelp>().bind(HELP, ShowHelp(true));
    app.add_dialog(show_sheet).add_systems(Update, open_or_close.in_set(Stage::Request));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct ShowHelp(pub bool);

#[derive(Resource, Default)]
pub struct HelpSheet {
    is_open: bool,
}

fn open_or_close(mut requests: MessageReader<ShowHelp>, mut sheet: ResMut<HelpSheet>) {
    if let Some(&ShowHelp(is_open)) = requests.read().last() {
        sheet.is_open = is_open;
    }
}

/// Each description, with all the strokes that have it.
fn entries(bindings: &Bindings) -> Vec<(&'static str, Vec<Stroke>)> {
    let mut entries: Vec<(&str, Vec<Stroke>)> = Vec::new();
    for Shortcut { stroke, description, .. } in bindings.shortcuts() {
        let Some(description) = description else { continue };
        match entries.iter_mut().find(|(known, _)| *known == description) {
            Some((_, strokes)) if strokes.contains(&stroke) => {}
            Some((_, strokes)) => strokes.push(stroke),
            None => entries.push((description, vec![stroke])),
        }
    }
    // The keys for the board come first, and then the commands.
    entries.sort_by_key(|(description, _)| !description.starts_with("keys-"));
    entries
}

fn keys(cx: &UiContext, strokes: &[Stroke]) -> String {
    match *strokes {
        [first, .., Stroke { key: StrokeKey::Symbol(last @ '0'..='9'), .. }] => {
            format!("{}…{last}", cx.keys(first))
        }
        _ => strokes.iter().map(|&stroke| cx.keys(stroke)).collect::<Vec<_>>().join("  "),
    }
}

fn show_sheet(InMut(ui): InMut<Ui>, cx: UiContext, sheet: Res<HelpSheet>, bindings: Res<Bindings>) {
    if !sheet.is_open {
        return;
    }
    let bound = entries(&bindings).into_iter().map(|(what, strokes)| (keys(&cx, &strokes), what));
    // egui handles these two itself.
    let rows = [("Tab  Esc".to_owned(), "keys-focus")].into_iter().chain(bound);
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, &cx, "shortcuts", 520.0, |ui| {
        let height = widgets::dialog_list_height(ui);
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        list.auto_shrink([false, true]).show(ui, |ui| {
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            let pages = presses(Key::PageUp) - presses(Key::PageDown);
            ui.scroll_with_delta(vec2(0.0, 0.8 * height * pages));
            let grid =
                Grid::new("keys").num_columns(2).spacing(vec2(16.0, 5.0)).min_row_height(18.0);
            grid.show(ui, |ui| {
                for (keys, description) in rows {
                    ui.label(
                        RichText::new(keys).font(style::strong(12.5)).color(cx.palette.accent),
                    );
                    ui.add(Label::new(cx.say(description)).wrap());
                    ui.end_row();
                }
            });
        });
        is_closed = widgets::close_button(ui, &cx);
    });
    if is_closed || is_dismissed {
        cx.send(ShowHelp(false));
    }
}
