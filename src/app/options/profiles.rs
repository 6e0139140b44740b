//! The dialog that says who is playing, and adds, edits and removes profiles.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Key, Ui, vec2};
use tictactree::game::Character;

use crate::app::services::notices::Notice;
use crate::app::services::phrase::phrase;
use crate::app::services::profiles::{Change, Profile, ShowProfiles};
use crate::app::services::storage::ProfileId;
use crate::app::session::widgets::SessionView;
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::widgets::{self, Button, Field, Look};
use crate::app::theme::{face, icon, names};

const SETTLING_PASSES: u8 = 3;

pub fn plugin(app: &mut App) {
    app.add_dialog(show);
}

#[derive(Default)]
enum Page {
    #[default]
    Closed,
    List,
    Editing(Profile),
}

/// The next one to be named. The person who has played so far comes first.
fn draft(view: &SessionView) -> Profile {
    let all = view.profiles.all();
    // Not those of the first screen's opponents, while there are others.
    let face = Character::ALL
        .iter()
        .copied()
        .filter(|it| it.level().is_none())
        .find(|&face| all.iter().all(|it| it.face != face));
    let (id, name) = match all {
        [] => (ProfileId::default(), view.live().names()[0].clone()),
        _ => (ProfileId(fastrand::u32(1..)), String::new()),
    };
    Profile { id, name, face: face.unwrap_or(Character::Mouse) }
}

fn name_field_id(profile: &Profile) -> Id {
    Id::new(("profile", profile.id.0))
}

fn show(
    InMut(ui): InMut<Ui>,
    view: SessionView,
    mut asked: MessageReader<ShowProfiles>,
    mut page: Local<Page>,
    mut passes: Local<u8>,
) {
    match asked.read().last() {
        Some(ShowProfiles) if view.profiles.are_several() => *page = Page::List,
        Some(ShowProfiles) => *page = Page::Editing(draft(&view)),
        None => {}
    }
    let mut next = None;
    let is_dismissed = match &mut *page {
        Page::Closed => false,
        Page::List => {
            widgets::dialog(ui, &view, "who-is-playing", 380.0, |ui| next = list(ui, &view))
        }
        Page::Editing(profile) => {
            // A dialog that follows another can take the focus only once that has gone.
            if *passes < SETTLING_PASSES {
                *passes += 1;
                ui.ctx().request_repaint();
                if *passes == SETTLING_PASSES {
                    ui.memory_mut(|memory| memory.request_focus(name_field_id(profile)));
                }
            }
            let title = match view.profiles.all() {
                all if all.iter().any(|it| it.id == profile.id) && all.len() > 1 => "profile",
                _ if profile.id == ProfileId::default() => "profile-first-title",
                _ => "profile-new-title",
            };
            widgets::dialog(ui, &view, title, 380.0, |ui| next = editor(ui, &view, profile))
        }
    };
    if let Some(next) = next.or(is_dismissed.then_some(Page::Closed)) {
        (*page, *passes) = (next, 0);
        ui.ctx().request_repaint();
    }
}

fn list(ui: &mut Ui, view: &SessionView) -> Option<Page> {
    let (profiles, mut next) = (&view.profiles, None);
    widgets::dialog_list(ui, |ui| {
        for profile in profiles.all() {
            let score = profiles.record([profiles.chosen, profile.id]);
            let (look, line) = match profile.id == profiles.chosen {
                true => (Look::Selected, phrase("profile-is-open")),
                false if score.games() == 0 => (Look::Plain, phrase("profile-never-played")),
                false => (Look::Plain, phrase("profile-record").nest("score", names::score(score))),
            };
            ui.horizontal(|ui| {
                let size = vec2(ui.available_width() - 46.0, 56.0);
                let (response, square) =
                    widgets::picture_card(ui, view, size, look, &profile.name, &view.say(line));
                face::paint_person(ui.painter(), square, profile.face, view.palette.accent);
                if response.on_hover_text(view.say("profile-open-tip")).clicked() {
                    view.send(Change::Chosen { id: profile.id });
                    next = Some(Page::Closed);
                }
                let tip = view.say(phrase("profile-edit").with("name", &profile.name));
                if Button::plain(view, icon::PENCIL_SIMPLE, String::new(), tip)
                    .width(40.0)
                    .pressed(ui)
                {
                    next = Some(Page::Editing(profile.clone()));
                }
            });
        }
        if Button::new(view, icon::PLUS, "add-profile").width(ui.available_width()).pressed(ui) {
            next = Some(Page::Editing(draft(view)));
        }
    });
    widgets::close_button(ui, view).then_some(Page::Closed).or(next)
}

fn editor(ui: &mut Ui, view: &SessionView, profile: &mut Profile) -> Option<Page> {
    let (profiles, id) = (&view.profiles, profile.id);
    let stored = profiles.all().iter().find(|it| it.id == id);
    let is_taken = |name: &str| {
        profiles.all().iter().any(|it| it.id != id && it.name.to_lowercase() == name.to_lowercase())
    };
    let (mut is_removed, field_id) = (false, name_field_id(profile));
    let is_entered =
        ui.memory(|it| it.has_focus(field_id)) && ui.input(|it| it.key_pressed(Key::Enter));
    widgets::dialog_list(ui, |ui| {
        if stored.is_none() {
            widgets::note(
                ui,
                view,
                if profiles.all().is_empty() { "profile-first" } else { "profile-new" },
            );
        }
        let field = Field::new(view, field_id, view.say("profile-name"), &profile.name);
        profile.name = field.longest(names::LONGEST).line(ui).unwrap_or(profile.name.clone());
        if is_taken(profile.name.trim()) {
            widgets::objection(ui, view, "profile-name-taken");
        }
        for row in Character::ALL.chunks(6) {
            ui.horizontal(|ui| {
                let size = vec2(widgets::share(ui, row.len()), 44.0);
                for &character in row {
                    let name = view.say(format!("character-{character}"));
                    let (response, square) =
                        widgets::tile(ui, view, size, profile.face == character, [&name, ""]);
                    face::paint_person(
                        ui.painter(),
                        square.expand(4.0),
                        character,
                        view.palette.accent,
                    );
                    if response.on_hover_text(name).clicked() {
                        profile.face = character;
                    }
                }
            });
        }
        if let Some(stored) = stored.filter(|_| id != profiles.chosen && id != ProfileId::default())
        {
            is_removed = Button::new(view, icon::TRASH, "profile-remove")
                .width(ui.available_width())
                .pressed(ui);
            if is_removed {
                view.send(Change::Removed { id });
                view.send(Notice::undoable(
                    phrase("profile-removed").with("name", &stored.name),
                    Change::Named(stored.clone()),
                ));
            }
        }
    });
    let name = profile.name.trim();
    let is_fit = !name.is_empty() && !is_taken(name);
    let answer = widgets::row(ui, |ui| {
        let half = widgets::share(ui, 2);
        let declines = Button::plain(view, "", view.say("cancel"), view.say("close-tip"))
            .width(half)
            .pressed(ui);
        let save = Button::new(view, "", "profile-save").look(Look::Primary).enabled(is_fit);
        (save.width(half).pressed(ui) || (is_entered && is_fit))
            .then_some(true)
            .or(declines.then_some(false))
    });
    if is_removed || !answer? {
        return Some(if profiles.are_several() && !is_removed { Page::List } else { Page::Closed });
    }
    view.send(Change::Named(Profile { name: name.into(), ..profile.clone() }));
    Some(match stored {
        Some(_) => Page::List,
        None if profiles.all().is_empty() => {
            let face =
                if profile.face == Character::Frog { Character::Bear } else { Character::Frog };
            Page::Editing(Profile { id: ProfileId(fastrand::u32(1..)), name: String::new(), face })
        }
        None => {
            view.send(Change::Chosen { id });
            Page::Closed
        }
    })
}
