//! A board of any size, under a rule that allows one.

use bevy_egui::egui::Ui;
use tictactree::{Rule, Rules};

use crate::app::theme::catalogue::Preset;
use crate::app::theme::context::UiContext;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, choice};

pub fn draft_from(rules: Rules) -> Rules {
    if rules.rule().has_fixed_board() { Preset::Four.rules() } else { rules }
}

/// Returns the draft as the controls have changed it.
pub fn edit(ui: &mut Ui, cx: &UiContext, rules: Rules) -> Rules {
    let numbers = [rules.width(), rules.height(), rules.k()];
    let changed = |index: usize, step: isize| {
        let mut numbers = numbers;
        numbers[index] = numbers[index].saturating_add_signed(step);
        let [width, height, k] = numbers;
        // A shrinking board takes the line down with it.
        let k = if index < 2 { k.min(width.max(height)) } else { k };
        Rules::new(width, height, k).and_then(|board| board.with_rule(rules.rule())).ok()
    };
    let kind = if rules.rule().is_in_a_row() { Rule::Freestyle } else { rules.rule() };
    let kinds = [
        choice(cx, Rule::Freestyle, "kind-in-a-row"),
        choice(cx, Rule::Gravity, "kind-gravity"),
        choice(cx, Rule::Misere, "kind-misere"),
    ];
    let mut draft =
        widgets::segments(ui, cx, kind, &kinds).and_then(|rule| rules.with_rule(rule).ok());
    for (index, key) in ["width", "height", "line-length"].into_iter().enumerate() {
        let can = [-1, 1].map(|step| changed(index, step).is_some());
        let step = widgets::stepper(ui, cx, key, &numbers[index].to_string(), can);
        draft = step.and_then(|step| changed(index, step)).or(draft);
    }
    if kind == Rule::Freestyle {
        draft = widgets::rule_menu(ui, cx, rules).or(draft);
    }
    widgets::note(ui, cx, names::rule(rules));
    draft.unwrap_or(rules)
}
