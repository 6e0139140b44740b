//! The card for a game that has ended: the result, the change of rating, and what to do next.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Sense, Ui, WidgetInfo, WidgetType, accesskit, vec2};
use tictactree::Rules;
use tictactree::game::{Character, Origin, Player};
use tictactree::rules::Outcome;

use super::rating::OwnRating;
use super::status_line::why_unrated;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::{ShowStudy, StudyPage};
use crate::app::session::live::Unrated;
use crate::app::session::widgets::{SessionView, status};
use crate::app::session::{GameEvent, Live, PlayRequest, keys};
use crate::app::theme::catalogue::Preset;
use crate::app::theme::icon;
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{face, names, style};

/// After this many draws in a row at Classic, another game is offered.
const DRAWS_BEFORE_AN_OFFER: usize = 3;
const OFFERS: [Preset; 3] = [Preset::Vanishing, Preset::Ultimate, Preset::Gravity];

pub fn plugin(app: &mut App) {
    app.init_resource::<DrawsInARow>().add_observer(count_draws);
}

#[derive(Resource, Default)]
pub struct DrawsInARow(usize);

fn count_draws(event: On<GameEvent>, live: Res<Live>, mut draws: ResMut<DrawsInARow>) {
    match *event {
        _ if live.game().rules() != Rules::CLASSIC => draws.0 = 0,
        GameEvent::Ended(result) if result.outcome == Outcome::Draw => draws.0 += 1,
        GameEvent::Ended(_) => draws.0 = 0,
        _ => {}
    }
}

/// What the game did to the rating or the score, or why it did nothing.
fn consequence(live: &Live, own: &OwnRating) -> Option<Phrase> {
    let game = live.game();
    if !live.is_at_main_end() {
        let outcome = names::outcome(game.result().map(|result| result.outcome));
        return Some(phrase("result-stands").nest("outcome", outcome));
    }
    if let Some(change) = own.skill.last_change().filter(|_| own.changed_by.is_some()) {
        let now = phrase("rating-change").nest("rating", widgets::rating(&own.skill));
        return Some(now.with("change", widgets::signed(change)));
    }
    match game.lineup() {
        _ if live.friend().is_some() => None,
        None if game.origin() == Origin::Played
            && live.have_both_moved()
            && live.rated_pairing() != Err(Unrated::Conceded) =>
        {
            Some(phrase("players-changed"))
        }
        // The opponent was changed only afterwards, for the next game.
        Some(_) if live.rated_pairing() == Err(Unrated::PlayersChanged) => None,
        _ => live.rated_pairing().err().and_then(why_unrated),
    }
}

/// A compact card has its words on two lines.
pub fn show(
    ui: &mut Ui,
    view: &SessionView,
    own: &OwnRating,
    draws: &DrawsInARow,
    is_compact: bool,
) {
    let (live, palette) = (view.live(), &view.palette);
    let Some(result) = live.result_shown() else { return };
    let is_happy = status::a_person_has_won(live) || status::perfect_draw(live).is_some();
    let star = own.last_star.filter(|_| own.changed_by.is_some() && live.is_at_main_end());
    let symbol = match result.winner() {
        _ if is_happy => icon::TROPHY,
        Some(_) => icon::FLAG_CHECKERED,
        None => icon::HANDSHAKE,
    };
    let (fill, ink) = match is_happy {
        true => (palette.accent_wash, palette.accent),
        false => (palette.control, palette.text),
    };
    widgets::card(ui, fill, |ui| {
        ui.spacing_mut().item_spacing.y = if is_compact { 2.0 } else { 4.0 };
        ui.vertical_centered(|ui| {
            if let Some(character) = star.filter(|_| !is_compact) {
                let (rect, response) = ui.allocate_exact_size(vec2(84.0, 28.0), Sense::hover());
                face::stars(ui.painter(), rect, own.stars(character), palette.grid);
                let words = view.say(phrase("stars-earned").count("count", own.stars(character)));
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &words));
            } else if !is_compact && widgets::room_below(ui) > 220.0 {
                ui.label(RichText::new(symbol).font(style::icons(34.0)).color(ink));
            }
            let title = view.say(status::title(live));
            let font = style::strong(if is_compact { 16.0 } else { 21.0 });
            let said = ui.add(Label::new(RichText::new(title).font(font).color(ink)).wrap());
            ui.ctx().accesskit_node_builder(said.id, |it| it.set_live(accesskit::Live::Polite));
            let lines = [
                Some(names::ending(live.game(), result)),
                consequence(live, own),
                star.filter(|_| is_compact)
                    .map(|it| phrase("stars-earned").count("count", own.stars(it))),
            ];
            let mut lines: Vec<String> =
                lines.into_iter().flatten().map(|it| view.say(it)).collect();
            if is_compact {
                lines = vec![lines.join(" · ")];
            }
            for line in lines {
                ui.add(Label::new(RichText::new(line).size(12.5).color(palette.text)).wrap());
            }
        });
        ui.add_space(if is_compact { 0.0 } else { 4.0 });
        widgets::row(ui, |ui| {
            let half = widgets::share(ui, 2);
            Button::shortcut(view, icon::ARROWS_CLOCKWISE, "rematch", keys::NEW_GAME)
                .look(Look::Primary)
                .enabled(live.friend().is_none_or(|it| it.own_offer().is_none() || !it.is_here()))
                .width(half)
                .sends(ui, PlayRequest::NewGame);
            if Button::new(view, icon::CHART_LINE, "review").width(half).pressed(ui) {
                view.send(PlayRequest::Study);
                view.send(ShowStudy(StudyPage::Review));
            }
        });
    });
    if let Some(&next) = star.and_then(|it| Character::ALL.get(it as usize + 1)) {
        let name = names::character(Player::Computer(next.computer()));
        let label = view.say(phrase("next-opponent").nest("player", name));
        let button = Button::plain(
            view,
            icon::ARROW_FAT_LINE_UP,
            label,
            view.say(names::style(next, own.rules)),
        );
        if button.width(ui.available_width()).pressed(ui) {
            view.send(PlayRequest::NewGame);
            view.send(PlayRequest::SetOpponent(next.computer()));
        }
    }
    let further = draws.0.checked_sub(DRAWS_BEFORE_AN_OFFER).filter(|_| result.winner().is_none());
    if let Some(preset) = further.map(|further| OFFERS[further % OFFERS.len()]) {
        widgets::note(ui, view, "best-play-draws");
        let label = view.say(phrase("try-game").nest("game", phrase(preset.key())));
        Button::plain(view, "", label, view.say(names::rule(preset.rules())))
            .look(Look::Selected)
            .width(ui.available_width())
            .sends(ui, PlayRequest::SetRules(preset.rules()));
    }
}
