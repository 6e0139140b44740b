//! The stones of the game, as the manager has told them.

use tictactree::rules::PositionError;
use tictactree::{Cell, GameState, Mark, Rule, Rules};

/// Our lead in stones on our turn, if we began the game or if the opponent did.
const USUAL_LEADS: [isize; 2] = [0, -1];

#[derive(Clone, Default)]
pub struct Stones {
    /// In the order that they came in, each with whether it is ours.
    placed: Vec<(Cell, bool)>,
    /// After a `BOARD` that alternating moves cannot make: our lead when we are to move.
    set_up_lead: Option<isize>,
}

impl Stones {
    /// The moves of a game, in which we have the mark that moved first or else the other.
    pub fn alternating(cells: impl Iterator<Item = Cell>, are_first: bool) -> Self {
        let placed = cells.zip([are_first, !are_first].into_iter().cycle()).collect();
        Self { placed, set_up_lead: None }
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.placed.iter().map(|&(cell, _)| cell).collect()
    }

    /// Returns whether the cell was free.
    pub fn add(&mut self, cell: Cell, own: bool) -> bool {
        let is_free = self.placed.iter().all(|&(taken, _)| taken != cell);
        self.placed.extend(is_free.then_some((cell, own)));
        is_free
    }

    /// Returns whether the cell was taken.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let count = self.placed.len();
        self.placed.retain(|&(taken, _)| taken != cell);
        self.set_up_lead.take_if(|_| self.placed.is_empty());
        self.placed.len() < count
    }

    /// How many more of the stones are ours than the opponent's.
    fn lead(&self) -> isize {
        self.placed.iter().map(|&(_, own)| if own { 1 } else { -1 }).sum()
    }

    /// Makes it our turn now, and whenever our lead is the same again.
    pub fn take_turn_here(&mut self) {
        self.set_up_lead = Some(self.lead()).filter(|lead| !USUAL_LEADS.contains(lead));
    }

    /// Makes the last stone ours, by changing sides if it is not.
    pub fn own_last(&mut self) {
        if self.placed.last().is_some_and(|&(_, own)| !own) {
            self.placed.iter_mut().for_each(|(_, own)| *own = !*own);
        }
    }

    /// The same stones, or why it cannot be our turn.
    pub fn on_our_turn(self) -> Result<Self, String> {
        if self.set_up_lead.map_or(USUAL_LEADS.contains(&self.lead()), |lead| lead == self.lead()) {
            return Ok(self);
        }
        let own_count = self.placed.iter().filter(|&&(_, own)| own).count();
        Err(format!("it cannot be our turn with {own_count} of the {} stones", self.placed.len()))
    }

    pub fn our_mark(&self, rules: Rules) -> Mark {
        let is_black = match rules.rule() {
            // The stones come in the order of play, and the counts may differ by passes.
            Rule::Renju => self.placed.first().is_none_or(|&(_, own)| own),
            // The other rules treat the colours alike, so in a set-up either mark would do.
            _ => self.placed.len().is_multiple_of(2),
        };
        if is_black { Mark::X } else { Mark::O }
    }

    pub fn position(&self, rules: Rules, turn: Mark) -> Result<GameState, PositionError> {
        let ours = self.our_mark(rules);
        let marks =
            self.placed.iter().map(|&(cell, own)| (cell, if own { ours } else { ours.opponent() }));
        GameState::set_up(rules, marks, turn)
    }
}
