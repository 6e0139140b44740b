//! Copying and pasting. Whichever feature is on screen says what is copied, and reads what is pasted.

use std::fmt::Display;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::ColorImage;

use super::notices::{Notice, Topic};
use super::queue::MessageQueue;
use super::shortcuts::{BindShortcut, Shortcut};
use super::stage::Stage;
use super::stroke::Stroke;
use crate::app::third_party::Clipboard;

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
    mut clipboard: Clipboard,
    queue: Res<MessageQueue>,
) {
    for request in requests.read() {
        match request {
            ClipboardRequest::Read => queue.send(Pasted(clipboard.text().unwrap_or_default())),
            ClipboardRequest::Write { text, news } => {
                report(clipboard.set_text(text), news, &queue)
            }
            ClipboardRequest::WritePicture(picture) => {
                report(clipboard.set_picture(picture), "copied-picture", &queue)
            }
        }
    }
}

fn report(result: Result<(), impl Display>, news: &'static str, queue: &MessageQueue) {
    let failure = "not-copied".into();
    match result {
        Ok(()) => {
            queue.send(Notice::Dismissed(failure));
            queue.send(Notice::News(news.into()));
        }
        Err(cause) => {
            error!("{cause}");
            queue.send(Notice::Problem(Topic::Other, failure));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tests::Rig;

    #[test]
    fn only_a_copy_that_worked_is_announced() {
        let mut rig = Rig::new("");
        for (result, notice) in [(Err("no clipboard"), "not-copied"), (Ok(()), "copied-picture")] {
            report(result, "copied-picture", rig.get());
            rig.app.update();
            assert_eq!(rig.notices(), [notice]);
        }
    }
}
