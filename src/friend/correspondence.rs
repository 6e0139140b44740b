//! A game by post: after each move, one side sends the other a link with the whole game.

use serde::{Deserialize, Serialize};

use super::invitation::{Token, read_link, write_link};
use super::message::{Act, Breach, Declaration, Offer};
use super::shared_game::SharedGame;
use super::terms::{Name, Side, Terms};
use crate::formats::{Link, LinkError, LinkKind};
use crate::rules::Move;

const MOST_MOVES: usize = 2_000;

/// The game as its sender has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub token: Token,
    pub sender: Side,
    pub name: Name,
    pub terms: Terms,
    pub moves: Vec<Move>,
    pub offers_draw: bool,
    pub has_accepted_draw: bool,
    pub resigns: bool,
}

impl Letter {
    pub fn to_link(&self) -> Result<Link, LinkError> {
        write_link(LinkKind::Letter, self)
    }

    /// `None` for a link of another kind.
    pub fn in_link(link: &Link) -> Option<Result<Self, LinkError>> {
        let checked =
            |it: Self| (it.moves.len() <= MOST_MOVES).then_some(it).ok_or(LinkError::TooLarge);
        (link.kind() == LinkKind::Letter).then(|| read_link(link).and_then(checked))
    }
}

/// Why a letter changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is one of ours.
    Own,
    /// We have all that it says.
    Old,
    /// Its terms or its earlier moves are not those of our game.
    Rewritten,
    Breach(Breach),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Correspondence {
    shared: SharedGame,
    token: Token,
    own_name: Name,
    friends_name: Name,
    /// How many moves the friend may know. Those can no longer be taken back.
    known: usize,
    has_news: bool,
    has_last_word: bool,
}

impl Correspondence {
    /// A new game, which has no clock.
    pub fn begin(terms: Terms, token: Token, own_name: Name) -> Option<Self> {
        let shared = SharedGame::new(Terms { clock: None, ..terms }, Side::Host)?;
        let has_news = shared.mover() == Side::Guest;
        Some(Self {
            shared,
            token,
            own_name,
            friends_name: Name::default(),
            known: 0,
            has_news,
            has_last_word: false,
        })
    }

    /// A game of which we have nothing stored, so that all its moves are taken on trust.
    pub fn join(letter: &Letter, own_name: Name) -> Result<Self, Refusal> {
        let terms = Terms { clock: None, ..letter.terms.clone() };
        let mut shared = SharedGame::new(terms, letter.sender.other()).ok_or(Refusal::Rewritten)?;
        for &played in &letter.moves {
            let act = Act::Move { played, spent: 0 };
            shared.apply(shared.mover(), shared.step(), &act).map_err(Refusal::Breach)?;
        }
        if letter.has_accepted_draw {
            shared.act(&Act::Offer(Offer::Draw));
        }
        let (token, friends_name, known) = (letter.token, letter.name.clone(), letter.moves.len());
        let mut joined = Self {
            shared,
            token,
            own_name,
            friends_name,
            known,
            has_news: false,
            has_last_word: false,
        };
        match joined.read(letter) {
            Ok(()) | Err(Refusal::Old) => Ok(joined),
            Err(refusal) => Err(refusal),
        }
    }

    pub fn shared(&self) -> &SharedGame {
        &self.shared
    }

    pub fn token(&self) -> Token {
        self.token
    }

    pub fn friends_name(&self) -> &Name {
        &self.friends_name
    }

    /// Whether it is for the friend to answer now, or the game is over.
    pub fn is_ready(&self) -> bool {
        self.shared.mover() != self.shared.side() || self.shared.result().is_some()
    }

    /// Whether we have done something that no letter has told yet.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// Whether it is we who ended the game, so that the friend hears of it from us.
    pub fn has_last_word(&self) -> bool {
        self.has_last_word
    }

    pub fn play(&mut self, played: Move) -> bool {
        self.act(&Act::Move { played, spent: 0 })
    }

    pub fn resign(&mut self) -> bool {
        self.act(&Act::Declare(Declaration::Resign))
    }

    /// Accepts the friend's offer, or adds one to our move.
    pub fn offer_draw(&mut self) -> bool {
        let is_offered = self.shared.offers_of(self.shared.side().other()).next().is_some();
        let is_made = (is_offered || self.is_ready()) && self.act(&Act::Offer(Offer::Draw));
        if let Some(offer) = self.shared.due() {
            self.act(&Act::Enact(offer));
        }
        is_made
    }

    pub fn decline_draw(&mut self) -> bool {
        self.shared.act(&Act::Decline(Offer::Draw))
    }

    pub fn can_take_back(&self) -> bool {
        let has_offered = self.shared.offers_of(self.shared.side()).next().is_some();
        self.shared.moves().len() > self.known && self.shared.result().is_none() && !has_offered
    }

    /// A move that has not been sent.
    pub fn take_back(&mut self) -> bool {
        let last = self.shared.last_move_of(self.shared.side()).filter(|_| self.can_take_back());
        last.map(|ply| self.shared.take_back(ply)).is_some()
    }

    fn act(&mut self, act: &Act) -> bool {
        let is_done = self.shared.act(act);
        self.has_news |= is_done;
        self.has_last_word |= is_done && self.shared.result().is_some();
        is_done
    }

    pub fn write(&mut self) -> Letter {
        let (shared, sender) = (&self.shared, self.shared.side());
        (self.known, self.has_news) = (shared.moves().len(), false);
        Letter {
            token: self.token,
            sender,
            name: self.own_name.clone(),
            terms: shared.terms().clone(),
            moves: shared.moves(),
            offers_draw: shared.offers_of(sender).next().is_some(),
            has_accepted_draw: shared.is_drawn(),
            resigns: shared.declared(sender).is_some(),
        }
    }

    /// Takes in what is new in `letter`: all of it, or nothing.
    pub fn read(&mut self, letter: &Letter) -> Result<(), Refusal> {
        let (friend, moves) = (self.shared.side().other(), self.shared.moves());
        let agrees = moves.iter().zip(&letter.moves).all(|(ours, theirs)| ours == theirs);
        if letter.sender != friend {
            return Err(Refusal::Own);
        }
        if letter.token != self.token || letter.terms != *self.shared.terms() || !agrees {
            return Err(Refusal::Rewritten);
        }
        let new = letter.moves.iter().skip(moves.len());
        let mut acts: Vec<Act> = new.map(|&played| Act::Move { played, spent: 0 }).collect();
        let is_current = letter.moves.len() >= moves.len() && !self.shared.is_drawn();
        let has_offered = acts.is_empty() && self.shared.offers_of(friend).next().is_some();
        if is_current && !has_offered && (letter.offers_draw || letter.has_accepted_draw) {
            acts.push(Act::Offer(Offer::Draw));
        }
        acts.extend((is_current && letter.has_accepted_draw).then_some(Act::Enact(Offer::Draw)));
        let resigns = letter.resigns && self.shared.declared(friend).is_none();
        acts.extend(resigns.then_some(Act::Declare(Declaration::Resign)));
        if acts.is_empty() {
            return Err(Refusal::Old);
        }
        let mut shared = self.shared.clone();
        for act in &acts {
            shared.apply(friend, shared.step(), act).map_err(Refusal::Breach)?;
        }
        self.known = self.known.max(letter.moves.len());
        self.shared = shared;
        if self.friends_name.as_str().is_empty() {
            self.friends_name = letter.name.clone();
        }
        Ok(())
    }
}
