//! The invitation as a link, a code and a QR picture.

use std::io::Write;

use bevy::prelude::*;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    self, Color32, Label, RichText, Sense, Shape, Ui, WidgetInfo, WidgetType, vec2,
};
use qrcodegen::{QrCode, QrCodeEcc};
use tictactree::formats::Link;
use tictactree::friend::{Peer, Side};

use super::words::conditions;
use crate::app::services::clipboard::ClipboardRequest;
use crate::app::services::stage::Stage;
use crate::app::services::storage::Disk;
use crate::app::session::Live;
use crate::app::session::widgets::SessionView;
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{icon, names};

/// The blank modules that a reader needs around the picture.
const QUIET_ZONE: i32 = 4;
const LARGEST_PICTURE: f32 = 300.0;
/// What the rest of the dialog takes of its height.
const ROOM_FOR_TEXT: f32 = 150.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_message::<ShowInvitation>().add_dialog(show);
    app.add_systems(Update, follow.in_set(Stage::Follow));
    app.add_systems(Last, print.run_if(resource_exists::<PrintInvitation>));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct ShowInvitation(pub bool);

/// While this exists, the next invitation goes to the standard output.
#[derive(Resource)]
pub struct PrintInvitation;

#[derive(Resource, Default)]
struct Shown {
    is_open: bool,
    ready: Option<(Link, Option<QrCode>)>,
}

/// The host of a game that nobody has joined yet.
fn inviter(live: &Live) -> Option<&Peer> {
    live.friend()?.peer().filter(|peer| peer.route().side == Side::Host && !peer.has_met())
}

fn follow(mut asked: MessageReader<ShowInvitation>, mut shown: ResMut<Shown>, live: Res<Live>) {
    let inviter = inviter(&live).filter(|peer| !peer.presence().is_final());
    shown.is_open = asked.read().last().map_or(shown.is_open, |asked| asked.0) && inviter.is_some();
    if !live.is_changed() {
        return;
    }
    let link = inviter.and_then(Peer::invitation).and_then(|it| it.to_link().ok());
    if link.as_ref() != shown.ready.as_ref().map(|(link, _)| link) {
        let picture = |link: &Link| QrCode::encode_text(&link.to_string(), QrCodeEcc::Low).ok();
        shown.ready = link.map(|link| (link.clone(), picture(&link)));
    }
}

/// It follows the autosave, so that the invitation outlasts a kill.
fn print(shown: Res<Shown>, disk: Res<Disk>, mut commands: Commands) {
    if let Some((link, _)) = &shown.ready {
        let line = format!("{link}\n");
        disk.queue(move |_| _ = std::io::stdout().write_all(line.as_bytes()));
        commands.remove_resource::<PrintInvitation>();
    }
}

fn show(InMut(ui): InMut<Ui>, view: SessionView, shown: Res<Shown>) {
    let Some(peer) = inviter(view.live()).filter(|_| shown.is_open) else { return };
    let (view, terms) = (&view, peer.shared().terms());
    let mut is_closed = false;
    let is_dismissed = widgets::dialog(ui, view, "invitation", 340.0, |ui| {
        let side = (widgets::dialog_list_height(ui) - ROOM_FOR_TEXT).clamp(160.0, LARGEST_PICTURE);
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            let texts =
                shown.ready.as_ref().map(|(link, _)| [link.to_string(), link.code().into()]);
            let buttons = [("copy-invitation", Look::Primary), ("copy-code", Look::Plain)];
            for ((key, look), text) in buttons.into_iter().zip(texts.unwrap_or_default()) {
                let button =
                    Button::new(view, icon::COPY, key).look(look).enabled(!text.is_empty());
                button
                    .width(half)
                    .sends(ui, ClipboardRequest::Write { text, news: "copied-invitation" });
            }
        });
        widgets::dialog_list(ui, |ui| {
            let text = match &shown.ready {
                None => "invitation-coming",
                Some(_) if peer.is_relay_down() => "relay-is-down",
                Some(_) => "invitation-text",
            };
            ui.add(Label::new(RichText::new(view.say(text)).size(13.0)).wrap());
            picture(ui, view, shown.ready.as_ref().and_then(|(_, code)| code.as_ref()), side);
            let game = view.say(names::game(terms.rules));
            let terms = format!("{game} · {}", conditions(view, terms, Side::Host));
            ui.add(Label::new(RichText::new(terms).small().color(view.palette.muted)).wrap());
        });
        is_closed = widgets::close_button(ui, view);
    });
    if is_dismissed || is_closed {
        view.send(ShowInvitation(false));
    }
}

/// Black on white in any theme, and with whole pixels to a module, or a camera may not read it.
fn picture(ui: &mut Ui, view: &SessionView, code: Option<&QrCode>, side: f32) {
    let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
    let Some(code) = code else { return };
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Image, true, view.say("invitation-picture"))
    });
    let (pixels, modules) = (ui.pixels_per_point(), (code.size() + 2 * QUIET_ZONE) as f32);
    let module = (room.size().min_elem() * pixels / modules).floor().max(1.0) / pixels;
    let corner =
        (room.center() - egui::Vec2::splat(module * modules / 2.0)).round_to_pixels(pixels);
    let square = |x: i32, y: i32, side: f32| {
        egui::Rect::from_min_size(
            corner + module * vec2(x as f32, y as f32),
            egui::Vec2::splat(side * module),
        )
    };
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(square(0, 0, modules), Color32::WHITE);
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    for (x, y) in places.filter(|&(x, y)| code.get_module(x, y)) {
        mesh.add_colored_rect(square(x + QUIET_ZONE, y + QUIET_ZONE, 1.0), Color32::BLACK);
    }
    ui.painter().add(Shape::mesh(mesh));
}
