//! Controls that pick a value.

use bevy_egui::egui::{
    Align2, Color32, ComboBox, Pos2, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

use tictactree::Rules;

use super::button::{Button, Look, focus_ring};
use super::layout::{row, share};
use super::text::{fitted_label, fitted_text};
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::names;
use crate::app::theme::style::{self, CONTROL_HEIGHT};

/// A row of choices, each with its label and tooltip. Returns the one that was picked.
pub fn segments<Choice: PartialEq + Copy>(
    ui: &mut Ui,
    cx: &UiContext,
    current: Choice,
    choices: &[(Choice, String, String)],
) -> Option<Choice> {
    row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let (width, mut picked) = (share(ui, choices.len()), None);
        for (choice, label, tip) in choices {
            let look = if *choice == current { Look::Selected } else { Look::Plain };
            if Button::plain(cx, "", label.clone(), tip.clone()).look(look).width(width).pressed(ui)
            {
                picked = Some(*choice);
            }
        }
        picked
    })
}

/// A choice whose label and tooltip are the messages `key` and `key`-tip.
pub fn choice<Choice>(cx: &UiContext, choice: Choice, key: &str) -> (Choice, String, String) {
    (choice, cx.say(key), cx.say(format!("{key}-tip")))
}

/// The sign that a control opens a list.
pub fn caret(ui: &Ui, centre: Pos2, ink: Color32) {
    ui.painter().text(centre, Align2::CENTER_CENTER, icon::CARET_DOWN, style::icons(14.0), ink);
}

/// A drop-down list that fills the row. `tip` is also its name.
pub fn menu<Choice: PartialEq>(
    ui: &mut Ui,
    tip: &str,
    shown: String,
    current: &Choice,
    choices: impl Iterator<Item = (Choice, String)>,
) -> Option<Choice> {
    let mut picked = None;
    ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
    let list = ComboBox::from_id_salt(tip)
        .selected_text(shown.clone())
        .width(ui.available_width())
        .truncate()
        .icon(|ui, rect, visuals, _| caret(ui, rect.center(), visuals.text_color()));
    let response = list.show_ui(ui, |ui| {
        // The click that opens it also raises its dialog, which may then cover it.
        ui.ctx().move_to_top(ui.layer_id());
        ui.spacing_mut().item_spacing.y = 1.0;
        for (choice, label) in choices {
            if ui.selectable_label(choice == *current, label).clicked() {
                picked = Some(choice);
                // A pick by keyboard would otherwise leave the list open.
                ui.close();
            }
        }
    });
    let describe = || WidgetInfo {
        current_text_value: Some(shown.clone()),
        ..WidgetInfo::labeled(WidgetType::ComboBox, true, tip)
    };
    response.response.on_hover_text(tip).widget_info(describe);
    picked
}

/// A labelled switch that fills the row. Returns whether it was flipped.
pub fn switch(ui: &mut Ui, cx: &UiContext, key: &str, tip: String, on: bool) -> bool {
    let label = cx.say(key);
    let palette = &cx.palette;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, on, &label));
    let track =
        Rect::from_center_size(pos2(rect.right() - 18.0, rect.center().y), vec2(34.0, 19.0));
    let slid = if cx.settings.reduced_motion {
        f32::from(on)
    } else {
        ui.ctx().animate_bool(response.id, on)
    };
    fitted_label(ui, cx, rect.with_max_x(track.left() - 6.0), &label);
    ui.painter().rect_filled(track, 10, palette.grid.lerp_to_gamma(palette.accent, slid));
    ui.painter().circle_filled(
        track.left_center() + vec2(9.5 + 15.0 * slid, 0.0),
        7.0,
        if on { palette.on_accent } else { palette.muted },
    );
    focus_ring(ui, cx, &response);
    response.on_hover_text(tip).clicked()
}

/// A number between a minus and a plus. Returns the step that was asked for.
pub fn stepper(
    ui: &mut Ui,
    cx: &UiContext,
    key: &str,
    value: &str,
    can: [bool; 2],
) -> Option<isize> {
    row(ui, |ui| {
        let (label, tip) = (cx.say(key), cx.say(format!("{key}-tip")));
        let text = ui
            .allocate_exact_size(vec2(ui.available_width() - 132.0, CONTROL_HEIGHT), Sense::hover())
            .1;
        fitted_label(ui, cx, text.rect, &label);
        text.on_hover_text(tip);
        let step = |ui: &mut Ui, icon, way: &str, enabled| {
            Button::plain(cx, icon, String::new(), format!("{label}: {}", cx.say(way)))
                .width(30.0)
                .enabled(enabled)
                .pressed(ui)
        };
        let less = step(ui, icon::MINUS, "less", can[0]);
        let shown = ui.allocate_exact_size(vec2(54.0, CONTROL_HEIGHT), Sense::hover()).1;
        shown.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, format!("{label}: {value}"))
        });
        fitted_text(ui, shown.rect, value, 13.5, cx.palette.text);
        let more = step(ui, icon::PLUS, "more", can[1]);
        (less != more).then_some(if more { 1 } else { -1 })
    })
}

/// A stepper through `values`, which rise. Returns the value that is chosen now.
pub fn steps_through(ui: &mut Ui, cx: &UiContext, key: &str, values: &[u64], current: u64) -> u64 {
    let below = values.iter().rfind(|&&value| value < current);
    let above = values.iter().find(|&&value| value > current);
    let step = stepper(ui, cx, key, &current.to_string(), [below.is_some(), above.is_some()]);
    step.and_then(|step| if step < 0 { below } else { above }).copied().unwrap_or(current)
}

/// A drop-down list of the rules of k in a row for the board of `rules`.
pub fn rule_menu(ui: &mut Ui, cx: &UiContext, rules: Rules) -> Option<Rules> {
    let choices = names::rules_in_a_row(rules).map(|(rules, name)| (rules, cx.say(name)));
    menu(ui, &cx.say("which-rule"), cx.say(names::rule_name(rules.rule())), &rules, choices)
}

/// The same as buttons, three to a row.
pub fn rule_buttons(ui: &mut Ui, cx: &UiContext, rules: Rules) -> Option<Rules> {
    let choice = |(rules, name)| (rules, cx.say(name), cx.say(names::rule(rules)));
    let choices: Vec<_> = names::rules_in_a_row(rules).map(choice).collect();
    choices.chunks(3).fold(None, |picked, row| segments(ui, cx, rules, row).or(picked))
}

/// A stepper for a depth limit, with "no limit" above the deepest. Returns the new limit.
pub fn depth_stepper(
    ui: &mut Ui,
    cx: &UiContext,
    depth: Option<usize>,
    deepest: usize,
) -> Option<Option<usize>> {
    let shown = depth.map_or("∞".into(), |depth| depth.to_string());
    let step = stepper(ui, cx, "depth", &shown, [depth != Some(1), depth.is_some()])?;
    Some(
        Some(depth.unwrap_or(deepest + 1).saturating_add_signed(step).max(1))
            .filter(|&depth| step < 0 || depth <= deepest),
    )
}
