//! The drill's part of the Book page.

use bevy_egui::egui::{Label, RichText, Ui};
use tictactree::{Mark, Value, Variant};

use super::drill::{Drill, DrillRequest, Drilling, Phase};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::widgets::SessionView;
use crate::app::study::line::Line;
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{icon, names};

pub fn show(ui: &mut Ui, view: &SessionView, drilling: &Drilling) {
    let repeat = |ui: &mut Ui| {
        if !drilling.due.is_empty() {
            let label = view.say(phrase("drill-repeat").count("count", drilling.due.len()));
            Button::plain(view, icon::ARROWS_CLOCKWISE, label, view.say("drill-repeat-tip"))
                .width(ui.available_width())
                .sends(ui, DrillRequest::Repeat);
        }
    };
    let Some(drill) = &drilling.drill else {
        widgets::note(ui, view, "drill-intro");
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            for mark in Mark::BOTH {
                let label = view.say(phrase("drill-as").with("mark", mark));
                Button::plain(view, icon::TARGET, label, view.say("drill-as-tip"))
                    .width(half)
                    .sends(ui, DrillRequest::Start(mark));
            }
        });
        return repeat(ui);
    };
    widgets::card(ui, view.palette.accent_wash, |ui| {
        ui.set_min_height(52.0);
        let text =
            view.say(names::sentences(words(view, drill, drilling.refutation.finding.as_ref())));
        ui.add(Label::new(RichText::new(text).size(13.0)).wrap());
    });
    let [right, missed] = drill.score;
    widgets::note(ui, view, phrase("drill-score").count("right", right).count("missed", missed));
    widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        let (key, request, look) = match drill.phase {
            Phase::Asking => ("drill-again", DrillRequest::Again, Look::Plain),
            Phase::Done => ("drill-again", DrillRequest::Again, Look::Primary),
            _ => ("drill-return", DrillRequest::Return, Look::Primary),
        };
        Button::new(view, "", key).look(look).width(half).sends(ui, request);
        Button::new(view, icon::STOP, "drill-stop").width(half).sends(ui, DrillRequest::Stop);
    });
    if drill.phase == Phase::Done {
        repeat(ui);
    }
}

fn words(view: &SessionView, drill: &Drill, refutation: Option<&Line>) -> Vec<Phrase> {
    let (played, answers) = match &drill.phase {
        Phase::Away => return vec![phrase("drill-away")],
        Phase::Asking => return vec![phrase("drill-asks").with("mark", drill.side)],
        Phase::Done => return vec![phrase("drill-done")],
        Phase::Wrong(played, answers) => (played, answers),
    };
    let answers: Vec<String> =
        answers.iter().map(|it| view.say(names::played(it.played))).collect();
    let slip = phrase("drill-wrong")
        .nest("move", names::played(*played))
        .with("answers", answers.join(", "));
    let reply = refutation.map(|line| {
        phrase(if line.worth.value() == Value::Win { "drill-refuted" } else { "drill-reply" })
            .with("mark", view.shown.game().state().turn())
            .with("cell", line.cell())
            .nest("worth", line.worth.words())
    });
    [slip].into_iter().chain(reply).collect()
}
