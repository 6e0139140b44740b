//! The questions that hold up everything else.

use bevy_egui::egui::{
    Color32, Context, Frame, Grid, Id, Label, Modal, RichText, ScrollArea, Ui, vec2,
};
use tictactree::Rules;

use super::browser::Browser;
use super::model::Model;
use super::widgets::{self, Button, LIST_ENTRY_HEIGHT, Look};
use super::{names, style};
use crate::app::action::Action;
use crate::app::screen::Dialog;
use crate::app::session::Source;
use crate::app::shortcuts::{Shortcut, Stroke};
use crate::app::words::phrase;

pub fn show(context: &Context, model: &Model, browser: &mut Browser) {
    browser.follow(model);
    let modal = |title: &str, width: f32, content: &mut dyn FnMut(&mut Ui)| {
        let frame = Frame::window(&context.global_style()).inner_margin(18);
        let shown = Modal::new(Id::new(title))
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(90))
            .show(context, |ui| {
                ui.set_width(width.min(context.content_rect().width() - 60.0));
                ui.heading(model.say(title));
                ui.add_space(4.0);
                content(ui);
            });
        if shown.should_close() {
            model.send(Action::Ask(None));
        }
    };
    match &model.screen.dialog {
        &Some(Dialog::ChangeRules(rules)) => modal("change-board", 340.0, &mut |ui| {
            ui.label(model.say(phrase("change-board-text").nest("board", names::board(rules))));
            buttons(ui, model, "keep-playing", "start-game", Action::SetRules(rules));
        }),
        &Some(Dialog::CustomBoard(rules)) => {
            modal("custom-board-title", 320.0, &mut |ui| custom_board(ui, model, rules))
        }
        Some(Dialog::PickGame(source)) => {
            modal("pick-game", 380.0, &mut |ui| pick_game(ui, model, source))
        }
        Some(Dialog::Help) => modal("shortcuts", 520.0, &mut |ui| help(ui, model)),
        Some(Dialog::Open) => modal("browse-open", 560.0, &mut |ui| browser.show(ui, model)),
        Some(Dialog::Save(_)) => modal("browse-save", 560.0, &mut |ui| browser.show(ui, model)),
        None => {}
    }
}

fn buttons(ui: &mut Ui, model: &Model, decline: &str, accept: &str, action: Action) {
    ui.add_space(8.0);
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        Button::plain(model, "", model.say(decline), model.say("close-tip"))
            .width(half)
            .sends(ui, Action::Ask(None));
        Button::new(model, "", accept).look(Look::Primary).width(half).sends(ui, action);
    });
}

fn close(ui: &mut Ui, model: &Model) {
    ui.add_space(6.0);
    Button::new(model, "", "close").width(ui.available_width()).sends(ui, Action::Ask(None));
}

/// The height that a dialog's list may take.
pub fn list_height(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - 170.0).min(620.0)
}

fn custom_board(ui: &mut Ui, model: &Model, rules: Rules) {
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
        if let Some(stepped) = widgets::stepper(ui, model, key, &numbers[index].to_string(), can)
            .and_then(|step| changed(index, step))
        {
            draft = stepped.with_exact(rules.is_exact());
        }
    }
    if widgets::switch(ui, model, "exact", model.say("exact-tip"), rules.is_exact()) {
        draft = draft.with_exact(!rules.is_exact());
    }
    widgets::note(ui, model, names::rule(rules));
    if draft != rules {
        model.send(Action::Ask(Some(Dialog::CustomBoard(draft))));
    }
    buttons(ui, model, "cancel", "start-game", Action::AskForRules(rules));
}

fn pick_game(ui: &mut Ui, model: &Model, source: &Source) {
    let height = list_height(ui);
    let list = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height.min(52.0 * source.records.len() as f32));
    list.show_rows(ui, LIST_ENTRY_HEIGHT, source.records.len(), |ui, visible| {
        for index in visible {
            let (record, game) = (&source.records[index], source.records[index].game());
            let title = record.title().map_or_else(
                || model.say(phrase("untitled").count("number", index + 1)),
                |title| format!("{}. {title}", index + 1),
            );
            let detail = format!(
                "{} · {}",
                model.say(names::board(game.rules())),
                model.say(phrase("moves-count").count("count", game.ply()))
            );
            let verdict =
                (model.say(names::outcome(game.position().outcome())), model.palette.muted);
            if widgets::list_entry(ui, model, title, detail, verdict)
                .on_hover_text(model.say("reopen-tip"))
                .clicked()
            {
                model.send(Action::Load(Source { index, ..source.clone() }));
            }
        }
    });
    close(ui, model);
}

fn help(ui: &mut Ui, model: &Model) {
    let tabs = format!("{}…6", Stroke::Command('1').label());
    let space = model.say("key-space");
    let general = [
        ("← ↑ → ↓".into(), "keys-cursor"),
        (format!("Enter, {space}"), "keys-place"),
        ("1…5".into(), "keys-level"),
        (tabs, "keys-tabs"),
        ("Tab, Esc".into(), "keys-focus"),
        ("← →".into(), "keys-step"),
        (format!("{space}, Enter, + −"), "keys-tree"),
    ];
    let shortcuts =
        Shortcut::ALL.iter().map(|shortcut| (shortcut.stroke().label(), shortcut.description()));
    let height = list_height(ui);
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            let scroll = ui.input(|input| {
                input.num_presses(bevy_egui::egui::Key::PageUp) as f32
                    - input.num_presses(bevy_egui::egui::Key::PageDown) as f32
            });
            ui.scroll_with_delta(vec2(0.0, 0.8 * height * scroll));
            Grid::new("keys").num_columns(2).spacing(vec2(16.0, 5.0)).min_row_height(18.0).show(
                ui,
                |ui| {
                    for (keys, description) in general.into_iter().chain(shortcuts) {
                        ui.label(
                            RichText::new(keys)
                                .font(style::strong(12.5))
                                .color(model.palette.accent),
                        );
                        ui.add(Label::new(model.say(description)).wrap());
                        ui.end_row();
                    }
                },
            );
        });
    close(ui, model);
}
