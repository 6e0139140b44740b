//! A game with a friend: requests go to the shared game, and the match follows that.

use tictactree::friend::{Offer, Peer, Terms};
use tictactree::{Move, Variant};

use super::Handler;
use crate::app::platform;
use crate::app::services::clipboard::ClipboardRequest;
use crate::app::services::links::hand_out;
use crate::app::session::events::Rejected::{Impossible, Stale};
use crate::app::session::events::{Changed, Handled, require};
use crate::app::session::live::friend::Remote;
use crate::app::session::live::match_settings::Opening;
use crate::app::session::live::requests::{FriendRequest, GameEvent};
use crate::app::session::live::setup::Setup;

impl Handler<'_, '_, '_> {
    pub(super) fn apply_for_friend(&mut self, request: FriendRequest) -> Handled {
        match request {
            FriendRequest::Invite => self.invite(),
            FriendRequest::BeginByPost => self.begin_by_post(),
            FriendRequest::Join(invitation) => self.join(*invitation),
            FriendRequest::JoinByPost(letter) => self.join_by_post(&letter),
            FriendRequest::Read(letter, listed) => self.read(&letter, listed),
            request => self.tell_friend(request),
        }
    }

    pub(super) fn play_with_friend(&mut self, played: Move) -> Handled {
        self.tell_friend(FriendRequest::Play(played))
    }

    fn tell_friend(&mut self, request: FriendRequest) -> Handled {
        use FriendRequest::*;
        let (now, friend) = (self.line.now(), self.live.friend.as_mut().ok_or(Impossible)?);
        let (own, mut news, mut letter) = (friend.shared().side(), None, None);
        let current = friend.line();
        let is_done = match (&mut friend.remote, request) {
            (Remote::Live(_), Heard(line, ..)) if line != current => return Err(Stale),
            (Remote::Live(peer), Heard(_, event, arrived)) => {
                let latest = |peer: &Peer, side| peer.shared().offers_of(side).next().cloned();
                let (step, [ours, theirs]) =
                    (peer.shared().step(), [own, own.other()].map(|it| latest(peer, it)));
                let greeting = peer.hear(event, arrived, now);
                // The friend's latest choice of a game replaces the earlier ones.
                let earlier = peer.shared().offers_of(own.other()).skip(1);
                for offer in earlier
                    .filter(|it| matches!(it, tictactree::friend::Offer::NewGame(_)))
                    .cloned()
                    .collect::<Vec<_>>()
                {
                    peer.decline(offer, now);
                }
                let shared = peer.shared();
                let is_unchanged =
                    shared.step() == step && shared.result() == self.live.session.game.result();
                let is_declined = is_unchanged
                    && ours.is_some_and(|ours| shared.offers_of(own).all(|it| *it != ours));
                let is_offered = latest(peer, own.other()).is_some_and(|it| Some(it) != theirs);
                news = greeting
                    .map(GameEvent::Greeted)
                    .or(is_declined.then_some(GameEvent::Declined))
                    .or(is_offered.then_some(GameEvent::Offered));
                true
            }
            (Remote::Live(peer), Tick) => {
                peer.tick(now);
                true
            }
            (Remote::Live(peer), Reconnect) if peer.presence().is_final() => {
                friend.reconnect();
                true
            }
            (Remote::Live(peer), Play(played)) => peer.play(played, now),
            (Remote::Live(peer), TakeBack) => {
                peer.offer(tictactree::friend::Offer::TakeBack(own), now)
            }
            (Remote::Live(peer), Offer(offer)) => peer.offer(offer, now),
            (Remote::Live(peer), Decline(offer)) => peer.decline(offer, now),
            (Remote::Live(peer), Resign) => peer.resign(now),
            (Remote::Live(peer), Claim) => peer.claim(now),
            (Remote::Live(peer), Greet(greeting)) => peer.greet(greeting),
            (Remote::Post(post), Play(played)) => post.play(played),
            (Remote::Post(post), TakeBack) => post.take_back(),
            (Remote::Post(post), Offer(tictactree::friend::Offer::Draw)) => post.offer_draw(),
            (Remote::Post(post), Decline(_)) => post.decline_draw(),
            (Remote::Post(post), Resign) => post.resign(),
            (Remote::Post(post), Write) if post.is_ready() => {
                letter.replace(post.write()).is_none()
            }
            _ => false,
        };
        if let Remote::Live(peer) = &mut friend.remote {
            self.line.outgoing.extend(peer.take_outgoing());
        }
        // A move that comes too late has still ended the game.
        let changed = self.follow_friend()?;
        news.into_iter().for_each(|news| self.announce(news));
        if let Some(letter) = letter {
            match letter.to_link() {
                Ok(link) => {
                    let text = link.to_string();
                    self.outbox
                        .commands
                        .write_message(ClipboardRequest::Write { text, news: "copied-letter" });
                }
                refused => hand_out(refused, &mut self.outbox.commands),
            }
            self.list_by_post();
        }
        require(is_done || changed == Changed::Play, Impossible)?;
        Ok(changed)
    }

    /// Brings the match up to the shared game, and announces what is new.
    pub(super) fn follow_friend(&mut self) -> Handled {
        let live = &mut *self.live;
        let shared = live.friend.as_ref().ok_or(Impossible)?.shared();
        if shared.round() != live.round {
            let next = live.friend.take().ok_or(Impossible)?;
            return self.meet(next);
        }
        let (mut game, old) = (shared.game(), &live.session.game);
        let (plies, ended) = ([old.ply(), game.ply()], [old.result(), game.result()]);
        let mode = live.mode;
        live.wait_for_friend();
        if plies[0] == plies[1] && ended[0] == ended[1] {
            return Ok(if live.mode == mode { Changed::Details } else { Changed::Play });
        }
        *game.details_mut() = live.game.details().clone();
        game.details_mut().date.get_or_insert_with(|| platform::now().date().to_string());
        let last = game.turn(game.cursor()).map_or(game.state().turn(), |turn| turn.mark);
        live.game = game;
        live.note_change();
        if plies[0] != plies[1] {
            self.announce(if plies[0] < plies[1] {
                GameEvent::Moved(last)
            } else {
                GameEvent::TakenBack
            });
        }
        match ended {
            [None, Some(_)] => self.conclude_if_over(),
            // Two declarations have crossed.
            [Some(_), Some(_)] => self.record_result(),
            _ => {}
        }
        Ok(Changed::Play)
    }

    /// After a game, choosing another one offers it to the friend who is still there.
    pub(super) fn offer_game(&mut self, setup: Setup) -> Option<Handled> {
        let friend =
            self.live.friend.as_ref().filter(|it| it.can_be_asked_again() && setup.has_friend())?;
        let (last, mut terms) = (friend.shared().terms(), setup.terms(friend.shared().side()));
        // Other stones would have to be dealt first.
        if setup.settings_in_force().opening == Opening::Fair {
            terms.stones = Some(last.stones.clone())
                .filter(|it| last.rules == terms.rules && !it.is_empty())?;
        }
        // A further choice builds on this one.
        Some(self.offer_terms(terms).inspect(|_| self.live.setup = setup.normalised()))
    }

    fn offer_terms(&mut self, terms: Terms) -> Handled {
        self.tell_friend(FriendRequest::Offer(Offer::NewGame(terms)))
    }

    /// A friend who is no longer there needs a new invitation.
    pub(super) fn rematch(&mut self) -> Handled {
        let friend = self.live.friend.as_ref().ok_or(Impossible)?;
        let (terms, side) = (friend.shared().terms().reversed(), friend.shared().side());
        match friend.shared().result() {
            _ if friend.can_be_asked_again() => self.offer_terms(terms),
            Some(_) => self.start(Setup::of(&terms, side)),
            None => self.start(self.live.setup),
        }
    }
}
