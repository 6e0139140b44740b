//! The list of the shown position's branches.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use tictactree::book::Branch;
use tictactree::rules::format_moves;
use tictactree::{Move, Value};

use super::state::Place;
use crate::app::services::phrase::phrase;
use crate::app::session::StudyRequest;
use crate::app::session::widgets::SessionView;
use crate::app::study::line::{Worth, paint_badge};
use crate::app::theme::widgets;
use crate::app::theme::{icon, names, style};

pub fn line_text(view: &SessionView, moves: &[Move]) -> String {
    moves.iter().map(|&it| view.say(names::played(it))).collect::<Vec<_>>().join(" ")
}

pub fn show(ui: &mut Ui, view: &SessionView, Place { entry, moves, .. }: &Place) {
    let best = entry.branches.first().and_then(|it| it.verdict).map(|it| it.value);
    widgets::short_list(ui, ("branches", moves), usize::MAX, |ui| {
        for branch in &entry.branches {
            let response = widgets::list_row(ui, view, &describe(view, branch));
            if ui.is_rect_visible(response.rect) {
                paint(ui, view, response.rect, branch, best == Some(Value::Loss));
            }
            if response.clicked() {
                view.send(StudyRequest::Follow([&moves[..], &[branch.played]].concat()));
            }
        }
    });
}

fn describe(view: &SessionView, branch: &Branch) -> String {
    let verdict = branch.verdict.map(|it| match Worth::from(it) {
        proven @ Worth::Proven(..) => phrase("proven").nest("value", proven.words()),
        estimate => {
            phrase("branch-estimate").nest("worth", estimate.words()).count("depth", it.depth)
        }
    });
    let parts = [
        Some(names::played(branch.played)),
        verdict,
        (!branch.label.is_empty()).then(|| phrase("branch-label").with("text", &branch.label)),
        (!branch.same.is_empty())
            .then(|| phrase("same-as").with("cells", format_moves(&branch.same))),
        branch.transposes.then(|| phrase("branch-transposes")),
        (!branch.is_written).then(|| phrase("branch-analysed")),
        (!branch.comment.is_empty())
            .then(|| phrase("verbatim").with("text", format!("{:.300}", branch.comment))),
    ];
    parts.into_iter().flatten().map(|it| view.say(it)).collect::<Vec<_>>().join("\n")
}

/// A file's label is in quotes, and apart from our badge.
fn paint(ui: &Ui, view: &SessionView, rect: Rect, branch: &Branch, all_lose: bool) {
    let (painter, palette) = (ui.painter(), &view.palette);
    let at = |offset: f32| pos2(rect.left() + offset, rect.center().y);
    let font = if branch.is_written { style::strong(13.0) } else { style::plain(13.0) };
    painter.text(
        at(6.0),
        Align2::LEFT_CENTER,
        view.say(names::played(branch.played)),
        font,
        palette.text,
    );
    if let Some(verdict) = branch.verdict {
        let colour = if all_lose { Value::Draw } else { verdict.value };
        paint_badge(
            painter,
            palette,
            Rect::from_center_size(at(66.0), vec2(46.0, 20.0)),
            verdict.into(),
            colour,
        );
    }
    let label = (!branch.label.is_empty()).then(|| format!("“{}” ", branch.label));
    let text = label.unwrap_or_default() + branch.comment.lines().next().unwrap_or_default();
    let room = rect.with_min_x(rect.left() + 96.0).with_max_x(rect.right() - 36.0);
    widgets::clipped_text(ui, room, text, 12.0, palette.muted);
    let signs = [(branch.transposes, icon::ARROWS_DOWN_UP), (branch.continues, icon::CARET_RIGHT)];
    let signs: String =
        signs.into_iter().filter_map(|(is_due, sign)| is_due.then_some(sign)).collect();
    painter.text(
        at(rect.width() - 6.0),
        Align2::RIGHT_CENTER,
        signs,
        style::icons(13.0),
        palette.muted,
    );
}
