//! A player's card: face, name, mark, rating, score and clock.

use std::time::Duration;

use bevy_egui::egui::{Align2, Id, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};
use tictactree::game::{Character, Player, Standing};
use tictactree::rules::GameResult;
use tictactree::{Computer, Mark};

use super::ladder::{LADDER, ShowLadder};
use super::rating::OwnRating;
use super::settings_dialog::{Draft, SETTINGS};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::Live;
use crate::app::session::live::clock::SHORT_OF_TIME;
use crate::app::session::live::computer::Thinking;
use crate::app::session::widgets::SessionView;
use crate::app::theme::face::{self, Mood};
use crate::app::theme::icon;
use crate::app::theme::{names, sketch, style, widgets};

/// In a narrower card the clock takes the place of the second line.
const ROOMY: f32 = 230.0;
const MARGIN: f32 = 7.0;

/// `4:05`, `1:00:00`, or `0:09.4` near the end.
fn reading(left: Duration) -> String {
    let seconds = left.as_secs();
    match seconds {
        _ if left < SHORT_OF_TIME => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
        ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// The player's name, and the line under it.
fn describe(live: &Live, own: &OwnRating, mark: Mark, is_roomy: bool) -> [Phrase; 2] {
    let player = live.game().player(mark);
    let given = live.name(mark).map(|name| phrase("verbatim").with("text", name));
    let plays = phrase("plays").with("mark", mark);
    match player {
        Player::Human if live.setup().has_friend() => [given.unwrap_or(phrase("you")), plays],
        Player::Human if live.lone_person().is_some() => {
            let rating = phrase("rating-of").nest("rating", widgets::rating(&own.skill));
            [given.unwrap_or(phrase("you")), rating]
        }
        Player::Human if given.is_none() => {
            [phrase("unnamed-player").with("mark", mark), phrase("add-name")]
        }
        Player::Computer(computer @ (Computer::Level(_) | Computer::Rated(_))) => {
            let rating = computer.rating().map_or(0, |it| it.get());
            let about = match names::face(player).and_then(Character::level) {
                // The row of opponents under a narrow card shows the level.
                _ if !is_roomy => phrase("rating-of"),
                _ if live.setup().is_matched => {
                    phrase("level-and-rating").nest("level", phrase("match-me"))
                }
                Some(level) => phrase("level-and-rating")
                    .nest("level", names::player(Player::Computer(level.into()))),
                None => phrase("rating-of"),
            };
            let about = about.with("rating", rating);
            [names::character(player), about]
        }
        _ => [given.unwrap_or(names::player(player)), plays],
    }
}

fn mood(live: &Live, thinking: &Thinking, mark: Mark) -> Mood {
    let game = live.game();
    match live.result_shown().map(GameResult::winner) {
        Some(_) if !names::makers(game, mark).contains(&game.player(mark)) => Mood::Calm,
        Some(Some(winner)) if winner == mark => Mood::Pleased,
        Some(Some(_)) => Mood::Worried,
        Some(None) => Mood::Calm,
        None if live.acting_mark() != mark => thinking.mood(live),
        None if live.computer_to_move().is_some() => Mood::Thinking,
        None => Mood::Calm,
    }
}

pub fn show(
    ui: &mut Ui,
    view: &SessionView,
    (own, thinking): (&OwnRating, &Thinking),
    (mark, score): (Mark, Standing),
    size: Vec2,
) {
    let (live, palette) = (view.live(), &view.palette);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let is_acting = live.mover().is_some() && live.acting_mark() == mark;
    let fill = if is_acting { palette.accent_wash } else { palette.control };
    ui.painter().rect_filled(rect, style::RADIUS + 2, fill);
    widgets::focus_ring(ui, view, &response);

    let mut rest = rect.shrink2(vec2(MARGIN, 5.0));
    let is_roomy = size.x >= ROOMY;
    let side = if is_roomy { rest.height() } else { 28.0 };
    let square =
        Rect::from_center_size(rest.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side));
    portrait(ui, view, square, mark, mood(live, thinking, mark));
    rest.min.x = square.right() + MARGIN;

    let [name, about] = describe(live, own, mark, is_roomy).map(|phrase| view.say(phrase));
    let mut tip = Vec::new();
    let mut said = format!("{name}, {}. {about}", view.say(names::side(mark)));
    let left = live.time_left(live.game().seat_of(mark));
    let is_short = left.is_some_and(|left| left < SHORT_OF_TIME);
    let is_running = live.running_seat() == Some(live.game().seat_of(mark));
    let clock_ink = match is_running {
        _ if is_short => palette.caution,
        true => palette.text,
        false => palette.muted,
    };
    let painter = ui.painter();
    if let Some(left) = left.filter(|_| is_roomy) {
        // Laid out from a fixed left edge, since digits differ in width.
        rest.max.x -= if is_short || left.as_secs() >= 3600 { 86.0 } else { 70.0 };
        let at = rest.right_center() + vec2(14.0, 0.0);
        painter.text(at, Align2::LEFT_CENTER, reading(left), style::strong(20.0), clock_ink);
    }
    let character = names::face(live.game().player(mark)).filter(|_| live.has_person());
    if character.is_some() && is_roomy && left.is_none() {
        widgets::caret(ui, rest.right_center() - vec2(6.0, 0.0), palette.muted);
        rest.max.x -= 18.0;
    }
    let (mut top, mut bottom) = rest.split_top_bottom_at_fraction(0.54);
    if score.games() > 0 {
        let (row, size) =
            if is_roomy { (rest, vec2(26.0, 22.0)) } else { (bottom, vec2(24.0, 17.0)) };
        let pill = Rect::from_center_size(row.right_center() - vec2(size.x / 2.0, 0.0), size);
        painter.rect_filled(pill, style::RADIUS, palette.panel);
        widgets::fitted_text(ui, pill.shrink(2.0), &score.wins.to_string(), 13.5, palette.text);
        bottom.max.x = pill.left() - 3.0;
        if is_roomy {
            top.max.x = bottom.max.x;
        }
        tip.push(view.say(names::score(score)));
    }

    if let Some(stars) =
        character.map(|it| own.stars(it)).filter(|&stars| stars > 0 && top.width() > 140.0)
    {
        face::stars(painter, top.with_min_x(top.right() - 42.0), stars, palette.grid);
        top.max.x -= 44.0;
        tip.push(view.say(phrase("stars-earned").count("count", stars)));
    }
    if is_roomy {
        sketch::piece(painter, palette, pos2(top.left() + 7.0, top.center().y), 19.0, mark);
        top.min.x += 19.0;
    } else {
        // On the portrait's corner, since the name needs its whole line.
        let corner = square.right_bottom() - vec2(3.0, 1.0);
        painter.circle_filled(corner, 8.0, fill);
        sketch::piece(painter, palette, corner, 16.0, mark);
    }
    widgets::clipped_text(ui, top, name, 14.0, palette.text);
    match left.filter(|_| !is_roomy) {
        Some(left) => widgets::clipped_text(ui, bottom, reading(left), 15.0, clock_ink),
        None => {
            let size = if is_roomy { 11.5 } else { 10.5 };
            widgets::clipped_text(ui, bottom, about, size, palette.muted)
        }
    }
    said.extend(left.map(reading).iter().chain(&tip).map(|line| format!("\n{line}")));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &said));
    tip.push(match live.lone_person() == Some(mark) && !live.setup().has_friend() {
        true => view.say("own-rating-tip"),
        false => view.tip(if character.is_some() { LADDER } else { SETTINGS }),
    });
    match response.on_hover_text(tip.join("\n")).clicked() {
        true if character.is_some() => view.send(ShowLadder(true)),
        true => view.send(Draft(Some(live.setup()))),
        false => {}
    }
}

fn portrait(ui: &Ui, view: &SessionView, square: Rect, mark: Mark, mood: Mood) {
    let player = view.live().game().player(mark);
    let profile = view.live().name(mark).and_then(|name| view.profiles.called(name));
    if let Some(profile) = profile.filter(|_| player == Player::Human) {
        return face::paint_person(ui.painter(), square, profile.face, view.palette.accent);
    }
    if let Some(character) = names::face(player) {
        face::paint(ui.painter(), square, character, mood);
        let feeling = view.say(format!("mood-{mood:?}").to_lowercase());
        let response = ui.interact(square, Id::new(("face", mark)), Sense::hover());
        return response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &feeling));
    }
    let symbol = match player {
        Player::Human => icon::USER,
        Player::Friend => icon::GLOBE,
        Player::External(_) => icon::PLUG,
        _ => icon::TREE_STRUCTURE,
    };
    ui.painter().circle_filled(square.center(), 0.46 * square.height(), view.palette.panel);
    let font = style::icons((0.55 * square.height()).round());
    ui.painter().text(square.center(), Align2::CENTER_CENTER, symbol, font, view.palette.muted);
}
