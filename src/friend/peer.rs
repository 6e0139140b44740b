//! One side of a live game: it numbers acts, sends again what a cut has lost, and keeps the time.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::invitation::{Invitation, Route};
use super::line::{LineEvent, Outgoing, SILENCE};
use super::message::{Act, Breach, Declaration, Greeting, Message, Offer, VERSION};
use super::shared_game::SharedGame;
use super::terms::{Name, Side};
use crate::game::Seat;
use crate::rules::Move;

/// After this long without the friend, the game can be claimed.
pub const CLAIM_WAIT: Duration = Duration::from_secs(60);
/// This much delay in a move is the network's.
const FREE_DELAY: Duration = Duration::from_secs(2);
/// No connection that still stands can delay a move by more.
const LONGEST_DELAY: Duration = SILENCE.saturating_add(FREE_DELAY);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// The friend has not been heard since the program started.
    #[default]
    Awaited,
    Here,
    Lost,
    /// The friend has closed the game, and may come back.
    Left,
    /// We have stopped listening.
    Broken(Breach),
    /// The friend's program has.
    Accused(Breach),
    /// Someone else has used the invitation.
    Refused,
    Failed(String),
}

impl Presence {
    /// Whether only the person's own choice connects again.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Awaited | Self::Here | Self::Lost | Self::Left)
    }
}

/// What serde writes of it is enough to go on after a kill.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Peer {
    shared: SharedGame,
    route: Route,
    own_name: Name,
    friends_name: Name,
    has_met: bool,
    /// How many of our acts the friend is known to have.
    delivered: u32,
    /// The later ones, each with its step.
    undelivered: Vec<(u32, Act)>,
    /// How many of the friend's we have.
    heard: u32,
    /// How long this turn has lasted while both were here.
    thought: Duration,
    /// The delay beyond what is free, which we take off the friend's clock.
    overrun: Duration,
    #[serde(skip)]
    contact: Contact,
}

#[derive(Clone, Debug, Default)]
struct Contact {
    presence: Presence,
    /// The connection on which a hello is awaited, or has been heard.
    connection: Option<u32>,
    is_relay_down: bool,
    /// Until when `thought` has been counted.
    booked: Option<Instant>,
    away_since: Option<Instant>,
    /// How long the friend may have been without us, until it has sent all that it did meanwhile.
    absence: Duration,
    /// The time in this turn for which cuts can account.
    excused: Duration,
    outgoing: Vec<Outgoing>,
}

impl Peer {
    /// A host does not know `friends_name` yet.
    pub fn new(shared: SharedGame, route: Route, own_name: Name, friends_name: Name) -> Self {
        Self {
            shared,
            route,
            own_name,
            friends_name,
            has_met: false,
            delivered: 0,
            undelivered: Vec::new(),
            heard: 0,
            thought: Duration::ZERO,
            overrun: Duration::ZERO,
            contact: Contact::default(),
        }
    }

    pub fn shared(&self) -> &SharedGame {
        &self.shared
    }

    /// Whether the person can ask for a move back.
    pub fn can_take_back(&self) -> bool {
        self.shared.result().is_none() && self.shared.last_move_of(self.route.side).is_some()
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn friends_name(&self) -> &Name {
        &self.friends_name
    }

    pub fn has_met(&self) -> bool {
        self.has_met
    }

    pub fn presence(&self) -> &Presence {
        &self.contact.presence
    }

    pub fn is_relay_down(&self) -> bool {
        self.contact.is_relay_down
    }

    /// A host's, from when it listens until someone has joined.
    pub fn invitation(&self) -> Option<Invitation> {
        let is_open = self.route.side == Side::Host && !self.has_met;
        Some(Invitation {
            token: self.route.token,
            address: self.route.host.clone().filter(|_| is_open)?,
            terms: self.shared.terms().clone(),
            name: self.own_name.clone(),
        })
    }

    /// Whether there is a reason to be on the network. A game that is over and delivered is none.
    pub fn wants_line(&self) -> bool {
        let is_in_touch = matches!(self.presence(), Presence::Here | Presence::Lost);
        !self.presence().is_final()
            && (self.shared.result().is_none() || !self.undelivered.is_empty() || is_in_touch)
    }

    /// Forgets the connection, and why it ended.
    pub fn reconnect(&mut self, now: Instant) {
        self.contact = Contact { away_since: Some(now), ..Contact::default() };
    }

    /// What is to be sent. Store the peer first, so that the friend never knows more than we do.
    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.contact.outgoing)
    }

    /// The seat whose clock runs. Both stand while the friend is away.
    pub fn running_seat(&self) -> Option<Seat> {
        let is_running = self.is_here() && self.shared.is_timed() && self.shared.result().is_none();
        is_running.then(|| self.shared.terms().seat_of(self.shared.mover()))
    }

    pub fn time_left(&self, seat: Seat, now: Instant) -> Option<Duration> {
        let side = self.shared.side_in(seat);
        let thought = (side == self.shared.mover()).then(|| self.thought + self.unbooked(now));
        let overrun = (side != self.route.side).then_some(self.overrun);
        let used = thought.into_iter().chain(overrun).sum();
        Some(self.shared.clock()?.left(seat).saturating_sub(used))
    }

    /// How long until the game can be claimed; `None` if there is nothing to claim.
    pub fn wait_to_claim(&self, now: Instant) -> Option<Duration> {
        let have_both_moved =
            [Side::Host, Side::Guest].map(|it| self.shared.last_move_of(it).is_some());
        let is_open = have_both_moved == [true; 2] && self.shared.result().is_none();
        let since = self.contact.away_since.filter(|_| is_open)?;
        Some(CLAIM_WAIT.saturating_sub(now.saturating_duration_since(since)))
    }

    /// Whether an offer that both have made waits for a [`tick`](Self::tick).
    pub fn has_offer_due(&self) -> bool {
        self.shared.due().is_some()
    }

    /// Counts the time, calls a flag, and carries out what both have agreed.
    pub fn tick(&mut self, now: Instant) {
        self.pass(now);
        if !self.is_here() {
            self.contact.away_since.get_or_insert(now);
        }
        let friend = self.shared.terms().seat_of(self.route.side.other());
        let used =
            (self.thought + self.overrun).saturating_sub(self.contact.excused + LONGEST_DELAY);
        if self.running_seat() == Some(friend)
            && self.shared.clock().is_some_and(|it| used >= it.left(friend))
        {
            self.perform(Act::Declare(Declaration::Flag));
        }
        if let Some(offer) = self.shared.due() {
            self.perform(Act::Enact(offer));
        }
    }

    /// Returns whether the move was made.
    pub fn play(&mut self, played: Move, now: Instant) -> bool {
        self.pass(now);
        let spent = self.thought.as_millis().try_into().unwrap_or(u32::MAX);
        self.act(Act::Move { played, spent }, now)
    }

    pub fn offer(&mut self, offer: Offer, now: Instant) -> bool {
        self.act(Act::Offer(offer), now)
    }

    pub fn decline(&mut self, offer: Offer, now: Instant) -> bool {
        self.act(Act::Decline(offer), now)
    }

    pub fn resign(&mut self, now: Instant) -> bool {
        self.act(Act::Declare(Declaration::Resign), now)
    }

    pub fn claim(&mut self, now: Instant) -> bool {
        self.wait_to_claim(now) == Some(Duration::ZERO)
            && self.act(Act::Declare(Declaration::Claim), now)
    }

    pub fn greet(&mut self, greeting: Greeting) -> bool {
        self.is_here().then(|| self.send(&Message::Greeting(greeting))).is_some()
    }

    /// Takes in what the line reported at `arrived`. In a hidden window that can be long before `now`.
    pub fn hear(&mut self, event: LineEvent, arrived: Instant, now: Instant) -> Option<Greeting> {
        self.pass(arrived);
        match event {
            _ if self.presence().is_final() => {}
            LineEvent::Listening(address) => self.route.host = Some(address),
            LineEvent::Relay(is_up) => self.contact.is_relay_down = !is_up,
            LineEvent::Connected { connection, friend, absence } => {
                if self.route.side == Side::Host {
                    self.route.guest = Some(friend);
                }
                if self.is_here() {
                    self.part(Presence::Lost, arrived);
                }
                // The friend goes on only once it has our hello.
                self.pass(now);
                let absence =
                    absence.unwrap_or(CLAIM_WAIT) + now.saturating_duration_since(arrived);
                self.contact.absence += absence;
                self.contact.excused += LONGEST_DELAY;
                self.contact.connection = Some(connection);
                let (name, heard) = (self.own_name.clone(), self.heard);
                self.send(&Message::Hello { version: VERSION, name, heard });
            }
            LineEvent::Frame(frame) => {
                let heard = Message::from_frame(&frame).and_then(|it| self.receive(it, arrived));
                return heard.map_err(|breach| self.stop(breach, arrived)).ok()?;
            }
            LineEvent::Pulse => {}
            LineEvent::Cut => self.part(Presence::Lost, arrived),
            LineEvent::Left => self.part(Presence::Left, arrived),
            LineEvent::Refused => self.part(Presence::Refused, arrived),
            LineEvent::Breach(breach) => self.stop(breach, arrived),
            LineEvent::Failed(cause) => self.part(Presence::Failed(cause), arrived),
        }
        None
    }

    fn is_here(&self) -> bool {
        self.contact.presence == Presence::Here
    }

    fn unbooked(&self, now: Instant) -> Duration {
        let booked = self.contact.booked.filter(|_| self.running_seat().is_some());
        booked.map(|booked| now.saturating_duration_since(booked)).unwrap_or_default()
    }

    /// Each side calls its own flag.
    fn pass(&mut self, now: Instant) {
        self.thought += self.unbooked(now);
        self.contact.booked = self.contact.booked.max(Some(now));
        let own = self.shared.terms().seat_of(self.route.side);
        if self.running_seat() == Some(own) && self.time_left(own, now) == Some(Duration::ZERO) {
            self.perform(Act::Declare(Declaration::OutOfTime));
        }
    }

    fn act(&mut self, act: Act, now: Instant) -> bool {
        self.pass(now);
        let is_done = self.has_met && self.perform(act);
        self.tick(now);
        is_done
    }

    fn perform(&mut self, act: Act) -> bool {
        let step = self.shared.step();
        if !self.shared.act(&act) {
            return false;
        }
        self.follow_step(step);
        self.undelivered.push((step, act));
        if self.is_here() {
            self.send_acts_from(self.undelivered.len() - 1);
        }
        true
    }

    fn follow_step(&mut self, before: u32) {
        if self.shared.step() != before {
            (self.thought, self.contact.excused) = (Duration::ZERO, Duration::ZERO);
        }
        if self.shared.round() > before {
            self.overrun = Duration::ZERO;
        }
    }

    fn send(&mut self, message: &Message) {
        let outgoing = |connection| Outgoing { connection, frame: message.to_frame() };
        self.contact.outgoing.extend(self.contact.connection.map(outgoing));
    }

    fn send_acts_from(&mut self, index: usize) {
        let numbered = (self.delivered + 1..).zip(self.undelivered.clone());
        for (number, (step, act)) in numbered.skip(index) {
            self.send(&Message::Act { number, step, act });
        }
    }

    fn part(&mut self, presence: Presence, when: Instant) {
        (self.contact.presence, self.contact.connection) = (presence, None);
        self.contact.away_since.get_or_insert(when);
    }

    fn stop(&mut self, breach: Breach, when: Instant) {
        self.send(&Message::Stop(breach));
        self.part(Presence::Broken(breach), when);
    }

    fn receive(&mut self, message: Message, arrived: Instant) -> Result<Option<Greeting>, Breach> {
        match (message, self.is_here()) {
            (Message::Stop(breach), _) => self.part(Presence::Accused(breach), arrived),
            (Message::Hello { name, heard, .. }, false) => {
                self.note_delivered(heard)?;
                if !std::mem::replace(&mut self.has_met, true) && self.route.side == Side::Host {
                    self.friends_name = name;
                }
                (self.contact.presence, self.contact.away_since) = (Presence::Here, None);
                self.send_acts_from(0);
                self.send(&Message::Heard(self.heard));
            }
            (Message::Heard(count), true) => {
                self.note_delivered(count)?;
                self.contact.absence = Duration::ZERO;
            }
            (Message::Act { number, step, act }, true) => {
                self.referee(number, step, &act)?;
                self.send(&Message::Heard(self.heard));
            }
            (Message::Greeting(greeting), true) => return Ok(Some(greeting)),
            _ => return Err(Breach::Garbled),
        }
        Ok(None)
    }

    fn note_delivered(&mut self, count: u32) -> Result<(), Breach> {
        let new = count.checked_sub(self.delivered).map(|new| new as usize);
        self.undelivered
            .drain(..new.filter(|&new| new <= self.undelivered.len()).ok_or(Breach::OutOfStep)?);
        self.delivered = count;
        Ok(())
    }

    fn referee(&mut self, number: u32, step: u32, act: &Act) -> Result<(), Breach> {
        let (is_friends_turn, is_open) =
            (self.shared.mover() != self.route.side, self.shared.result().is_none());
        let delay = match *act {
            Act::Move { spent, .. } if is_friends_turn => self
                .thought
                .saturating_sub(self.contact.excused + Duration::from_millis(spent.into())),
            _ => Duration::ZERO,
        };
        match act {
            _ if number <= self.heard => return Err(Breach::Repeated),
            _ if number - self.heard > 1 => return Err(Breach::OutOfStep),
            _ if delay > LONGEST_DELAY => return Err(Breach::FalseClock),
            // By now an honest flag has fallen here too.
            Act::Declare(Declaration::Flag) if is_open => return Err(Breach::FalseClock),
            // The two sides do not notice a cut at the same time.
            Act::Declare(Declaration::Claim) if self.contact.absence < CLAIM_WAIT / 2 => {
                return Err(Breach::FalseClaim);
            }
            _ => {}
        }
        let before = self.shared.step();
        self.shared.apply(self.route.side.other(), step, act)?;
        self.heard = number;
        self.overrun += delay.saturating_sub(FREE_DELAY);
        self.follow_step(before);
        Ok(())
    }
}
