//! The review's graph: X's chances above the middle, and O's below.

use bevy_egui::egui::{Mesh, Pos2, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use tictactree::game::Estimate;
use tictactree::{Mark, Review, Value};

use super::review::Reviews;
use crate::app::session::StudyRequest;
use crate::app::session::widgets::SessionView;
use crate::app::theme::{sketch, style};

pub fn show(ui: &mut Ui, view: &SessionView, reviews: &Reviews, review: &Review, height: f32) {
    let first_ply = reviews.first_ply();
    let sense = Sense::CLICK | Sense::DRAG;
    let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    let painter = ui.painter();
    let palette = &view.palette;
    let rect = frame.shrink(8.0);
    // On a side line, the pointer stays where that leaves the graded one.
    let is_aside = view.shown.game().ply() > reviews.shared;
    let shown = view.shown.game().ply().min(reviews.shared).checked_sub(first_ply);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, view.say("graph-tip")));
    // Black and white both need a ground of middle tone.
    let on_board = palette.on_board();
    let (ground, strength) =
        if palette.has_stones { (on_board.board, 0.7) } else { (palette.control, 0.4) };
    painter.rect_filled(frame, style::RADIUS + 2, ground);

    let plies = review.moves.len().max(1) as f32;
    let point = |(ply, (_, estimate)): (usize, (Value, Estimate))| {
        rect.lerp_inside(vec2(ply as f32 / plies, 1.0 - estimate.share()))
    };
    let points: Vec<Pos2> = review.prospects(Mark::X).into_iter().enumerate().map(point).collect();

    let middle = rect.center().y;
    let mut areas = Mesh::default();
    let mut shade = |from: Pos2, to: Pos2| {
        let leader = if from.y + to.y < 2.0 * middle { Mark::X } else { Mark::O };
        let (start, colour) =
            (areas.vertices.len() as u32, ground.lerp_to_gamma(on_board.mark(leader), strength));
        for corner in [from, to, pos2(to.x, middle), pos2(from.x, middle)] {
            areas.colored_vertex(corner, colour);
        }
        areas.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| start + corner));
    };
    for pair in points.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        if (from.y - middle) * (to.y - middle) < 0.0 {
            let crossing = from.lerp(to, (middle - from.y) / (to.y - from.y));
            shade(from, crossing);
            shade(crossing, to);
        } else {
            shade(from, to);
        }
    }
    painter.add(areas);
    painter.hline(rect.x_range(), middle, Stroke::new(1.0, on_board.grid));
    for (mark, corner) in [
        (Mark::X, rect.left_top() + vec2(5.0, 5.0)),
        (Mark::O, rect.left_bottom() + vec2(5.0, -5.0)),
    ] {
        sketch::piece(painter, palette, corner, 15.0, mark);
    }
    if let Some(now) = shown.and_then(|shown| points.get(shown)) {
        let ends = [pos2(now.x, frame.top() + 3.0), pos2(now.x, frame.bottom() - 3.0)];
        let stroke = Stroke::new(1.5, on_board.accent);
        match is_aside {
            true => painter.extend(Shape::dashed_line(&ends, stroke, 4.0, 3.0)),
            false => _ = painter.line_segment(ends, stroke),
        }
    }
    painter.line(points.clone(), Stroke::new(1.3, on_board.text));
    for (reviewed, &point) in review.moves.iter().zip(&points[1..]) {
        if let Some((colour, _)) = palette.flaw(reviewed.grade) {
            painter.circle(point, 3.2, colour, Stroke::new(1.0, palette.control));
        }
    }

    if let Some(pointer) = response.interact_pointer_pos() {
        let ply =
            ((pointer.x - rect.left()) / rect.width() * plies).round().clamp(0.0, plies) as usize;
        if Some(ply) != shown || is_aside {
            reviews.send_on_line(view, StudyRequest::Seek(first_ply + ply));
        }
    }
    response.on_hover_text(view.say("graph-tip"));
}
