//! The side panel of the Play tab.

use bevy::prelude::{InMut, Local, Res};
use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::regular as icon;
use tictactree::game::{Origin, Player, Rating};
use tictactree::{Computer, Level, Mark};

use super::gallery::{GALLERY, GameRequest};
use super::rating::{OwnRating, computer_at};
use super::{
    clocks, engine_messages, engines_dialog, giving_up, opening_card, opponent, players,
    terms_dialog,
};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::{Screen, Show};
use crate::app::services::settings::is_gomoku;
use crate::app::session::draw_offer::DrawOffer;
use crate::app::session::engines::OtherPrograms;
use crate::app::session::widgets::{SessionView, controls, move_list, status};
use crate::app::session::{Request, Unrated, keys};
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Button, Look};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    Computer,
    TwoPlayers,
    /// Two computers, one of the paper's algorithms, or another program.
    Other,
}

#[derive(Default)]
pub struct Memory {
    /// The other players were asked for, although none has been chosen yet.
    offers_others: bool,
    /// The computer to come back to after a game between two people.
    last_rating: Option<Rating>,
}

pub fn body(
    InMut(ui): InMut<Ui>,
    view: SessionView,
    own: Res<OwnRating>,
    others: OtherPrograms,
    mut memory: Local<Memory>,
) {
    let view = &view;
    status::show(ui, view, standing(view, &own));
    clocks::show(ui, view);
    opening_card::show(ui, view);
    controls::side_line_buttons(ui, view);
    let size = vec2(ui.available_width(), 66.0);
    let card = widgets::game_card(ui, view, view.table.game().rules(), size, Look::Plain);
    let corner = card.rect.right_top() + vec2(-14.0, 15.0);
    widgets::caret(ui, corner, view.palette.muted);
    if card.on_hover_text(view.tip(GALLERY)).clicked() {
        view.send(GameRequest::Browse);
    }
    let own_rules = view.table.setup().rules;
    if view.table.game().origin() == Origin::File || view.table.game().rules() != own_rules {
        widgets::note(ui, view, phrase("next-game-differs").nest("game", names::game(own_rules)));
    }
    terms_dialog::button(ui, view);
    ui.add_space(4.0);
    match (company(ui, view, &mut memory), opponents_rating(view)) {
        (Company::Computer, Some(rating)) => {
            opponent::show(ui, view, rating);
            let matched = Rating::nearest(own.skill.rating());
            if view.table.setup().is_matched && matched != rating {
                let next = names::player(Player::Computer(computer_at(matched)));
                widgets::note(ui, view, phrase("next-opponent").nest("player", next));
            }
            players::sides(ui, view);
            ui.add_space(2.0);
            if own.skill.last_change().is_some() {
                widgets::skill(ui, view, "own-rating", &own.skill, own.changed_by.is_some());
            }
            players::score(ui, view, false);
        }
        (Company::TwoPlayers, _) => {
            players::rows(ui, view, players::name_field);
            players::sides(ui, view);
            players::score(ui, view, true);
        }
        _ => {
            players::rows(ui, view, |ui, view, mark| {
                players::player_menu(ui, view, &others.list, mark)
            });
            players::sides(ui, view);
            engines_dialog::button(ui, view);
            players::score(ui, view, true);
            let mut lines = others.messages.lines();
            lines.retain(|&(name, _)| view.table.players().contains(&Player::External(name)));
            // Low enough to leave the moves their room; the dialog shows more.
            engine_messages::show(ui, view, &lines, 28.0);
        }
    }
    if !view.table.game().line().is_empty() && move_list::has_room(ui) {
        widgets::heading(ui, view, "moves");
        move_list::show(ui, view, move_list::Detail::Moves);
    }
}

fn opponents_rating(view: &SessionView) -> Option<Rating> {
    match view.table.game().player(view.table.lone_person()?.opponent()) {
        Player::Computer(computer) => computer.rating(),
        _ => None,
    }
}

/// Whether the game is rated, said before a hint or an undo would change that.
fn standing(view: &SessionView, own: &OwnRating) -> Phrase {
    match (view.table.rated_pairing(), view.table.game().result()) {
        _ if own.changed_by.is_some() && view.table.is_at_main_end() => phrase("was-rated"),
        (_, Some(_)) if !view.table.is_at_main_end() => phrase("unrated-variation"),
        (Ok(_), None) => phrase("is-rated"),
        (Err(Unrated::Helped), _) => phrase("unrated-helped"),
        (Err(Unrated::PlayersChanged), None) => phrase("unrated-changed"),
        (Err(Unrated::NotFromTheStart), None) if view.table.game().origin() == Origin::Played => {
            phrase("unrated-dealt")
        }
        (Err(Unrated::NotFromTheStart), None) => phrase("unrated-elsewhere"),
        (_, Some(result)) => names::ending(view.table.game(), result),
        _ => phrase("move-number")
            .count("number", view.table.game().number_of(view.table.game().cursor()) + 1),
    }
}

fn company(ui: &mut Ui, view: &SessionView, memory: &mut Memory) -> Company {
    let rating = opponents_rating(view);
    memory.last_rating = rating.or(memory.last_rating);
    let current = match rating {
        _ if memory.offers_others => Company::Other,
        Some(_) => Company::Computer,
        None if view.table.players() == [Player::Human; 2] => Company::TwoPlayers,
        None => Company::Other,
    };
    let picked = widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let wide = (ui.available_width() - 36.0) / 2.0;
        let buttons = [
            (Company::Computer, Button::new(view, icon::ROBOT, "company-computer").width(wide)),
            (Company::TwoPlayers, Button::new(view, icon::USERS, "company-two").width(wide)),
            (
                Company::Other,
                Button::plain(view, icon::DOTS_THREE, String::new(), view.say("company-other"))
                    .width(30.0),
            ),
        ];
        let look = |company| if company == current { Look::Selected } else { Look::Plain };
        let pressed = buttons
            .map(|(company, button)| button.look(look(company)).pressed(ui).then_some(company));
        pressed.into_iter().flatten().next()
    });
    let Some(picked) = picked else { return current };
    memory.offers_others = picked == Company::Other;
    match picked {
        Company::Computer if rating.is_none() => {
            if !view.table.has_person() {
                view.send(Request::SetPlayer(Mark::X, Player::Human));
            }
            view.send(Request::SetOpponent(
                memory.last_rating.map_or(Computer::Level(Level::Easy), computer_at),
            ));
        }
        Company::TwoPlayers => view.send(Request::SeatTwoPeople),
        _ => {}
    }
    current
}

pub fn footer(InMut(ui): InMut<Ui>, view: SessionView, offer: Res<DrawOffer>) {
    let table = &view.table;
    let is_over = table.mover().is_none();
    widgets::row(ui, |ui| {
        let quarter = widgets::share(ui, 4);
        Button::plain(
            &view,
            icon::ARROW_U_UP_LEFT,
            String::new(),
            controls::tip_for_help(&view, keys::UNDO),
        )
        .width(quarter)
        .enabled(table.undo_target(table.mode()).is_some())
        .sends(ui, Request::Undo);
        Button::icon(&view, icon::ARROW_U_UP_RIGHT, keys::REDO)
            .width(quarter)
            .enabled(table.redo_target(table.mode()).is_some())
            .sends(ui, Request::Redo);
        let half = ui.available_width();
        if is_over {
            Button::new(&view, icon::MAGNIFYING_GLASS, "review")
                .width(half)
                .sends(ui, Show(Screen::Study));
        } else {
            controls::turn_button(ui, &view, half);
        }
    });
    let is_again = is_over && table.game().origin() == Origin::Played;
    let (symbol, key) = match is_again {
        _ if table.rematch_stones().is_some() => (icon::ARROWS_CLOCKWISE, "rematch"),
        true => (icon::ARROWS_CLOCKWISE, "play-again"),
        false => (icon::PLUS, "new-game"),
    };
    widgets::row(ui, |ui| {
        if is_gomoku(table.game().rules()) && table.is_open_own_game() && table.has_person() {
            giving_up::buttons(ui, &view, &offer, widgets::share(ui, 4));
        }
        Button::shortcut(&view, symbol, key, keys::NEW_GAME)
            .look(if is_over { Look::Primary } else { Look::Plain })
            .width(ui.available_width())
            .sends(ui, Request::NewGame);
    });
}
