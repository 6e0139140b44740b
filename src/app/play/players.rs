//! The settings of the players: who has which mark, their names, the strength, and who begins.

use bevy_egui::egui::{Id, Sense, Slider, SliderClamping, Ui, WidgetInfo, remap_clamp, vec2};
use tictactree::game::{Player, Rating};
use tictactree::textbook::Algorithm;
use tictactree::{Computer, Mark};

use super::rating::computer_at;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::settings::is_gomoku;
use crate::app::session::PlayRequest;
use crate::app::session::engines::Engines;
use crate::app::session::live::{FirstMove, Setup};
use crate::app::session::widgets::SessionView;
use crate::app::theme::icon;
use crate::app::theme::style::CONTROL_HEIGHT;
use crate::app::theme::widgets::{self, Button, Field, Look};
use crate::app::theme::{names, sketch};

/// Beyond this depth, a limit makes no difference that anyone would wait for.
const DEEPEST: usize = 9;
const PLAYOUTS: [u64; 5] = [10, 100, 1_000, 10_000, 100_000];
const RATING_STEP: f64 = 50.0;

/// Returns the set-up as the controls have changed it.
pub fn edit(ui: &mut Ui, view: &SessionView, engines: &Engines, mut setup: Setup) -> Setup {
    for mark in [setup.host, setup.host.opponent()] {
        let seat = ui.push_id(mark == setup.host, |ui| seat(ui, view, engines, &mut setup, mark));
        if let Some(player) = seat.inner {
            let mut players = setup.players;
            players[mark.index()] = player;
            setup = Setup { is_matched: false, ..setup }.seating(players);
        }
    }
    widgets::heading(ui, view, if setup.lone_person().is_some() { "own-side" } else { "sides" });
    sides(ui, view, setup)
}

/// Returns the player that was chosen for `mark`.
fn seat(
    ui: &mut Ui,
    view: &SessionView,
    engines: &Engines,
    setup: &mut Setup,
    mark: Mark,
) -> Option<Player> {
    let current = setup.players[mark.index()];
    let picked = widgets::row(ui, |ui| {
        let badge = ui.allocate_exact_size(vec2(22.0, CONTROL_HEIGHT), Sense::hover()).0;
        sketch::piece(ui.painter(), &view.palette, badge.center(), 24.0, mark);
        // An algorithm is listed without its depth.
        let listed = Player::all().find(|it| it.name() == current.name()).unwrap_or(current);
        let friend = (mark != setup.host).then_some(Player::Friend);
        let players = Player::all()
            .chain(friend)
            .chain(engines.all().map(|(name, _)| Player::External(name)));
        let choices = players.map(|player| (player, view.say(names::player(player))));
        let tip = view.say(phrase("who-plays").with("mark", mark));
        widgets::menu(ui, &tip, view.say(names::player(current)), &listed, choices)
            .filter(|&player| player != listed)
    });
    let tuned = match current {
        Player::Human => {
            name_field(ui, view, *setup, mark);
            None
        }
        Player::Computer(Computer::Textbook(Algorithm::Mcts, playouts)) => {
            let current = playouts.unwrap_or(Computer::USUAL_PLAYOUTS) as u64;
            let picked = widgets::steps_through(ui, view, "playouts", &PLAYOUTS, current);
            (picked != current)
                .then_some(Computer::Textbook(Algorithm::Mcts, Some(picked as usize)))
        }
        Player::Computer(Computer::Textbook(algorithm, depth)) => {
            widgets::depth_stepper(ui, view, depth, DEEPEST)
                .map(|it| Computer::Textbook(algorithm, it))
        }
        Player::Computer(computer) => {
            strength(ui, view, setup, computer.rating()?).map(computer_at)
        }
        _ => None,
    };
    picked.or(tuned.map(Player::Computer))
}

/// A name counts at once, and only Cancel and Esc take it back.
fn name_field(ui: &mut Ui, view: &SessionView, setup: Setup, mark: Mark) {
    let key = if setup.lone_person().is_some() { "your-name" } else { "name-of" };
    let label = view.say(phrase(key).with("mark", mark));
    let (mut names, index) = (view.live().names().clone(), usize::from(mark != setup.host));
    let has_choice = setup.is_between_people() && view.profiles.are_several();
    let profile = view.profiles.called(&names[index]).filter(|_| has_choice);
    let (id, mut changed) = (Id::new(("name", index)), None);
    if has_choice {
        let others = view.profiles.all().iter().filter(|it| it.name != names[1 - index]);
        let choices = others
            .map(|it| (it.name.clone(), it.name.clone()))
            .chain([(String::new(), view.say("seat-visitor"))]);
        let shown = profile.map_or_else(|| view.say("seat-visitor"), |it| it.name.clone());
        let current = profile.map(|it| it.name.clone()).unwrap_or_default();
        changed = widgets::menu(ui, &view.say("seat-profile"), shown, &current, choices);
    }
    // A visitor's name may begin as a profile's does.
    if profile.is_none() || ui.memory(|memory| memory.has_focus(id)) {
        changed =
            Field::new(view, id, label, &names[index]).longest(names::LONGEST).line(ui).or(changed);
    }
    if let Some(name) = changed {
        names[index] = name;
        view.send(PlayRequest::SetNames(names));
    }
}

fn strength(ui: &mut Ui, view: &SessionView, setup: &mut Setup, rating: Rating) -> Option<Rating> {
    widgets::row(ui, |ui| {
        let can_match = setup.lone_person().is_some();
        ui.spacing_mut().slider_width = ui.available_width() - if can_match { 112.0 } else { 0.0 };
        let mut value = f64::from(rating.get());
        let slider = Slider::new(&mut value, Rating::MIN.get().into()..=Rating::MAX.get().into());
        let slider = slider.step_by(RATING_STEP).clamping(SliderClamping::Edits).show_value(false);
        let response = ui.add(slider).on_hover_text(view.say("strength-tip"));
        response.widget_info(|| WidgetInfo::slider(true, value, view.say("strength")));
        // egui's slider misses a tap that begins and ends within one frame.
        let tap = response.hover_pos().filter(|_| {
            ui.input(|it| it.pointer.primary_pressed() && it.pointer.primary_released())
        });
        if let Some(tap) = tap {
            let track = response.rect.x_range().shrink(response.rect.height() / 2.5);
            let scale = f32::from(Rating::MIN.get())..=f32::from(Rating::MAX.get());
            value = remap_clamp(tap.x, track, scale).into();
        }
        if can_match {
            let button = Button::new(view, "", "match-me").selected(setup.is_matched);
            setup.is_matched ^= button.width(ui.available_width()).pressed(ui);
        }
        (response.changed() || tap.is_some()).then(|| Rating::nearest(value))
    })
}

pub fn first_move_name(view: &SessionView, setup: Setup, first_move: FirstMove) -> Phrase {
    // There Black always begins, so the only question is who has it.
    let is_gomoku = is_gomoku(setup.rules);
    match (first_move, setup.lone_person()) {
        (FirstMove::InTurn, _) if is_gomoku => phrase("colours-alternate"),
        _ if is_gomoku => phrase("colours-stay"),
        (FirstMove::InTurn, _) => phrase("first-in-turn"),
        (FirstMove::Always(mark), Some(person)) if mark != person && setup.has_friend() => {
            phrase("first-friend")
        }
        (FirstMove::Always(mark), Some(person)) => {
            phrase(if mark == person { "first-you" } else { "first-computer" })
        }
        (FirstMove::Always(mark), None) => {
            let name = view.live().names()[usize::from(mark != setup.host)].trim();
            let is_named = setup.is_between_people() && !name.is_empty();
            phrase("first-named")
                .with("name", if is_named { name.into() } else { mark.to_string() })
        }
    }
}

/// The mark and the first move, each by itself.
fn sides(ui: &mut Ui, view: &SessionView, setup: Setup) -> Setup {
    widgets::row(ui, |ui| {
        let is_swapped = match setup.lone_person() {
            Some(own) => {
                Mark::BOTH.map(|mark| mark_button(ui, view, mark, mark == own)).contains(&true)
            }
            None => Button::tool(view, icon::ARROWS_DOWN_UP, "swap-sides").width(40.0).pressed(ui),
        };
        let name = |first_move| view.say(first_move_name(view, setup, first_move));
        let choices = [setup.host, setup.host.opponent()].map(FirstMove::Always).into_iter();
        let choices = choices
            .filter(|&it| !is_gomoku(setup.rules) || it != FirstMove::Always(Mark::O))
            .chain([FirstMove::InTurn])
            .map(|choice| (choice, name(choice)));
        let current = setup.first_move();
        match widgets::menu(ui, &view.say("first-move"), name(current), &current, choices) {
            Some(picked) => setup.with_first_move(picked),
            None if is_swapped => setup.with_sides_swapped(),
            None => setup,
        }
    })
}

/// Returns whether the other mark was asked for.
fn mark_button(ui: &mut Ui, view: &SessionView, mark: Mark, is_own: bool) -> bool {
    let name = view.say(phrase("play-as").with("mark", mark));
    let look = if is_own { Look::Selected } else { Look::Plain };
    let (response, _) = widgets::surface(ui, view, vec2(40.0, CONTROL_HEIGHT), look, &name);
    sketch::piece(ui.painter(), &view.palette, response.rect.center(), 24.0, mark);
    response.on_hover_text(name).clicked() && !is_own
}
