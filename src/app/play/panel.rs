//! The panel of the Play tab. Only what lies between the two players changes during a game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use tictactree::game::{Origin, Player, Standing};

use super::ending::{self, DrawsInARow};
use super::friend::score::FriendResult;
use super::gallery::{GALLERY, GameRequest};
use super::rating::OwnRating;
use super::{
    engine_messages, friend, opening_card, opponent, player_card, settings_dialog, status_line,
};
use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::storage::Journal;
use crate::app::session::engines::EngineMessages;
use crate::app::session::live::Line;
use crate::app::session::live::computer::Thinking;
use crate::app::session::widgets::{SessionView, controls, move_list};
use crate::app::session::{PlayRequest, rivals};
use crate::app::theme::catalogue::Preset;
use crate::app::theme::widgets::{self, Button, Look};
use crate::app::theme::{icon, names, style};

/// In a lower panel the players stand side by side.
const TALL: f32 = 350.0;
const CARD_HEIGHT: f32 = 52.0;
/// The status, or an ending's card, and no more.
const LEAST_MIDDLE: f32 = 96.0;

#[derive(SystemParam)]
pub struct Playing<'w> {
    view: SessionView<'w>,
    own: Res<'w, OwnRating>,
    thinking: Res<'w, Thinking>,
    draws: Res<'w, DrawsInARow>,
    messages: Res<'w, EngineMessages>,
    line: Res<'w, Line>,
    results: Res<'w, Journal<FriendResult>>,
}

/// Against a friend or another profile the score is of all games, and is never reset.
fn hosts_lasting_score(Playing { view, results, .. }: &Playing) -> Option<Standing> {
    let of_friend = view.live().friend().map(|it| friend::score::against(results, it));
    of_friend.or_else(|| Some(view.profiles.record(rivals::seated(view.live(), &view.profiles)?)))
}

pub fn body(InMut(ui): InMut<Ui>, playing: Playing) {
    let (view, width) = (&playing.view, ui.available_width());
    let host = view.live().host();
    let card = |ui: &mut Ui, mark, size| {
        let score = match hosts_lasting_score(&playing) {
            Some(own) if mark == host => own,
            Some(own) => own.reversed(),
            None => view.live().score(mark),
        };
        player_card::show(ui, view, (&playing.own, &playing.thinking), (mark, score), size)
    };
    let gap = ui.spacing().item_spacing.y;
    if widgets::room_below(ui) >= TALL {
        let size = vec2(width, if widgets::room_below(ui) >= TALL + 130.0 { 60.0 } else { 40.0 });
        game_button(ui, view, size);
        opponent::show(ui, view, 52.0);
        card(ui, host.opponent(), vec2(width, CARD_HEIGHT));
        middle(ui, &playing, widgets::room_below(ui) - CARD_HEIGHT - gap, false);
        card(ui, host, vec2(width, CARD_HEIGHT));
    } else {
        ui.horizontal(|ui| {
            let size = vec2(widgets::share(ui, 2), 46.0);
            [host, host.opponent()].into_iter().for_each(|mark| card(ui, mark, size));
        });
        opponent::show(ui, view, 38.0);
        middle(ui, &playing, widgets::room_below(ui), true);
    }
}

/// Names the game, and opens the gallery.
fn game_button(ui: &mut Ui, view: &SessionView, size: Vec2) {
    let rules = view.live().game().rules();
    let response = if size.y >= 60.0 {
        widgets::game_card(ui, view, rules, size, Look::Plain)
    } else {
        let [name, rule] = [names::game(rules), names::rule(rules)].map(|it| view.say(it));
        let (response, ink) =
            widgets::surface(ui, view, size, Look::Plain, &format!("{name}. {rule}"));
        let inner = response.rect.shrink(5.0);
        let square = Rect::from_min_size(inner.min, Vec2::splat(inner.height()));
        let (mut room, font) = (inner.with_max_x(inner.right() - 14.0), style::strong(13.5));
        let beside = room.with_min_x(square.right() + 7.0);
        // The name matters more than the picture.
        if widgets::fitting_font(ui, beside, &name, font.clone()).size >= 12.0 {
            let has_stones = view.settings.has_stones(rules);
            Preset::most_like(rules).paint(ui.painter(), &view.palette, square, has_stones);
            room = beside;
        }
        widgets::clipped_text_in(
            ui,
            room.with_min_x(room.left().max(inner.left() + 3.0)),
            name,
            font,
            ink,
        );
        response.on_hover_text(rule)
    };
    let corner = response.rect.right_top() + vec2(-13.0, (size.y / 2.0).min(20.0));
    widgets::caret(ui, corner, view.palette.muted);
    if response.on_hover_text(view.tip(GALLERY)).clicked() {
        view.send(GameRequest::Browse);
    }
}

fn reset_button(ui: &mut Ui, view: &SessionView) {
    let score = view.live().score(view.live().host());
    let button = Button::new(view, "", "reset-score").look(Look::Quiet);
    if score.games() > 0 && button.width(ui.available_width()).pressed(ui) {
        view.send(PlayRequest::SetScore(Standing::default()));
        view.send(Notice::undoable("score-was-reset", PlayRequest::SetScore(score)));
    }
}

/// The game's button stands beside the first line only, since the second needs the whole width.
fn status(ui: &mut Ui, playing: &Playing, width: f32, names_game: bool) {
    let title_height = if names_game { 30.0 } else { 21.0 };
    let (rect, _) = ui.allocate_exact_size(vec2(width, title_height + 17.0), Sense::hover());
    let (top, detail) = rect.split_top_bottom_at_y(rect.top() + title_height);
    let (title, button) = top.split_left_right_at_fraction(if names_game { 0.64 } else { 1.0 });
    let lines = [title, detail].map(|it| it.shrink2(vec2(3.0, 0.0)));
    status_line::show(ui, &playing.view, &playing.thinking, lines);
    if names_game {
        game_button(
            &mut ui.new_child(UiBuilder::new().max_rect(button)),
            &playing.view,
            button.size(),
        );
    }
}

/// The status, and under it the moves. It keeps its `height`, whatever it holds.
fn middle(ui: &mut Ui, playing: &Playing, height: f32, names_game: bool) {
    let (view, live) = (&playing.view, playing.view.live());
    let size = vec2(ui.available_width(), height.max(LEAST_MIDDLE));
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
    let area = ScrollArea::vertical().id_salt("between").min_scrolled_height(size.y);
    area.auto_shrink(false).show(&mut ui, |ui| {
        ui.set_max_height(size.y);
        // Where there is little room, what asks for an answer comes first.
        let is_friend_first = names_game || live.result_shown().is_some();
        if is_friend_first {
            friend::card::show(ui, view, &playing.line);
        }
        if live.result_shown().is_some() {
            ending::show(ui, view, &playing.own, &playing.draws, names_game);
        } else if !(names_game && opening_card::show(ui, view)) {
            status(ui, playing, size.x, names_game);
            if !names_game {
                friend::card::show(ui, view, &playing.line);
                opening_card::show(ui, view);
            }
        }
        let mut lines = playing.messages.lines();
        lines.retain(|&(name, _)| live.players().contains(&Player::External(name)));
        // Low enough to leave the moves their room; the dialog shows more.
        engine_messages::show(ui, view, &lines, 28.0);
        let is_unrated = live.is_in_progress() && !live.is_rated_so_far() && live.has_person();
        if (is_unrated || view.threats.in_play)
            && !live.setup().has_friend()
            && live.mover().is_some()
        {
            controls::threats_switch(ui, view);
        }
        if live.is_strict() && live.mover().is_some() {
            let pass = Button::new(view, icon::SKIP_FORWARD, "pass-turn").enabled(live.can_pass());
            pass.width(ui.available_width()).sends(ui, PlayRequest::Pass);
        }
        if let Some(opening) = live.game().renju_opening() {
            widgets::note(
                ui,
                view,
                phrase("renju-opening").nest("name", names::renju_opening(opening)),
            );
        }
        if !live.game().line().is_empty() {
            return move_list::show(ui, view, move_list::Detail::Moves);
        }
        if live.game().origin() == Origin::Played {
            settings_dialog::summary(ui, view);
        }
        if hosts_lasting_score(playing).is_none() {
            reset_button(ui, view);
        }
        let is_rated = live.lone_person().is_some() && !live.setup().has_friend();
        if !names_game && is_rated && playing.own.skill.last_change().is_some() {
            ui.add_space(4.0);
            widgets::skill(ui, view, "own-rating", &playing.own.skill, false);
        }
    });
}
