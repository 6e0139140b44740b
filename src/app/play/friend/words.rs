//! What a friend and the terms of a game are called.

use tictactree::friend::{Side, Terms};

use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::Live;
use crate::app::session::live::{Opening, Setup};
use crate::app::theme::context::UiContext;
use crate::app::theme::names;

/// The message `key`, about the friend of the live game.
pub fn about_friend(live: &Live, key: &str) -> Phrase {
    phrase(key).nest("player", names::friend(live.friend().and_then(|friend| friend.name())))
}

/// `You play Black · You begin · Swap2 · 5 + 3`, for the person who is `side`.
pub fn conditions(cx: &UiContext, terms: &Terms, side: Side) -> String {
    let (own, opening) = (terms.mark_of(side), Setup::of(terms, side).settings.opening);
    let parts = [
        Some(phrase("own-mark").with("mark", own)),
        Some(phrase(if own == terms.starter { "first-you" } else { "first-friend" })),
        (opening != Opening::Free).then(|| phrase(format!("opening-{opening}"))),
        Some(names::clock(terms.clock)),
    ];
    let say = |part| cx.text.say_of(cx.settings.has_stones(terms.rules), part);
    parts.into_iter().flatten().map(say).collect::<Vec<_>>().join(" · ")
}
