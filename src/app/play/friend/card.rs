//! Says how things stand between the two, and offers what can be done about it.

use bevy_egui::egui::{Id, Label, RichText, Ui, accesskit};
use tictactree::friend::{Correspondence, Offer, Peer, Presence, Side};

use super::invitation::ShowInvitation;
use super::words::{about_friend, conditions};
use crate::app::services::clipboard::ClipboardRequest;
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::session::live::{Friend, FriendRequest, Line, Remote};
use crate::app::session::widgets::SessionView;
use crate::app::session::{Mode, PlayRequest};
use crate::app::theme::widgets::{self, Button, Field, Look};
use crate::app::theme::{icon, names};

pub fn show(ui: &mut Ui, view: &SessionView, line: &Line) {
    let Some(friend) = view.live().friend() else {
        return if view.live().mode() == Mode::Waiting {
            ways_to_invite(ui, view, line)
        };
    };
    offers(ui, view, friend);
    match &friend.remote {
        Remote::Live(peer) => absence(ui, view, peer, line),
        Remote::Post(post) => letters(ui, view, post),
    }
}

fn card(ui: &mut Ui, view: &SessionView, text: String, rest: impl FnOnce(&mut Ui)) {
    widgets::card(ui, view.palette.accent_wash, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        let said = ui.add(Label::new(RichText::new(text).size(13.0)).wrap());
        ui.ctx().accesskit_node_builder(said.id, |it| it.set_live(accesskit::Live::Polite));
        rest(ui);
    });
}

fn ask(ui: &mut Ui, button: Button, request: FriendRequest) {
    button.sends(ui, PlayRequest::from(request));
}

pub fn name_field(ui: &mut Ui, view: &SessionView) {
    let mut names = view.live().names().clone();
    let field = Field::new(view, ui.id().with("own name"), view.say("your-name"), &names[0]);
    if let Some(name) = field.longest(names::LONGEST).line(ui) {
        names[0] = name;
        view.send(PlayRequest::SetNames(names));
    }
}

fn ways_to_invite(ui: &mut Ui, view: &SessionView, line: &Line) {
    widgets::row(ui, |ui| {
        let width = widgets::share(ui, 3);
        let invite =
            Button::new(view, "", "invite").look(Look::Primary).enabled(line.relay.is_ok());
        if invite.width(width).pressed(ui) {
            view.send(PlayRequest::from(FriendRequest::Invite));
            view.send(ShowInvitation(true));
        }
        ask(ui, Button::new(view, "", "by-post").width(width), FriendRequest::BeginByPost);
        Button::new(view, "", "paste-invitation").width(width).sends(ui, ClipboardRequest::Read);
    });
    ui.push_id(Id::new("inviter"), |ui| name_field(ui, view));
    widgets::note(ui, view, line.relay.clone().err().unwrap_or(phrase("invite-text")));
}

fn offers(ui: &mut Ui, view: &SessionView, friend: &Friend) {
    let describe = |offer: &Offer, whose: &str| {
        let about = |what| about_friend(view.live(), &format!("{whose}-offers-{what}"));
        view.say(match offer {
            Offer::Draw => about("draw"),
            Offer::TakeBack(_) => about("take-back"),
            Offer::NewGame(terms) if *terms == friend.shared().terms().reversed() => {
                about("rematch")
            }
            Offer::NewGame(terms) => about("game")
                .nest("game", names::game(terms.rules))
                .with("terms", conditions(view, terms, friend.shared().side())),
        })
    };
    for offer in friend.open_offers() {
        card(ui, view, describe(offer, "friend"), |ui| {
            widgets::row(ui, |ui| {
                let half = widgets::share(ui, 2);
                ask(
                    ui,
                    Button::new(view, "", "decline").width(half),
                    FriendRequest::Decline(offer.clone()),
                );
                let accept = Button::new(view, "", "accept").look(Look::Primary);
                ask(ui, accept.width(half), FriendRequest::Offer(offer.clone()));
            });
        });
    }
    if let Some(offer) = friend.own_offer() {
        let is_agreed =
            friend.shared().offers_of(friend.shared().side().other()).any(|it| it == offer);
        card(
            ui,
            view,
            if is_agreed { view.say("offer-is-agreed") } else { describe(offer, "own") },
            |_| {},
        );
    }
}

fn absence(ui: &mut Ui, view: &SessionView, peer: &Peer, line: &Line) {
    let (live, is_host) = (view.live(), peer.route().side == Side::Host);
    let about = |key: &str| about_friend(live, key);
    let breach = |key, breach| about(key).nest("breach", phrase(format!("breach-{breach}")));
    let is_over = peer.shared().result().is_some();
    let news: Phrase = match (peer.presence(), &line.relay) {
        (Presence::Here, _) => return,
        (Presence::Awaited, _) if is_over && !peer.wants_line() => return,
        (_, Err(why)) => why.clone(),
        (Presence::Broken(cause), _) => breach("friend-broke", cause),
        (Presence::Accused(cause), _) => breach("friend-accuses", cause),
        (Presence::Refused, _) => phrase("invitation-is-taken"),
        (Presence::Failed(cause), _) => phrase("line-failed").with("cause", cause),
        _ if !peer.has_met() && is_host => phrase("invitation-is-open"),
        _ if !peer.has_met() => about("friend-is-called"),
        (Presence::Left, _) if is_over => about("friend-has-gone"),
        _ if is_over => about("friend-is-away"),
        (Presence::Left, _) => about("friend-has-left"),
        _ => about("friend-is-lost"),
    };
    card(ui, view, view.say(news), |ui| {
        let width = ui.available_width();
        if peer.is_relay_down() {
            widgets::note(ui, view, "relay-is-down");
        }
        if peer.presence().is_final() && *peer.presence() != Presence::Refused {
            ask(
                ui,
                Button::new(view, icon::ARROWS_CLOCKWISE, "reconnect").width(width),
                FriendRequest::Reconnect,
            );
        } else if is_host && !peer.has_met() {
            Button::new(view, icon::SHARE_NETWORK, "show-invitation")
                .width(width)
                .sends(ui, ShowInvitation(true));
        }
        if let Some(wait) = live.friend().and_then(Friend::wait_to_claim) {
            let seconds = wait.as_millis().div_ceil(1_000) as usize;
            let label = if wait.is_zero() {
                phrase("claim")
            } else {
                phrase("claim-in").count("seconds", seconds)
            };
            let claim = Button::plain(view, icon::TROPHY, view.say(label), view.say("claim-tip"));
            ask(ui, claim.enabled(wait.is_zero()).width(width), FriendRequest::Claim);
        }
    });
}

fn letters(ui: &mut Ui, view: &SessionView, post: &Correspondence) {
    let is_over = post.shared().result().is_some();
    if !post.is_ready() || (is_over && !post.has_last_word()) {
        return;
    }
    let (news, [send, paste]) = match post.has_news() {
        true => ("letter-is-due", [Look::Primary, Look::Plain]),
        false if is_over => ("letter-is-last", [Look::Plain; 2]),
        false => ("letter-is-awaited", [Look::Plain, Look::Primary]),
    };
    card(ui, view, view.say(about_friend(view.live(), news)), |ui| {
        widgets::row(ui, |ui| {
            let width = widgets::share(ui, if is_over { 1 } else { 2 });
            ask(
                ui,
                Button::new(view, icon::COPY, "copy-letter").look(send).width(width),
                FriendRequest::Write,
            );
            if !is_over {
                let button = Button::new(view, icon::CLIPBOARD_TEXT, "paste-letter");
                button.look(paste).width(width).sends(ui, ClipboardRequest::Read);
            }
        });
    });
}
