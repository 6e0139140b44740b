//! Links in and out. Whichever feature is on screen says what is shared, and each opens its own kind.

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use tictactree::formats::{Link, LinkError};

use super::clipboard::ClipboardRequest;
use super::explain::Explain;
use super::notices::{Notice, Topic};
use super::phrase::phrase;
use super::screen::Screen;
use super::shortcuts::{BindShortcut, Shortcut};
use super::stage::Stage;
use super::stroke::Stroke;
use crate::app::platform::LinkFollowed;

pub const SHARE: Shortcut = Shortcut::new(Stroke::plain('L'), "do-share");

pub fn plugin(app: &mut App) {
    app.add_message::<LinkFollowed>().add_message::<Share>().bind(SHARE, Share);
    app.add_message::<OpenLink>()
        .add_systems(Update, read.in_set(Stage::Input).after(super::queue::deliver));
}

/// Asks for a link to what is on screen.
#[derive(Message, Clone, Copy, Debug)]
pub struct Share;

/// A link that is whole. It never touches the live game.
#[derive(Message, Clone, Debug)]
pub struct OpenLink(pub Link);

/// Whether a link has been asked for on a screen that `is_ours`.
pub fn is_shared(
    is_ours: fn(Screen) -> bool,
) -> impl FnMut(MessageReader<Share>, Res<State<Screen>>) -> bool {
    move |mut asked, screen| asked.read().count() > 0 && is_ours(*screen.get())
}

/// Copies the link, or says why there is none.
pub fn hand_out(link: Result<Link, LinkError>, commands: &mut Commands) {
    match link {
        Ok(link) => commands
            .write_message(ClipboardRequest::Write { text: link.to_string(), news: "copied-link" }),
        Err(error) => commands.write_message(Notice::Problem(
            Topic::Reading,
            phrase("cannot-share").nest("cause", error.explain()),
        )),
    };
}

pub fn refusal(error: &LinkError) -> Notice {
    Notice::Problem(Topic::Link, phrase("cannot-open-link").nest("cause", error.explain()))
}

pub fn json_in<Content: DeserializeOwned>(link: &Link) -> Result<Content, LinkError> {
    serde_json::from_slice(link.content()).map_err(|_| LinkError::Damaged)
}

fn read(
    mut followed: MessageReader<LinkFollowed>,
    mut opened: MessageWriter<OpenLink>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(LinkFollowed(text)) = followed.read().last() else { return };
    notices.write_batch([Topic::Link, Topic::Reading].map(Notice::Solved));
    match Link::find(text).unwrap_or(Err(LinkError::Damaged)) {
        Ok(link) => _ = opened.write(OpenLink(link)),
        Err(error) => _ = notices.write(refusal(&error)),
    }
}
