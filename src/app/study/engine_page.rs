//! The engine's page: its switch, and its best lines.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Rect, Sense, Ui, vec2};
use tictactree::analysis::Analysis;
use tictactree::rules::format_moves;
use tictactree::{Value, Variant};

use super::answer::{Answering, ToggleAnswers};
use super::engine::{ANALYSE, Aim, Analysing, EngineRequest, LINE_COUNTS};
use super::line::{Line, Worth, paint_badge};
use super::opinion::{self, Consulting};
use super::values::{VALUES, toggle_values};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::settings::is_gomoku;
use crate::app::session::StudyRequest;
use crate::app::session::engines::Engines;
use crate::app::session::widgets::{SessionView, controls, status};
use crate::app::theme::icon;
use crate::app::theme::style;
use crate::app::theme::widgets::{self, Button, Look, choice};

const LINE_HEIGHT: f32 = 38.0;
/// More lines than this get one row each.
const ROOMY_LINES: usize = 5;
const LOW_LINE_HEIGHT: f32 = 26.0;
/// An even move is asked for only in an opening.
const OPENING_STONES: usize = 5;
const BADGE_WIDTH: f32 = 46.0;

#[derive(SystemParam)]
pub struct EnginePage<'w> {
    analysing: Res<'w, Analysing>,
    answering: Res<'w, Answering>,
    consulting: Res<'w, Consulting>,
    engines: Res<'w, Engines>,
}

pub fn show(
    ui: &mut Ui,
    view: &SessionView,
    EnginePage { analysing, answering, consulting, engines }: &EnginePage,
) {
    if widgets::switch(ui, view, "analysis", controls::tip_for_help(view, ANALYSE), analysing.is_on)
    {
        view.send(EngineRequest::Toggle);
    }
    aims(ui, view, analysing);
    let mut pointed = None;
    if analysing.is_on {
        widgets::note(ui, view, state_of(view, analysing));
        ui.scope(|ui| pointed = lines(ui, view, analysing));
        opinion::show(ui, view, consulting, engines);
        let is_decided = matches!(analysing.value(), Value::Win | Value::Loss);
        if is_decided
            && widgets::switch(
                ui,
                view,
                "answer-defences",
                view.say("answer-defences-tip"),
                !answering.is_off,
            )
        {
            view.send(ToggleAnswers);
        }
    } else {
        if widgets::switch(
            ui,
            view,
            "move-values",
            controls::tip_for_help(view, VALUES),
            view.settings.move_values,
        ) {
            view.send(toggle_values());
        }
        if view.settings.move_values {
            widgets::note(ui, view, "move-values-legend");
        }
    }
    if pointed != analysing.pointed {
        view.send(EngineRequest::Point(pointed));
    }
}

fn aims(ui: &mut Ui, view: &SessionView, analysing: &Analysing) {
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let is_chosen = |aim| analysing.is_on && analysing.aim == aim;
        for count in LINE_COUNTS {
            let tip = view.say(phrase("lines-tip").count("count", count));
            Button::plain(view, "", count.to_string(), tip)
                .selected(is_chosen(Aim::Lines(count)))
                .width(27.0)
                .sends(ui, EngineRequest::Start(Aim::Lines(count)));
        }
        ui.add_space(4.0);
        Button::new(view, icon::SEAL_CHECK, "prove")
            .selected(is_chosen(Aim::Proof))
            .width(ui.available_width())
            .sends(ui, EngineRequest::Start(Aim::Proof));
    });
    let state = view.shown.game().state();
    if is_gomoku(state.rules()) && state.marks().count() <= OPENING_STONES {
        let evens = [
            choice(view, Aim::Even(false), "even-move"),
            choice(view, Aim::Even(true), "even-pair"),
        ];
        let current = if analysing.is_on { analysing.aim } else { Aim::Proof };
        widgets::segments(ui, view, current, &evens)
            .inspect(|&aim| view.send(EngineRequest::Start(aim)));
    }
}

/// Whose chances the lines give, and how far the search has come.
fn state_of(view: &SessionView, analysing: &Analysing) -> Phrase {
    let state = view.shown.game().state();
    let search = &analysing.search;
    let detail = match (&search.job, &search.finding, analysing.value()) {
        _ if state.result().is_some() => return status::title(&view.shown),
        _ if view.shown.live.computer_to_move().is_some() => phrase("analysis-waits"),
        (Some(job), _, _) if analysing.aim == Aim::Proof => {
            phrase("proving").with("nodes", view.text.number(job.control.nodes()))
        }
        (None, _, Value::Unknown) if analysing.aim == Aim::Proof => phrase("not-proven"),
        (None, Some(_), value) if value != Value::Unknown => {
            phrase("proven").nest("value", Worth::Proven(value, None).words())
        }
        (_, Some(_), _) if matches!(analysing.aim, Aim::Even(_)) => phrase("most-even"),
        (_, Some(found), _) => {
            let Analysis { depth, nodes, elapsed, .. } = found.analysis;
            let thousands = nodes as f64 / elapsed.as_secs_f64().max(1e-6) / 1000.0;
            phrase("analysis-depth")
                .count("depth", depth)
                .with("speed", view.text.number(thousands as u64))
        }
        _ => phrase("retry-checking"),
    };
    phrase("analysis-state")
        .nest("turn", phrase("mark-to-move").with("mark", state.turn()))
        .nest("detail", detail)
}

/// Returns the rank of the line that the pointer or the keyboard is on.
fn lines(ui: &mut Ui, view: &SessionView, analysing: &Analysing) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 2.0;
    let wanted =
        if let Aim::Lines(count) = analysing.aim { count } else { analysing.lines().len().max(1) };
    let size = vec2(
        ui.available_width(),
        if wanted > ROOMY_LINES { LOW_LINE_HEIGHT } else { LINE_HEIGHT },
    );
    let analysis = analysing.search.finding.as_ref().map(|found| &found.analysis);
    let mut pointed = None;
    // Every line keeps its room, so that nothing jumps while the engine starts on a new position.
    for rank in 0..wanted {
        let Some(line) = analysing.lines().get(rank) else {
            ui.allocate_exact_size(size, Sense::hover());
            continue;
        };
        let moves = format_moves(&line.cells);
        let name = format!("{}: {moves}", view.say(line.worth.words()));
        let (response, _) = widgets::surface(ui, view, size, Look::Plain, &name);
        paint(ui, view, response.rect, line, line.colour_among(analysing.lines()));
        pointed = pointed.or((response.hovered() || response.has_focus()).then_some(rank));
        let same = analysis.and_then(|it| it.distinct().nth(rank)).filter(|it| !it.same.is_empty());
        let same =
            same.map(|it| view.say(phrase("same-as").with("cells", format_moves(&it.same))) + "\n");
        if response
            .on_hover_text(format!("{name}\n{}{}", same.unwrap_or_default(), view.say("line-tip")))
            .clicked()
        {
            view.send(StudyRequest::Explore(line.cells.clone(), view.shown.revision()));
        }
    }
    pointed
}

fn paint(ui: &Ui, view: &SessionView, rect: Rect, line: &Line, colour: Value) {
    let (painter, palette) = (ui.painter(), &view.palette);
    let badge = Rect::from_center_size(
        rect.left_center() + vec2(6.0 + BADGE_WIDTH / 2.0, 0.0),
        vec2(BADGE_WIDTH, (rect.height() - 6.0).min(24.0)),
    );
    paint_badge(painter, palette, badge, line.worth, colour);
    let mut job = LayoutJob::default();
    job.append(
        &line.cell().to_string(),
        0.0,
        TextFormat::simple(style::strong(12.5), palette.text),
    );
    job.append(
        &format_moves(&line.cells[1..]),
        5.0,
        TextFormat::simple(style::plain(12.5), palette.muted),
    );
    (job.wrap.max_width, job.wrap.max_rows) =
        (rect.right() - badge.right() - 14.0, if rect.height() < LINE_HEIGHT { 1 } else { 2 });
    let moves = painter.layout_job(job);
    painter.galley(badge.right_center() + vec2(8.0, -moves.size().y / 2.0), moves, palette.text);
}
