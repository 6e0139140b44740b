//! Copying and pasting. Whichever feature is on screen says what is copied, and reads what is pasted.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::ColorImage;

use super::notices::Notice;
use super::queue::MessageQueue;
use super::shortcuts::{BindShortcut, Shortcut};
use super::stage::Stage;
use super::stroke::Stroke;

pub const COPY: Shortcut = Shortcut::new(Stroke::command('C'), "do-copy");
pub const PASTE: Shortcut = Shortcut::new(Stroke::command('V'), "do-paste");

pub fn plugin(app: &mut App) {
    app.add_message::<ClipboardRequest>().add_message::<Pasted>();
    app.bind(PASTE, ClipboardRequest::Read);
    app.add_systems(Update, serve.run_if(resource_exists::<EguiClipboard>).in_set(Stage::Follow));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ClipboardRequest {
    /// Is answered by [`Pasted`].
    Read,
    /// `news` is the message that tells the player.
    Write {
        text: String,
        news: &'static str,
    },
    WritePicture(Arc<ColorImage>),
}

#[derive(Message, Clone, Debug)]
pub struct Pasted(pub String);

fn serve(
    mut requests: MessageReader<ClipboardRequest>,
    mut clipboard: ResMut<EguiClipboard>,
    queue: Res<MessageQueue>,
) {
    for request in requests.read() {
        match request {
            ClipboardRequest::Read => queue.send(Pasted(clipboard.get_text().unwrap_or_default())),
            ClipboardRequest::Write { text, news } => {
                clipboard.set_text(text);
                queue.send(Notice::News((*news).into()));
            }
            ClipboardRequest::WritePicture(picture) => {
                clipboard.set_image(picture);
                queue.send(Notice::News("copied-picture".into()));
            }
        }
    }
}
