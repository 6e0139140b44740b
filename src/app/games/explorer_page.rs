//! The moves that were played in the shown position, with their counts and scores.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, pos2};
use tictactree::formats::{Continuation, GamesFromHere};
use tictactree::{Cell, Mark, Variant};

use super::explorer::{Explorer, ExplorerRequest};
use super::opening::{OPEN, OpenRequest, Opening};
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{StudyPage, Studying};
use crate::app::session::widgets::SessionView;
use crate::app::session::{Mode, StudyRequest};
use crate::app::theme::icon;
use crate::app::theme::style;
use crate::app::theme::widgets::{self, Button, choice};

pub fn show(
    InMut(ui): InMut<Ui>,
    view: SessionView,
    studying: Studying,
    explorer: Res<Explorer>,
    opening: Res<Opening>,
) {
    if studying.page() != Some(StudyPage::Games) || view.shown.mode() == Mode::Retrying {
        return;
    }
    let view = &view;
    let has_database = opening.shelved.is_some();
    let is_own = explorer.prefers_own || !has_database;
    if has_database {
        let sources = [choice(view, false, "from-database"), choice(view, true, "from-own-games")];
        widgets::segments(ui, view, is_own, &sources)
            .inspect(|&is_own| view.send(ExplorerRequest::UseOwnGames(is_own)));
    }
    let width = ui.available_width();
    let mut pointed = None;
    match &explorer.search.finding {
        Some(found) if found.moves.is_empty() => {
            widgets::note(ui, view, if is_own { "no-own-games-here" } else { "no-games-here" });
            other_rules(ui, view, found);
            if !is_own {
                Button::new(view, "", "explore-from-start")
                    .width(width)
                    .sends(ui, ExplorerRequest::FromTheStart);
            }
        }
        Some(found) => {
            let mover = view.shown.game().state().turn();
            widgets::note(
                ui,
                view,
                phrase(if is_own { "own-games-legend" } else { "games-legend" })
                    .with("mark", mover),
            );
            pointed = rows(ui, view, found);
            other_rules(ui, view, found);
            let count: usize = found.moves.iter().map(|it| it.games.len()).sum();
            let label =
                view.say(phrase("list-games").with("count", view.text.number(count as u64)));
            Button::plain(view, icon::LIST_MAGNIFYING_GLASS, label, view.say("list-games-tip"))
                .width(width)
                .sends(ui, ExplorerRequest::List);
        }
        None => widgets::note(ui, view, "reading-file"),
    }
    if !has_database {
        Button::shortcut(view, icon::DATABASE, "open-database", OPEN)
            .width(width)
            .sends(ui, OpenRequest::Choose);
    }
    if pointed != explorer.pointed {
        view.send(ExplorerRequest::Point(pointed));
    }
}

fn other_rules(ui: &mut Ui, view: &SessionView, found: &GamesFromHere) {
    // Otherwise the rule's own menu says so.
    if found.is_rule_assumed && !view.shown.game().is_rule_assumed() {
        widgets::note(ui, view, "games-rule-assumed");
    }
    if found.under_other_rules > 0 {
        widgets::note(
            ui,
            view,
            phrase("under-other-rules")
                .with("count", view.text.number(found.under_other_rules as u64)),
        );
    }
}

/// Returns the move that the pointer or the keyboard is on.
fn rows(ui: &mut Ui, view: &SessionView, found: &GamesFromHere) -> Option<Cell> {
    let mut pointed = None;
    let id = ("continuations", view.shown.game().cursor());
    widgets::short_list(ui, id, found.moves.len(), |ui| {
        for it in &found.moves {
            let played = it.cell.map_or_else(|| view.say("games-end"), |cell| cell.to_string());
            let count = view.text.number(it.games.len() as u64);
            let [wins, draws, losses] = [it.standing.wins, it.standing.draws, it.standing.losses]
                .map(|it| view.text.number(it.into()));
            let name = phrase("continuation").with("move", &played).with("count", &count);
            let name =
                view.say(name.with("wins", wins).with("draws", draws).with("losses", losses));
            let response = widgets::list_row(ui, view, &name);
            paint(ui, view, response.rect, [played, count], it);
            pointed = pointed.or(it.cell.filter(|_| response.hovered() || response.has_focus()));
            if response.clicked() {
                it.cell.inspect(|&cell| {
                    view.send(StudyRequest::Explore(vec![cell], view.shown.revision()))
                });
            }
        }
    });
    pointed
}

/// The bar shows the mover's wins, draws and losses, and the figure its score.
fn paint(
    ui: &Ui,
    view: &SessionView,
    rect: Rect,
    [played, count]: [String; 2],
    Continuation { standing, .. }: &Continuation,
) {
    let (painter, palette) = (ui.painter(), &view.palette);
    let at = |offset: f32| pos2(rect.left() + offset, rect.center().y);
    painter.text(at(6.0), Align2::LEFT_CENTER, played, style::strong(13.0), palette.text);
    painter.text(at(100.0), Align2::RIGHT_CENTER, count, style::plain(12.5), palette.muted);
    let [wins, draws, losses] =
        [standing.wins, standing.draws, standing.losses].map(|count| count as f32);
    let total = wins + draws + losses;
    if total == 0.0 {
        return;
    }
    let score = format!("{:.0}%", 100.0 * (wins + draws / 2.0) / total);
    painter.text(
        at(rect.width() - 6.0),
        Align2::RIGHT_CENTER,
        score,
        style::plain(12.5),
        palette.text,
    );
    let mover = view.shown.game().state().turn();
    let bar = Rect::from_x_y_ranges(
        rect.left() + 110.0..=rect.right() - 48.0,
        rect.y_range().shrink(7.0),
    );
    let colour = |mark: Mark| palette.on_board().mark(mark);
    let mut left = bar.left();
    for (count, fill) in
        [(wins, colour(mover)), (draws, Color32::GRAY), (losses, colour(mover.opponent()))]
    {
        let right = left + bar.width() * count / total;
        painter.rect_filled(bar.with_min_x(left).with_max_x(right), 0, fill);
        left = right;
    }
    painter.rect_stroke(bar, 1, Stroke::new(1.0, Color32::GRAY), StrokeKind::Outside);
}
