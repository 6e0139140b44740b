//! What floats over the board: dialogs and bubbles.

use bevy_egui::egui::{
    Align2, Area, Color32, Context, FocusDirection, Frame, Id, Margin, Modal, Order, Rect,
    ScrollArea, Ui, accesskit, vec2,
};

use super::button::{Button, Look};
use super::layout::{row, share};
use crate::app::theme::context::UiContext;

const ROOT_CLEARANCE: f32 = 50.0;
const LEAST_CORNER: f32 = 280.0;

/// Shows a dialog that holds up everything else. Returns whether Esc or a click outside closed it.
pub fn dialog(
    ui: &Ui,
    cx: &UiContext,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui),
) -> bool {
    let context = ui.ctx();
    let width = width.min(context.content_rect().width() - 40.0);
    let margin = ((context.content_rect().width() - width) / 2.0 - 8.0).min(18.0);
    let frame = Frame::window(&context.global_style()).inner_margin(margin as i8);
    let modal =
        Modal::new(Id::new(title)).frame(frame).backdrop_color(Color32::from_black_alpha(90));
    let shown = modal.show(context, |ui| {
        ui.set_width(width);
        // A scroll bar keeps clear of the buttons beside it.
        ui.spacing_mut().scroll.floating_allocated_width = 10.0;
        take_focus(ui, Id::new(title));
        ui.heading(cx.say(title));
        ui.add_space(4.0);
        content(ui);
    });
    shown.should_close()
}

/// Gives the keyboard's focus to a dialog's first control, in the first pass in which it is drawn.
fn take_focus(ui: &Ui, dialog: Id) {
    if ui.is_sizing_pass() {
        return;
    }
    let now = ui.ctx().cumulative_pass_nr();
    let last = ui.data_mut(|data| data.get_temp_mut_or_default::<Option<u64>>(dialog).replace(now));
    if last.is_none_or(|last| last + 1 < now) {
        ui.memory_mut(|memory| {
            memory.stop_text_input();
            memory.move_focus(FocusDirection::Next);
        });
    }
}

/// The part of a dialog that scrolls if the window is too low for it.
pub fn dialog_list<Output>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> Output) -> Output {
    let height = dialog_list_height(ui);
    let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    list.auto_shrink([false, true]).show(ui, content).inner
}

/// A dialog's two buttons. Returns whether the offer was accepted, once one is pressed.
pub fn decline_or_accept(ui: &mut Ui, cx: &UiContext, decline: &str, accept: &str) -> Option<bool> {
    ui.add_space(8.0);
    row(ui, |ui| {
        let half = share(ui, 2);
        let declined =
            Button::plain(cx, "", cx.say(decline), cx.say("close-tip")).width(half).pressed(ui);
        let accepted = Button::new(cx, "", accept).look(Look::Primary).width(half).pressed(ui);
        (declined || accepted).then_some(accepted)
    })
}

pub fn close_button(ui: &mut Ui, cx: &UiContext) -> bool {
    ui.add_space(6.0);
    Button::new(cx, "", "close").width(ui.available_width()).pressed(ui)
}

/// The height that a dialog's list may take.
pub fn dialog_list_height(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - 170.0).min(620.0)
}

/// Stacks bubbles over the board, and notes what they cover.
pub struct Bubbles {
    context: Context,
    pub room: Rect,
    next_top: f32,
    pub covered: Vec<Rect>,
}

/// Where a bubble goes, and whether it takes clicks.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    /// What the bubble speaks of. It goes to the bottom rather than cover this.
    pub keep_clear: Option<Rect>,
    pub lets_clicks_through: bool,
}

impl Bubbles {
    /// The first bubble has its upper edge at `top`.
    pub fn new(context: &Context, room: Rect, top: f32) -> Self {
        Self { context: context.clone(), room, next_top: top, covered: Vec::new() }
    }

    /// Moves the bubbles into the left corner, which a tree leaves empty, if that is wide enough.
    pub fn keep_off_middle(&mut self) {
        let corner = self.room.with_max_x(self.room.center().x - ROOT_CLEARANCE);
        if corner.width() >= LEAST_CORNER {
            self.room = corner;
        }
    }

    pub fn show(
        &mut self,
        cx: &UiContext,
        id: Id,
        placement: Placement,
        content: impl FnOnce(&mut Ui),
    ) {
        let is_in_the_way = placement.keep_clear.is_some_and(|it| it.top() < self.next_top + 70.0)
            && self.next_top < self.room.bottom();
        let (pivot, at) = match is_in_the_way {
            true => (Align2::CENTER_BOTTOM, self.room.center_bottom() - vec2(0.0, 8.0)),
            false => (Align2::CENTER_TOP, [self.room.center().x, self.next_top].into()),
        };
        let area = Area::new(id)
            .order(Order::Middle)
            .pivot(pivot)
            .fixed_pos(at)
            .interactable(!placement.lets_clicks_through)
            .fade_in(!cx.settings.reduced_motion);
        let shown = area.show(&self.context, |ui| {
            ui.set_max_width((self.room.width() - 24.0).min(520.0));
            let frame = Frame::popup(ui.style()).inner_margin(Margin::symmetric(12, 6));
            frame.show(ui, |ui| ui.horizontal(content));
        });
        let response = shown.response;
        self.context.accesskit_node_builder(response.id, |it| it.set_live(accesskit::Live::Polite));
        if !is_in_the_way {
            self.next_top = response.rect.bottom() + 6.0;
        }
        if !placement.lets_clicks_through {
            self.covered.push(response.rect);
        }
    }
}
