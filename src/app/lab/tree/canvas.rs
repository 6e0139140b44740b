//! A tree on the screen: steering the camera, and clicks on its nodes.

use bevy_egui::egui::{Align2, Id, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType};
use tictactree::textbook::tree::NodeId;

use super::camera::{Camera, CameraMove, Frame};
use super::drawing::{Drawing, Target};
use super::narration;
use super::state::{Side, TreeRequest};
use super::view::TreeView;
use crate::app::lab::context::Lab;
use crate::app::lab::subject::state::SubjectRequest;
use crate::app::services::phrase::phrase;
use crate::app::theme::style;

/// On a projector, labels are this much larger.
const PROJECTED_EMPHASIS: f32 = 1.35;

pub struct Canvas<'a> {
    pub view: &'a TreeView,
    pub rect: Rect,
    pub camera: &'a mut Camera,
    pub moves: &'a [CameraMove],
    /// The node that is marked as the current one, if that is not where the search stands.
    pub focus: Option<NodeId>,
}

impl Canvas<'_> {
    /// Draws the tree, and returns what the pointer is on.
    pub fn show(self, ui: &mut Ui, lab: &Lab, id: Id) -> (Response, Option<Target>) {
        let Self { view, rect, camera, moves, focus } = self;
        let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, lab.say("page-tree-tip")));
        let emphasis = if lab.is_large() { PROJECTED_EMPHASIS } else { 1.0 };
        let (frame, now) =
            (Frame { view, canvas: rect, emphasis, asked: focus }, ui.input(|input| input.time));
        let clicked = ui.data(|data| data.get_temp(id));
        camera.update(&frame, moves, clicked, (!lab.settings.reduced_motion).then_some(now));

        let pinch =
            ui.input(|input| input.multi_touch()).filter(|_| response.is_pointer_button_down_on());
        let shift = pinch.map_or(response.drag_delta(), |pinch| pinch.translation_delta);
        if shift != Vec2::ZERO {
            camera.pan(&frame, shift);
        }
        let factor =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
        let centre = pinch.map(|pinch| pinch.center_pos).or(response.hover_pos());
        if let Some(centre) = centre.filter(|_| factor != 1.0) {
            camera.zoom(&frame, factor, centre);
        }
        // A finger that rests while the other pinches is no tap on the node under it.
        let is_pinch = pinch.is_some() || ui.data(|data| data.get_temp(id)) == Some(true);
        let is_touched = ui.input(|input| input.any_touches());
        ui.data_mut(|data| data.insert_temp(id, is_pinch && is_touched));
        let pointer =
            response.hover_pos().or(response.interact_pointer_pos()).filter(|_| !is_pinch);
        let (lens, is_gliding) = camera.lens(&frame, now);
        if is_gliding {
            ui.ctx().request_repaint();
        }
        let pointed = Drawing::new(ui.painter_at(rect), lab, view, lens, focus).paint(pointer);
        if let Some(Target::Node(node) | Target::LeftOut(node)) =
            pointed.filter(|_| response.clicked())
        {
            ui.data_mut(|data| data.insert_temp(id, (node, view.layout.centre(node))));
        }
        (response, pointed)
    }
}

/// One of the Tree page's searches.
pub fn search(ui: &mut Ui, lab: &Lab, side: Side, rect: Rect, camera: &mut Camera) {
    let run = lab.tree.run(side);
    let Some(view) = run.view() else {
        let text = lab.say(phrase("progress").with("nodes", lab.text.number(run.nodes().0)));
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            style::plain(14.0),
            lab.palette.muted,
        );
        return;
    };
    let canvas = Canvas { view, rect, camera, moves: &lab.tree.camera_moves, focus: None };
    match canvas.show(ui, lab, Id::new(("canvas", side))) {
        (response, Some(Target::Node(id))) => {
            let opens = view.tree.descendants(id) > 0 || view.is_guess(id);
            match view.tree.vertex(id) {
                _ if !response.clicked() => {}
                Some(vertex) if view.layout.is_open(id) || !opens => {
                    lab.send(SubjectRequest::Select(vertex))
                }
                _ if opens => lab.send(TreeRequest::Open(Some((side, id)))),
                _ => {}
            }
            if response.secondary_clicked() && side == Side::First {
                lab.send(TreeRequest::Seek(
                    run.start_of(run.pass) + view.tree.node(id).first_step(),
                ));
            }
            // On a projector the pointer lies wherever it was left.
            if !lab.is_projected() {
                response.on_hover_ui_at_pointer(|ui| narration::describe(ui, lab, view, id));
            }
        }
        (response, Some(Target::LeftOut(id))) => {
            let response = response.on_hover_text_at_pointer(lab.say("left-out-tip"));
            if response.clicked() {
                lab.send(TreeRequest::Spread(side, id));
            }
        }
        _ => {}
    }
}
