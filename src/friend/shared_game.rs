//! The game that both sides keep, and the referee of their acts.
//!
//! Acts can cross on the way, and both sides must still end up with one game. So only the side that
//! is to move changes the moves. Offers and declarations are sets, in which order does not matter.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::message::{Act, Breach, Declaration, Offer};
use super::terms::{Side, Terms};
use crate::game::{Clock, Match, Seat};
use crate::rules::{Ending, GameResult, Mark, Move, Variant};

/// Of one side, at a time.
const MOST_OFFERS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SharedGame {
    terms: Terms,
    /// Whose copy this is.
    side: Side,
    /// It has no declared result.
    board: Match,
    /// What the first and the second seat had left after their last moves.
    left: [Duration; 2],
    /// How many moves and enactments there have been, in all games of these two.
    step: u32,
    /// The step at which this game began.
    first_step: u32,
    offers: Vec<(Side, Offer)>,
    declared: [Option<Declaration>; 2],
    is_drawn: bool,
}

fn require(holds: bool, otherwise: Breach) -> Result<(), Breach> {
    holds.then_some(()).ok_or(otherwise)
}

impl SharedGame {
    /// `None` if no game can begin on these terms.
    pub fn new(terms: Terms, side: Side) -> Option<Self> {
        Some(Self {
            board: terms.game(side)?,
            left: [terms.clock.map(|clock| clock.main).unwrap_or_default(); 2],
            terms,
            side,
            step: 0,
            first_step: 0,
            offers: Vec::new(),
            declared: [None; 2],
            is_drawn: false,
        })
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    /// Tells one game of these two from the next.
    pub fn round(&self) -> u32 {
        self.first_step
    }

    /// The match, with its result. The friend has the other seat.
    pub fn game(&self) -> Match {
        let mut game = self.board.clone();
        if let Some(result) = self.result().filter(|_| game.result().is_none()) {
            game.declare(result);
        }
        game
    }

    /// Those after the dealt stones.
    pub(super) fn moves(&self) -> Vec<Move> {
        let turns = self.board.turns_to(self.board.cursor()).skip(self.terms.stones.len());
        turns.map(|turn| turn.played).collect()
    }

    pub fn side_in(&self, seat: Seat) -> Side {
        if self.terms.seat_of(Side::Host) == seat { Side::Host } else { Side::Guest }
    }

    /// The mark that `side` holds now.
    pub fn mark_of(&self, side: Side) -> Mark {
        if self.side_in(self.board.seat_of(Mark::X)) == side { Mark::X } else { Mark::O }
    }

    pub fn mover(&self) -> Side {
        self.side_in(self.board.seat_to_act())
    }

    pub(super) fn declared(&self, side: Side) -> Option<Declaration> {
        self.declared[side as usize]
    }

    pub(super) fn is_drawn(&self) -> bool {
        self.is_drawn
    }

    /// The result that no declaration changes.
    fn settled(&self) -> Option<GameResult> {
        self.board.state().result().or(self.is_drawn.then(|| GameResult::draw(Ending::Agreement)))
    }

    /// Giving up outranks claiming. If both did the same, neither has won.
    pub fn result(&self) -> Option<GameResult> {
        use Declaration::*;
        let win = |side, ending| GameResult::win(self.mark_of(side), ending);
        let conceded = |side: Side| match self.declared(side)? {
            Resign => Some(win(side.other(), Ending::Resignation)),
            OutOfTime => Some(win(side.other(), Ending::Time)),
            Flag | Claim => None,
        };
        let claimed = |side| match self.declared(side)? {
            Flag => Some(win(side, Ending::Time)),
            Claim => Some(win(side, Ending::Abandonment)),
            Resign | OutOfTime => None,
        };
        let by_one = |results: [Option<GameResult>; 2], both| match results {
            [Some(_), Some(_)] => Some(GameResult::draw(both)),
            [host, guest] => host.or(guest),
        };
        let sides = [Side::Host, Side::Guest];
        self.settled()
            .or(by_one(sides.map(conceded), Ending::Agreement))
            .or(by_one(sides.map(claimed), Ending::Abandonment))
    }

    /// As it stood after the last move.
    pub fn clock(&self) -> Option<Clock> {
        self.terms.clock.map(|control| Clock::resumed(control, self.left))
    }

    /// Whether the mover's time counts. The clock starts with the first move.
    pub(super) fn is_timed(&self) -> bool {
        self.terms.clock.is_some() && self.board.ply() > self.terms.stones.len()
    }

    /// The offers of `side` that can still be taken, the latest first.
    pub fn offers_of(&self, side: Side) -> impl Iterator<Item = &Offer> {
        let is_over = self.result().is_some();
        let own = self.offers.iter().rev().filter(move |(by, _)| *by == side);
        own.map(|(_, offer)| offer).filter(move |it| matches!(it, Offer::NewGame(_)) == is_over)
    }

    fn has_offered(&self, side: Side, offer: &Offer) -> bool {
        self.offers.iter().any(|(by, it)| *by == side && it == offer)
    }

    /// Whose act carries out `offer`.
    fn enactor(&self, offer: &Offer) -> Side {
        if matches!(offer, Offer::NewGame(_)) { Side::Host } else { self.mover() }
    }

    /// An offer that both have made, and that this side is to carry out.
    pub(super) fn due(&self) -> Option<Offer> {
        let mut agreed =
            self.offers_of(self.side).filter(|it| self.has_offered(self.side.other(), it));
        agreed.find(|offer| self.enactor(offer) == self.side).cloned()
    }

    /// The ply of the last move that `side` made.
    pub(super) fn last_move_of(&self, side: Side) -> Option<usize> {
        let turns = self.board.seated_turns_to(self.board.cursor()).enumerate();
        let own =
            turns.filter(|(_, (seat, turn))| turn.player.is_some() && self.side_in(*seat) == side);
        own.last().map(|(ply, _)| ply)
    }

    /// Does what this side's person asks for. Returns whether that was possible and new.
    pub(super) fn act(&mut self, act: &Act) -> bool {
        let (own, is_over) = (self.side, self.result().is_some());
        let is_timely = match act {
            Act::Offer(offer) | Act::Decline(offer) => {
                matches!(offer, Offer::NewGame(_)) == is_over
                    && !self.has_offered(own, offer)
                    && (matches!(act, Act::Offer(_)) || self.has_offered(own.other(), offer))
            }
            Act::Enact(_) => true,
            Act::Move { .. } | Act::Declare(_) => !is_over,
        };
        is_timely && self.apply(own, self.step, act).is_ok()
    }

    /// Referees an act that `side` made at `step`. A breach changes nothing.
    pub(super) fn apply(&mut self, side: Side, step: u32, act: &Act) -> Result<(), Breach> {
        require(step <= self.step, Breach::OutOfStep)?;
        let is_lapsed = |offer: &Offer| match offer {
            Offer::NewGame(_) => step < self.first_step,
            _ => step < self.step,
        };
        // It may not have heard the other side's declaration yet.
        let has_turn = step == self.step
            && self.mover() == side
            && self.settled().is_none()
            && self.declared(side).is_none();
        match act {
            Act::Move { played, spent } => {
                require(has_turn, Breach::OutOfTurn)?;
                self.play(*played, Duration::from_millis((*spent).into()))
            }
            Act::Offer(offer) | Act::Decline(offer) if is_lapsed(offer) => Ok(()),
            Act::Offer(offer) => self.offer(side, offer),
            Act::Decline(offer) => {
                require(!self.has_offered(side, offer), Breach::OutOfTurn)?;
                self.offers.retain(|(_, it)| it != offer);
                Ok(())
            }
            Act::Enact(offer) => {
                let is_agreed =
                    self.has_offered(side, offer) && self.has_offered(side.other(), offer);
                require(is_agreed, Breach::NoConsent)?;
                let is_new_game = matches!(offer, Offer::NewGame(_));
                require(
                    self.enactor(offer) == side && (has_turn || is_new_game),
                    Breach::OutOfTurn,
                )?;
                self.enact(offer)
            }
            Act::Declare(declaration) => {
                require(
                    self.declared(side).is_none() && step >= self.first_step,
                    Breach::Repeated,
                )?;
                self.declared[side as usize] = Some(*declaration);
                Ok(())
            }
        }
    }

    fn play(&mut self, played: Move, spent: Duration) -> Result<(), Breach> {
        let seat = self.board.seat_to_act();
        let clock = self.clock().filter(|_| self.is_timed());
        require(clock.is_none_or(|clock| spent < clock.left(seat)), Breach::FalseClock)?;
        // A match also takes what only a file has, such as a pass.
        let is_playable = match played.cell() {
            Some(cell) => self.terms.rules.contains(cell) && self.board.state().is_playable(cell),
            None => self.board.opening_step().is_some(),
        };
        require(is_playable && self.board.play(played).is_ok(), Breach::IllegalMove)?;
        if let Some(mut clock) = clock {
            clock.spend(seat, spent);
            if self.board.seat_to_act() != seat {
                clock.add_increment(seat);
            }
            self.left[seat.index()] = clock.left(seat);
        }
        self.advance();
        Ok(())
    }

    fn offer(&mut self, side: Side, offer: &Offer) -> Result<(), Breach> {
        let is_possible = match *offer {
            Offer::Draw => true,
            Offer::TakeBack(mover) if mover == side => self.last_move_of(side).is_some(),
            Offer::TakeBack(mover) => self.has_offered(mover, offer),
            Offer::NewGame(ref terms) => self.result().is_some() && terms.game(side).is_some(),
        };
        require(is_possible, Breach::OutOfTurn)?;
        require(!self.has_offered(side, offer), Breach::Repeated)?;
        let made = self.offers.iter().filter(|(by, _)| *by == side).count();
        require(made < MOST_OFFERS || self.has_offered(side.other(), offer), Breach::Flood)?;
        self.offers.push((side, offer.clone()));
        Ok(())
    }

    fn enact(&mut self, offer: &Offer) -> Result<(), Breach> {
        match offer {
            Offer::Draw => self.is_drawn = true,
            Offer::TakeBack(side) => {
                self.take_back(self.last_move_of(*side).ok_or(Breach::OutOfTurn)?)
            }
            Offer::NewGame(terms) => {
                let next = Self::new(terms.clone(), self.side).ok_or(Breach::Garbled)?;
                *self = Self { step: self.step, first_step: self.step + 1, ..next };
            }
        }
        self.advance();
        Ok(())
    }

    /// Leaves `ply` moves.
    pub(super) fn take_back(&mut self, ply: usize) {
        self.board.delete(self.board.node_after(ply + 1));
    }

    fn advance(&mut self) {
        self.step += 1;
        self.offers.retain(|(_, offer)| matches!(offer, Offer::NewGame(_)));
    }
}
