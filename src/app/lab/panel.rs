//! Puts the lab's pages together: the side panel, the room beside it, and the dialogs.

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::Ui;

use super::context::Lab;
use super::homework::marking::{Marking, MarkingRequest};
use super::homework::state::{HomeworkRequest, Setting};
use super::lessons::state::LessonRequest;
use super::page::{OpenPage, Page, ShowPage};
use super::projector::{PROJECT, ProjectorRequest};
use super::sharing::{Finding, ShareRequest};
use super::subject::state::{Kind, SubjectRequest};
use super::tree::camera::Camera;
use super::{clicker, homework, lessons, practice, timing, tree};
use crate::app::services::storage::EXPORT;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, choice};

pub fn body(InMut(ui): InMut<Ui>, lab: Lab) {
    let pages = [
        (Page::Tree, "page-tree"),
        (Page::Practice, "page-practice"),
        (Page::Timing, "page-timing"),
    ];
    let pages = pages.map(|(page, key)| choice(&lab, page, key));
    if let Some(page) = widgets::segments(ui, &lab, lab.page(), &pages) {
        lab.send(ShowPage(page));
    }
    if !lab.is_low() {
        ui.separator();
    }
    if let Some(task) = lab.graded() {
        return practice::graded_page::panel(ui, &lab, task);
    }
    match lab.page() {
        _ if lab.is_withheld() => {
            widgets::note(ui, &lab, "help-is-off");
            if lab.page() != Page::Timing {
                let other = Button::new(&lab, icon::TREE_STRUCTURE, "use-abstract-tree");
                other
                    .width(ui.available_width())
                    .sends(ui, SubjectRequest::SetKind(Kind::Abstract));
            }
        }
        Page::Tree => tree::panel::show(ui, &lab),
        Page::Practice => practice::panel::show(ui, &lab),
        Page::Timing => timing::panel::show(ui, &lab),
    }
}

pub fn footer(InMut(ui): InMut<Ui>, lab: Lab) {
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let icons = if lab.page() == Page::Tree { 3.0 } else { 2.0 };
        let rest = ui.available_width() - 34.0 * icons;
        let half = |key| Button::new(&lab, "", key).width((rest - 4.0) / 2.0);
        if lab.graded().is_some() {
            ui.add_space(rest + 4.0);
        } else if lab.page() == Page::Practice {
            half("homework").sends(ui, HomeworkRequest::Open);
            half("mark-answers").sends(ui, MarkingRequest::Show(true));
        } else {
            half("paper").sends(ui, LessonRequest::OpenPaper);
            half("lessons").sends(ui, LessonRequest::Browse(true));
        }
        widgets::share_button(ui, &lab, 30.0);
        Button::icon(&lab, icon::PRESENTATION, PROJECT)
            .width(30.0)
            .sends(ui, ProjectorRequest::Toggle);
        if lab.page() == Page::Tree {
            Button::plain(
                &lab,
                icon::EXPORT,
                String::new(),
                lab.tip_with_keys("export-tree", EXPORT.stroke),
            )
            .enabled(lab.tree.first.view().is_some())
            .width(30.0)
            .sends(ui, ShareRequest::Choose(Finding::Tree));
        }
    });
}

#[derive(Default)]
pub struct Cameras {
    searches: [Camera; 2],
    quiz: Camera,
}

pub fn canvas(InMut(ui): InMut<Ui>, lab: Lab, mut cameras: Local<Cameras>) {
    if lab.page() != Page::Practice {
        lessons::strip::show(ui, &lab);
    }
    if lab.is_projected() {
        clicker::show(ui, &lab, ui.available_rect_before_wrap());
    }
    if let Some(task) = lab.graded() {
        return practice::graded_page::stage(ui, &lab, task);
    }
    match lab.page() {
        _ if lab.is_withheld() => {}
        Page::Tree => tree::stage::show(ui, &lab, &mut cameras.searches),
        Page::Practice => practice::stage::show(ui, &lab, &mut cameras.quiz),
        Page::Timing => timing::panel::page(ui, &lab),
    }
}

pub fn dialogs(
    InMut(ui): InMut<Ui>,
    lab: Lab,
    setting: Res<Setting>,
    marking: Res<Marking>,
    open: OpenPage,
) {
    if open.get().is_none() || lab.is_withheld() {
        return;
    }
    tree::guess::show(ui, &lab);
    lessons::dialog::show(ui, &lab);
    homework::dialog::show(ui, &lab, &setting);
    homework::marking_dialog::show(ui, &lab, &marking);
}
