//! The real game under Renju and Caro, where lines alone do not say what wins or what is legal.
//!
//! The position decides both. A side's lines here are all runs of k cells without an enemy mark:
//! every win needs one, so they order the moves and bound what the side can still do.

use smallvec::SmallVec;

use super::bit_set::BitSet;
use super::lines::CellStats;
use super::numbering::{Canonical, Numbering};
use super::proof::{Proof, SearchResult};
use super::table::Key;
use super::worker::{UNLIMITED, Worker};
use crate::rules::{Cell, Mark, Outcome, Position};

/// Keeps these keys apart from those of the other searches.
const SALT: u64 = 8;

pub(super) struct Node<const WORDS: usize> {
    position: Position,
    /// X's and O's lines that can still matter.
    lines: [Vec<BitSet<WORDS>>; 2],
    free: BitSet<WORDS>,
    /// The numbered cells that X holds.
    black: BitSet<WORDS>,
    attacker: Mark,
    /// How many more moves the attacker may take.
    moves_left: u16,
    /// Whether those are enough to leave the defender only forbidden cells.
    has_time_to_trap: bool,
}

impl<const WORDS: usize> Node<WORDS> {
    pub fn new(
        numbering: &Numbering,
        position: &Position,
        attacker: Mark,
        moves_left: u16,
    ) -> Self {
        let lines = |mark| numbering.lines(position, mark).iter().map(|line| line.cells).collect();
        let node = Self {
            position: position.clone(),
            lines: Mark::BOTH.map(lines),
            free: numbering.holding(position, None),
            black: numbering.holding(position, Some(Mark::X)),
            attacker,
            moves_left,
            has_time_to_trap: position.rules().rule().restricts(attacker.opponent())
                && usize::from(moves_left) > position.moves_without_trap(),
        };
        node.without_idle_lines()
    }

    fn without_idle_lines(mut self) -> Self {
        for mark in Mark::BOTH {
            let can_foul = self.has_time_to_trap && mark != self.attacker;
            let reach = if can_foul { u32::MAX } else { self.moves_left.into() };
            self.lines[mark.index()].retain(|line| (1..=reach).contains(&line.len()));
        }
        self
    }

    fn after(&self, number: usize, cell: Cell) -> Self {
        let mover = self.position.turn();
        let lines = Mark::BOTH.map(|mark| {
            let live =
                self.lines[mark.index()].iter().filter(|it| mark == mover || !it.contains(number));
            live.map(|line| line.without(number)).collect()
        });
        let is_spent = mover == self.attacker && self.moves_left != UNLIMITED;
        let next = Self {
            position: self.position.after(cell),
            lines,
            free: self.free.without(number),
            black: if mover == Mark::X {
                self.black | BitSet::singleton(number)
            } else {
                self.black
            },
            moves_left: self.moves_left - u16::from(is_spent),
            ..*self
        };
        next.without_idle_lines()
    }

    fn attacker_moves(&self) -> bool {
        self.position.turn() == self.attacker
    }

    fn attack(&self) -> &[BitSet<WORDS>] {
        &self.lines[self.attacker.index()]
    }

    /// Whether the attacker might win with no line. A forbidden point lies on the defender's lines.
    fn may_trap(&self) -> bool {
        self.has_time_to_trap && !self.lines[self.attacker.opponent().index()].is_empty()
    }

    fn proof(&self, attacker_wins: bool, best: Option<usize>) -> Proof<WORDS> {
        Proof { attacker_wins, zone: self.free, best }
    }
}

impl<const WORDS: usize> Worker<'_, WORDS> {
    pub fn refereed(&mut self, node: &Node<WORDS>) -> SearchResult<WORDS> {
        self.count_node()?;
        if let Some(outcome) = node.position.outcome() {
            return Ok(node.proof(outcome == Outcome::Win(node.attacker), None));
        }
        let mover = node.position.turn();
        if node.moves_left == 0 {
            return Ok(node.proof(false, None));
        }
        if let Some(win) = self.winning_cells(node, mover).first() {
            return Ok(node.proof(node.attacker_moves(), Some(win)));
        }
        if node.attack().is_empty() && !node.may_trap() {
            return Ok(node.proof(false, None));
        }
        let moves = self.useful_moves(node);
        let canonical = self.canonicalise(|symmetry| {
            let image = |cells| self.numbering.image(symmetry, cells);
            let roles = SALT + 2 + 2 * node.attacker.index() as u64 + mover.index() as u64;
            Key::default().with(image(node.black), SALT).with(image(node.free), roles)
        });
        if let Some(proof) = self.probe(canonical, node.moves_left, node.free) {
            return Ok(node.proof(proof.attacker_wins, proof.best));
        }
        let open = self.open(canonical, node.moves_left);
        let proof = self.search_refereed(node, canonical, moves)?;
        Ok(self.store(open, proof))
    }

    fn winning_cells(&self, node: &Node<WORDS>, mark: Mark) -> BitSet<WORDS> {
        let last_gaps = node.lines[mark.index()].iter().filter(|line| line.len() == 1);
        let gaps = last_gaps.fold(BitSet::<WORDS>::EMPTY, |all, &line| all | line);
        gaps.filter(|&gap| node.position.completes_line(self.numbering.cell(gap), mark)).collect()
    }

    /// The blocks of a threat, or the cells of the attacker's lines if it has no move to spare.
    fn useful_moves(&self, node: &Node<WORDS>) -> BitSet<WORDS> {
        let threats = self.winning_cells(node, node.position.turn().opponent());
        let threats: SmallVec<[Cell; 4]> =
            threats.map(|number| self.numbering.cell(number)).collect();
        if !threats.is_empty() {
            let blocks = node.position.blocks(&threats);
            return blocks.into_iter().filter_map(|cell| self.numbering.number(cell)).collect();
        }
        let is_pressed = node.attack().iter().all(|line| line.len() == u32::from(node.moves_left));
        match node.attacker_moves() && is_pressed && !node.may_trap() {
            true => node.attack().iter().fold(BitSet::EMPTY, |all, &line| all | line),
            false => node.free,
        }
    }

    fn search_refereed(
        &mut self,
        node: &Node<WORDS>,
        canonical: Canonical,
        moves: BitSet<WORDS>,
    ) -> SearchResult<WORDS> {
        let lines = |mark: Mark| node.lines[mark.index()].iter().copied();
        let (attack, defence) = (lines(node.attacker), lines(node.attacker.opponent()));
        // The Maker–Breaker game does not apply if a block that it needs could be forbidden.
        if node.moves_left == UNLIMITED
            && !node.may_trap()
            && let Some(proof) =
                self.holds_by_blocking(attack.clone(), false, node.attacker_moves())?
        {
            return Ok(node.proof(false, proof.best));
        }
        let stats = CellStats::of_both(attack, defence);
        let failure = node.proof(!node.attacker_moves(), None);
        let play = |worker: &mut Self, number| {
            let cell = worker.numbering.cell(number);
            if node.position.is_forbidden(cell) {
                return Ok(failure);
            }
            let next = node.after(number, cell);
            let proof = worker.descend(canonical.key, number, |worker| worker.refereed(&next))?;
            Ok(node.proof(proof.attacker_wins, None))
        };
        let proof = self.try_moves(canonical, &stats, moves, false, failure, play)?;
        Ok(node.proof(proof.attacker_wins, proof.best))
    }
}
