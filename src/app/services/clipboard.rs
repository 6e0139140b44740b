//! Copying and pasting. Whichever feature is on screen says what is copied, and reads what is pasted.

use std::fmt::Display;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::ColorImage;
use tictactree::formats::Link;

use super::notices::{Notice, Topic};
use super::queue::MessageQueue;
use super::shortcuts::{BindShortcut, Shortcut};
use super::stage::Stage;
use super::stroke::Stroke;
use crate::app::platform::{Clipboard, LinkFollowed};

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
        let queue = queue.clone();
        match *request {
            ClipboardRequest::Read => clipboard.paste(move |text| take_in(text, &queue)),
            ClipboardRequest::Write { ref text, news } => {
                clipboard.copy(text, move |result| report(result, news, &queue))
            }
            ClipboardRequest::WritePicture(ref picture) => clipboard
                .copy_picture(picture, move |result| report(result, "copied-picture", &queue)),
        }
    }
}

/// A link opens whatever is on screen, unless it only stands in a comment of an SGF game.
pub fn take_in(text: String, queue: &MessageQueue) {
    match Link::find(&text).is_some() && !text.contains("(;") {
        true => queue.send(LinkFollowed(text)),
        false => queue.send(Pasted(text)),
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
