//! The dialog that shows a diagram beside its options.

use std::sync::Arc;

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::{
    Color32, ColorImage, Id, Rect, Sense, Slider, TextureHandle, TextureOptions, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};
use tictactree::render::{Diagram, DiagramLook};

use super::diagram::{DiagramRequest, Drawing, Subject};
use crate::app::theme::context::UiContext;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Field, Look, choice};

const LONGEST_CAPTION: usize = 120;
const LOOKS: [(DiagramLook, &str); 3] = [
    (DiagramLook::Clean, "diagram-look-clean"),
    (DiagramLook::Paper, "diagram-look-paper"),
    (DiagramLook::Stones, "diagram-look-wood"),
];

/// A picture, and its copy on the graphics card.
type Texture = Option<(Arc<ColorImage>, TextureHandle)>;

pub fn show(
    InMut(ui): InMut<Ui>,
    cx: UiContext,
    drawing: Res<Drawing>,
    mut texture: Local<Texture>,
) {
    let picture = drawing.picture.as_ref().map(|(_, picture)| picture).filter(|it| it.width() > 0);
    texture.take_if(|(loaded, _)| !picture.is_some_and(|picture| Arc::ptr_eq(picture, loaded)));
    let Some(subject) = &drawing.subject else { return };
    if let Some(picture) = picture.filter(|_| texture.is_none()) {
        let handle = ui.ctx().load_texture("diagram", Arc::clone(picture), TextureOptions::LINEAR);
        *texture = Some((Arc::clone(picture), handle));
    }
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, &cx, "diagram-title", 660.0, |ui| {
        widgets::dialog_list(ui, |ui| {
            widgets::two_columns(
                ui,
                |ui| preview(ui, &cx, &texture),
                |ui| {
                    let changed = options(ui, &cx, subject);
                    if changed != subject.diagram {
                        cx.send(DiagramRequest::Change(changed));
                    }
                    actions(ui, &cx, &drawing, subject);
                },
            )
        });
        is_closed = widgets::close_button(ui, &cx);
    });
    if is_closed || is_dismissed {
        cx.send(DiagramRequest::Close);
    }
}

fn preview(ui: &mut Ui, cx: &UiContext, texture: &Texture) {
    let (room, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ui.available_width()), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, cx.say("diagram-title")));
    ui.painter().rect_filled(room, 8, cx.palette.control);
    if let Some((_, texture)) = texture {
        let size = texture.size_vec2() * (room.shrink(8.0).size() / texture.size_vec2()).min_elem();
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(
            texture.id(),
            Rect::from_center_size(room.center(), size),
            whole,
            Color32::WHITE,
        );
    }
}

fn options(ui: &mut Ui, cx: &UiContext, Subject { game, diagram }: &Subject) -> Diagram {
    let mut changed = diagram.clone();
    let looks = LOOKS
        .into_iter()
        .filter(|&(look, _)| look != DiagramLook::Stones || game.rules().rule().is_in_a_row());
    let looks: Vec<_> = looks.map(|(look, key)| choice(cx, look, key)).collect();
    changed.look = widgets::segments(ui, cx, diagram.look, &looks).unwrap_or(diagram.look);
    let caption = Field::new(cx, Id::new("caption"), cx.say("diagram-caption"), &diagram.caption);
    changed.caption = caption.longest(LONGEST_CAPTION).line(ui).unwrap_or(changed.caption);
    changed.is_cropped ^=
        widgets::switch(ui, cx, "diagram-crop", cx.say("diagram-crop-tip"), diagram.is_cropped);
    if game.rules().rule() == tictactree::Rule::Renju {
        changed.shows_fouls ^= widgets::switch(
            ui,
            cx,
            "diagram-fouls",
            cx.say("diagram-fouls-tip"),
            diagram.shows_fouls,
        );
    }
    let moves = game.number_of(game.node_after(usize::MAX));
    if moves == 0 {
        return changed;
    }
    if widgets::switch(
        ui,
        cx,
        "move-numbers",
        cx.say("diagram-numbers-tip"),
        diagram.numbered_from.is_some(),
    ) {
        changed.numbered_from = diagram.numbered_from.xor(Some(1));
    }
    let slider = |ui: &mut Ui, key: &str, number: &mut usize, least| {
        ui.spacing_mut().slider_width = ui.available_width() - 150.0;
        ui.add(Slider::new(number, least..=moves).text(cx.say(key)))
            .on_hover_text(cx.say(format!("{key}-tip")));
    };
    let mut first = changed.numbered_from.unwrap_or(1);
    ui.add_enabled_ui(changed.numbered_from.is_some(), |ui| {
        slider(ui, "diagram-from", &mut first, 1)
    });
    changed.numbered_from = changed.numbered_from.and(Some(first));
    slider(ui, "diagram-to", changed.last.get_or_insert(moves), 0);
    changed
}

fn actions(ui: &mut Ui, cx: &UiContext, drawing: &Drawing, subject: &Subject) {
    ui.add_space(2.0);
    let half = widgets::share(ui, 2);
    widgets::row(ui, |ui| {
        Button::new(cx, icon::COPY, "copy-picture")
            .enabled(drawing.current_picture().is_some())
            .width(half)
            .sends(ui, DiagramRequest::CopyPicture);
        Button::new(cx, icon::COPY, "copy-text").width(half).sends(ui, DiagramRequest::CopyText);
    });
    widgets::row(ui, |ui| {
        Button::new(cx, icon::FLOPPY_DISK, "save-picture")
            .look(Look::Primary)
            .width(half)
            .sends(ui, DiagramRequest::SavePicture);
        Button::new(cx, icon::FILM_STRIP, "save-animation")
            .enabled(subject.diagram.last > Some(0))
            .width(half)
            .sends(ui, DiagramRequest::SaveAnimation);
    });
}
