//! Two lines of fixed height: whose turn it is, and whether the game is rated.

use bevy_egui::egui::{Id, Rect, Sense, Ui, WidgetInfo, WidgetType, accesskit};

use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::Mode;
use crate::app::session::live::Unrated;
use crate::app::session::live::computer::Thinking;
use crate::app::session::widgets::{SessionView, status};
use crate::app::theme::{names, style, widgets};

/// Why the game does not count for the rating, if a player would expect it to.
pub fn why_unrated(unrated: Unrated) -> Option<Phrase> {
    Some(phrase(match unrated {
        Unrated::NoRatedOpponent => return None,
        Unrated::SetUp => "unrated-elsewhere",
        Unrated::Dealt => "unrated-dealt",
        Unrated::Helped => "unrated-helped",
        Unrated::EarlierRelease => "unrated-earlier",
        Unrated::Conceded => "unrated-conceded",
        Unrated::PlayersChanged => "unrated-changed",
    }))
}

fn detail(view: &SessionView, thinking: &Thinking) -> Phrase {
    let (live, game) = (view.live(), view.live().game());
    if let Some(search) = thinking.long_search(live) {
        let progress = match search.depth() {
            0 => phrase("progress"),
            depth => phrase("progress-depth").count("depth", depth),
        };
        return progress.with("nodes", view.text.number(search.nodes()));
    }
    match (game.result(), live.rated_pairing()) {
        _ if view.shown.mode() == Mode::LookingBack => phrase("looking-back"),
        _ if live.mode() == Mode::Waiting => phrase("waiting-detail"),
        _ if view.hinting.search.is_some() => phrase("hint-coming"),
        _ if live.mode() == Mode::Paused && live.is_on_the_clock() => phrase("clock-stopped"),
        (Some(result), _) => {
            phrase("result-stands").nest("outcome", names::outcome(Some(result.outcome)))
        }
        (None, Ok(_)) if live.is_conceded() => phrase("is-conceded"),
        (None, Ok(_)) => phrase("is-rated"),
        (None, Err(unrated)) => why_unrated(unrated).unwrap_or_else(|| {
            phrase("move-number").count("number", game.number_of(game.cursor()) + 1)
        }),
    }
}

pub fn show(ui: &Ui, view: &SessionView, thinking: &Thinking, [top, bottom]: [Rect; 2]) {
    let palette = &view.palette;
    for (rect, words, font, ink, is_live) in [
        (top, status::title(view.live()), style::strong(15.0), palette.text, true),
        (bottom, detail(view, thinking), style::plain(11.5), palette.muted, false),
    ] {
        let words = view.say(words);
        let response = ui.interact(rect, Id::new(("status", is_live)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
        if is_live {
            ui.ctx().accesskit_node_builder(response.id, |it| it.set_live(accesskit::Live::Polite));
        }
        if widgets::clipped_text_in(ui, rect, words.clone(), font, ink) {
            response.on_hover_text(words);
        }
    }
}
