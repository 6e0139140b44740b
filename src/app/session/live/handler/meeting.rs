//! How a game with a friend begins: an invitation, its acceptance, or a letter.

use tictactree::friend::{
    Correspondence, Invitation, Letter, Name, Peer, Refusal, Route, SharedGame, Side, Terms, Token,
};

use super::Handler;
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::phrase::phrase;
use crate::app::services::screen::{Screen, Show};
use crate::app::session::events::Rejected::{Impossible, NeedsConsent};
use crate::app::session::events::{Changed, Handled, Rejected, require};
use crate::app::session::game_file::GameFile;
use crate::app::session::live::friend::{Friend, Remote};
use crate::app::session::live::requests::ListedGame;
use crate::app::session::live::state::Live;
use crate::app::session::mode::Mode;

fn unguessable<const LENGTH: usize>() -> Result<[u8; LENGTH], Rejected> {
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).or(Err(Impossible))?;
    Ok(bytes)
}

impl Handler<'_, '_, '_> {
    fn own_name(&self) -> Name {
        self.live.names[0].clone().into()
    }

    /// Those of the game that waits for its invitation.
    fn proposed_terms(&self) -> Result<Terms, Rejected> {
        let live = &*self.live;
        require(live.mode == Mode::Waiting && live.friend.is_none(), Impossible)?;
        let stones = live.game.turns_to(live.game.cursor()).filter_map(|it| it.played.cell());
        Ok(Terms { stones: stones.collect(), ..live.setup.terms(Side::Host) })
    }

    fn new_peer(
        &self,
        terms: Terms,
        side: Side,
        invitation: Option<Invitation>,
    ) -> Result<Remote, Rejected> {
        require(self.line.relay.is_ok(), Impossible)?;
        let (token, host, name) = match invitation {
            Some(Invitation { token, address, name, .. }) => (token, Some(address), name),
            None => (Token(unguessable()?), None, Name::default()),
        };
        let route = Route { side, secret: unguessable()?, token, host, guest: None };
        let shared = SharedGame::new(terms, side).ok_or(Impossible)?;
        Ok(Remote::Live(Box::new(Peer::new(shared, route, self.own_name(), name))))
    }

    pub(super) fn invite(&mut self) -> Handled {
        let remote = self.new_peer(self.proposed_terms()?, Side::Host, None)?;
        self.meet(Friend::new(remote))
    }

    pub(super) fn begin_by_post(&mut self) -> Handled {
        let post =
            Correspondence::begin(self.proposed_terms()?, Token(unguessable()?), self.own_name());
        self.meet(Friend::new(Remote::Post(Box::new(post.ok_or(Impossible)?))))
    }

    pub(super) fn join(&mut self, invitation: Invitation) -> Handled {
        let remote = self.new_peer(invitation.terms.clone(), Side::Guest, Some(invitation))?;
        self.meet(Friend::new(remote))
    }

    pub(super) fn join_by_post(&mut self, letter: &Letter) -> Handled {
        let post = Correspondence::join(letter, self.own_name()).map_err(|it| self.refuse(it))?;
        self.meet(Friend::new(Remote::Post(Box::new(post))))
    }

    /// Begins the game that `friend` holds.
    pub(super) fn meet(&mut self, friend: Friend) -> Handled {
        let is_by_post = friend.post().is_some();
        self.outbox.notices.write_batch([Topic::Reading, Topic::Link].map(Notice::Solved));
        self.replace_with(Live::with(friend, self.next_seed()))?;
        if self.live.game.result().is_some() {
            self.record_result();
        } else if is_by_post {
            self.list_by_post();
        }
        Ok(Changed::Play)
    }

    /// The reply may be opened in another window, which looks for the game in the list.
    pub(super) fn list_by_post(&mut self) {
        // A finished game is there already, and its entry may have gone to Study.
        if self.live.game.result().is_none() {
            self.live.sign();
            self.list();
        }
    }

    /// `listed` is the game that the list has under the letter's token.
    pub(super) fn read(&mut self, letter: &Letter, listed: Option<ListedGame>) -> Handled {
        let is_live = self.live.friend.as_ref().is_some_and(|it| it.token() == letter.token);
        let last_seen = self.live.list_entry().and_then(GameFile::last_seen);
        // Another window may have gone on with the live game.
        let listed = listed.filter(|it| !is_live || it.entry.last_seen() != last_seen);
        let mut next = match listed {
            Some(ListedGame { game, entry }) => Live::listed(*game, entry, self.next_seed()),
            None => self.live.clone(),
        };
        let Some(Remote::Post(post)) = next.friend.as_mut().map(|friend| &mut friend.remote) else {
            self.outbox.notices.write(Notice::News("friend-game-is-over".into()));
            return Err(Impossible);
        };
        let mut answered = post.clone();
        answered.read(letter).map_err(|refusal| self.refuse(refusal))?;
        if is_live {
            *self.live = next;
        } else {
            let is_in_use = self.live.is_in_progress()
                || self.live.friend.as_ref().is_some_and(Friend::is_here);
            require(self.has_consent || !is_in_use, NeedsConsent)?;
            self.go_on_with(next)?;
        }
        self.live.friend = Some(Friend::new(Remote::Post(answered)));
        self.outbox.commands.write_message(Show(Screen::Play));
        self.follow_friend()?;
        self.list_by_post();
        Ok(Changed::Play)
    }

    fn refuse(&mut self, refusal: Refusal) -> Rejected {
        let problem =
            |cause| Notice::Problem(Topic::Link, phrase("cannot-open-link").nest("cause", cause));
        self.outbox.notices.write(match refusal {
            Refusal::Own => Notice::News("link-is-own".into()),
            Refusal::Old => Notice::News("letter-is-old".into()),
            Refusal::Rewritten => problem(phrase("letter-rewrites")),
            Refusal::Breach(breach) => {
                problem(phrase("letter-has").nest("breach", phrase(format!("breach-{breach}"))))
            }
        });
        Impossible
    }
}
