//! Opens a friend's link. A new game begins, and a connection opens, only once the person accepts.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui, vec2};
use tictactree::formats::{Link, LinkError};
use tictactree::friend::{Invitation, Letter, Side, Terms, Token};

use super::card::name_field;
use super::words::conditions;
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::links::{OpenLink, refusal};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::{Screen, Show};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Folders, file_name, open_games};
use crate::app::session::live::{FriendRequest, Line, ListedGame, can_go_on, entry_tag};
use crate::app::session::stored::listed_files;
use crate::app::session::widgets::SessionView;
use crate::app::session::{GameFile, Live, PlayRequest};
use crate::app::theme::dialogs::AddDialog;
use crate::app::theme::names;
use crate::app::theme::widgets::{self, Look};

pub fn plugin(app: &mut App) {
    app.init_resource::<Joining>()
        .add_message::<Answer>()
        .add_message::<JoinAtOnce>()
        .add_dialog(show);
    app.add_systems(Update, (open, look_up, answer).chain().in_set(Stage::Request));
}

/// An invitation that the person has accepted already.
#[derive(Message, Clone, Debug)]
pub struct JoinAtOnce(pub Invitation);

#[derive(Message, Clone, Copy)]
struct Answer(bool);

#[derive(Clone)]
enum Call {
    Live(Invitation),
    Post(Letter),
}

impl Call {
    fn in_link(link: &Link) -> Option<Result<Self, LinkError>> {
        let live = Invitation::in_link(link).map(|read| read.map(Self::Live));
        live.or_else(|| Letter::in_link(link).map(|read| read.map(Self::Post)))
    }

    /// Its games, and the side that it is meant for.
    fn address(&self) -> (Token, Side) {
        match self {
            Self::Live(invitation) => (invitation.token, Side::Guest),
            Self::Post(letter) => (letter.token, letter.sender.other()),
        }
    }

    fn terms_and_name(&self) -> (&Terms, &str) {
        let (Self::Live(Invitation { terms, name, .. }) | Self::Post(Letter { terms, name, .. })) =
            self;
        (terms, name.as_str())
    }
}

/// A call, and what the list of games knows of it.
pub struct Known {
    call: Call,
    listed: Option<ListedGame>,
    /// The list has the sender's side of it.
    is_own: bool,
    is_accepted: bool,
}

#[derive(Resource, Default)]
pub struct Joining {
    pub job: Option<Job<Known>>,
    pub asked: Option<Known>,
}

fn find(call: Call, folder: Option<&Path>, is_accepted: bool) -> Known {
    let (files, (token, side)) = (folder.map(listed_files).unwrap_or_default(), call.address());
    let newest = |side| files.iter().find(|path| file_name(path).contains(&entry_tag(token, side)));
    let listed = newest(side).and_then(|path| {
        let games = open_games(path).ok()?;
        let entry = GameFile::new(path.clone(), Some(games.fingerprint(0)));
        Some(ListedGame { game: Box::new(games.game(0).ok()?), entry })
    });
    Known { call, listed, is_own: newest(side.other()).is_some(), is_accepted }
}

fn open(
    mut links: MessageReader<OpenLink>,
    mut accepted: MessageReader<JoinAtOnce>,
    mut joining: ResMut<Joining>,
    live: Res<Live>,
    line: Res<Line>,
    folders: Option<Res<Folders>>,
    disk: Res<Disk>,
    jobs: Jobs,
    mut commands: Commands,
) {
    let accepted = accepted.read().map(|it| (Ok(Call::Live(it.0.clone())), true));
    let opened = links.read().filter_map(|link| Some((Call::in_link(&link.0)?, false)));
    let Some((call, is_accepted)) = opened.chain(accepted).last() else { return };
    let call = match call {
        Ok(call) => call,
        Err(error) => {
            commands.write_message(refusal(&error));
            return;
        }
    };
    let (token, side) = call.address();
    let playing = live.friend().filter(|it| it.token() == token).map(|it| it.shared().side());
    match (&call, &line.relay) {
        _ if playing == Some(side.other()) => {
            _ = commands.write_message(Notice::News("link-is-own".into()))
        }
        (Call::Live(_), Err(why)) => {
            _ = commands.write_message(Notice::Problem(Topic::Link, why.clone()))
        }
        (Call::Live(_), _) if playing.is_some() => _ = commands.write_message(Show(Screen::Play)),
        _ => {
            let (folder, writes) = (folders.map(|folders| folders.games()), disk.caught_up());
            joining.job = Some(jobs.start(async move |_| {
                writes.await;
                find(call, folder.as_deref(), is_accepted)
            }));
        }
    }
}

fn look_up(mut joining: ResMut<Joining>, live: Res<Live>, mut commands: Commands) {
    let Some(Ok(known)) = finish(&mut joining.job) else { return };
    let is_live = live.friend().is_some_and(|friend| friend.token() == known.call.address().0);
    match (known.call.clone(), known.listed.clone()) {
        (Call::Post(letter), listed) if is_live || listed.is_some() => {
            commands
                .write_message(PlayRequest::from(FriendRequest::Read(Box::new(letter), listed)));
        }
        (_, Some(listed)) if !can_go_on(&listed.game) => {
            commands.write_message(Notice::News("friend-game-is-over".into()));
        }
        _ if known.is_accepted => _ = commands.write_message(known.acceptance()),
        _ => joining.asked = Some(known),
    }
}

impl Known {
    fn acceptance(self) -> PlayRequest {
        let request = match (self.call, self.listed) {
            (_, Some(ListedGame { game, entry })) => PlayRequest::Resume(game, entry),
            (Call::Live(invitation), None) => FriendRequest::Join(Box::new(invitation)).into(),
            (Call::Post(letter), None) => FriendRequest::JoinByPost(Box::new(letter)).into(),
        };
        request.confirmed()
    }

    /// What accepting would do.
    fn consequences(&self, live: &Live, line: &Line) -> impl Iterator<Item = Phrase> {
        let route = match (&self.call, &line.relay) {
            (Call::Live(invitation), Ok(relay)) => Some(match relay.towards(&invitation.address) {
                Some(ours) if invitation.address.relay.as_deref() == Some(ours) => {
                    phrase("joins-by-relay").with("relay", ours)
                }
                _ => phrase("joins-directly"),
            }),
            (Call::Post(letter), _) => {
                Some(phrase("joins-by-post").count("count", letter.moves.len()))
            }
            _ => None,
        };
        [
            route,
            self.is_own.then(|| phrase("link-is-from-here")),
            live.cost_of_leaving().map(phrase),
        ]
        .into_iter()
        .flatten()
    }
}

fn answer(
    mut answers: MessageReader<Answer>,
    mut joining: ResMut<Joining>,
    mut requests: MessageWriter<PlayRequest>,
) {
    for &Answer(accepts) in answers.read() {
        requests.write_batch(joining.asked.take().filter(|_| accepts).map(Known::acceptance));
    }
}

fn show(InMut(ui): InMut<Ui>, view: SessionView, joining: Res<Joining>, line: Res<Line>) {
    let Some(known) = &joining.asked else { return };
    let (view, (terms, name)) = (&view, known.call.terms_and_name());
    let mut answer = None;
    let is_dismissed = widgets::dialog(ui, view, "invitation", 360.0, |ui| {
        widgets::dialog_list(ui, |ui| {
            let key = if matches!(known.call, Call::Live(_)) {
                "friend-invites"
            } else {
                "friend-writes"
            };
            let inviter = match name {
                "" => phrase("unnamed-inviter"),
                name => names::friend(Some(name)),
            };
            ui.add(Label::new(view.say(phrase(key).nest("player", inviter))).wrap());
            // The card only shows the game, so it leaves the focus to the name.
            ui.add_enabled_ui(false, |ui| {
                ui.set_opacity(1.0);
                let size = vec2(ui.available_width(), 64.0);
                widgets::game_card(ui, view, terms.rules, size, Look::Quiet);
            });
            let conditions = conditions(view, terms, known.call.address().1);
            ui.add(Label::new(RichText::new(conditions).size(13.0)).wrap());
            name_field(ui, view);
            known.consequences(view.live(), &line).for_each(|it| widgets::note(ui, view, it));
        });
        answer = widgets::decline_or_accept(ui, view, "cancel", "accept-invitation");
    });
    // A browser has forgotten the link by now, so a stray click beside the dialog must not lose it.
    let is_escaped = is_dismissed && !ui.input(|input| input.pointer.any_click());
    if let Some(accepts) = answer.or(is_escaped.then_some(false)) {
        view.send(Answer(accepts));
    }
}
