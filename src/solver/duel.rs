//! The real game, as one question: can the attacker force a line before the defender makes one?

use super::bits::Bits;
use super::lines::{Line, Survey, Threats, Urgency, drop_all_subsumed, drop_subsumed, keep};
use super::pruning::Rule;
use super::table::Key;
use super::worker::{Identity, Proof, UNLIMITED, Worker};
use crate::search::{Interrupted, accelerated};

/// For the defender and the attacker: the pull of its own lines, and of the other's.
const URGENCY: [[Urgency; 2]; 2] = [
    [[0, 0, 125, 55, 34, 31, 28, 26, 24], [0, 0, 250, 110, 68, 62, 56, 52, 48]],
    [[0, 0, 250, 110, 68, 62, 56, 52, 48], [0, 0, 125, 55, 34, 31, 28, 26, 24]],
];

type Outcome<const WORDS: usize> = Result<Proof<WORDS>, Interrupted>;

/// A position, from the side to move.
#[derive(Clone, Copy)]
pub(super) struct Duel<'a, const WORDS: usize> {
    pub own: &'a [Line<WORDS>],
    pub other: &'a [Line<WORDS>],
    pub free: Bits<WORDS>,
    pub attacker_moves: bool,
    /// How many more moves the attacker may take.
    pub moves_left: u16,
}

#[inline(always)]
fn cells<const WORDS: usize>(lines: &[Line<WORDS>]) -> impl Iterator<Item = Bits<WORDS>> + Clone {
    lines.iter().map(|line| line.cells)
}

impl<const WORDS: usize> Duel<'_, WORDS> {
    #[inline(always)]
    fn attack(&self) -> &[Line<WORDS>] {
        if self.attacker_moves { self.own } else { self.other }
    }

    /// The side to move gets its way by playing `best`.
    #[inline(always)]
    fn success(&self, best: Option<usize>) -> Proof<WORDS> {
        Proof { attacker_wins: self.attacker_moves, zone: self.free, best }
    }

    #[inline(always)]
    fn failure(&self) -> Proof<WORDS> {
        Proof { attacker_wins: !self.attacker_moves, zone: self.free, best: None }
    }
}

impl<const WORDS: usize> Worker<'_, WORDS> {
    /// A zone narrower than all free cells comes only from the game of pure blocking.
    pub fn duel(&mut self, duel: Duel<WORDS>) -> Outcome<WORDS> {
        accelerated(
            #[inline(always)]
            || self.duel_node(duel),
        )
    }

    #[inline(always)]
    fn duel_node(&mut self, duel: Duel<WORDS>) -> Outcome<WORDS> {
        self.count_node()?;
        let (own, other) = (Threats::of(cells(duel.own)), Threats::of(cells(duel.other)));
        if let Some(cell) = own.wins.first() {
            return Ok(duel.success(Some(cell)));
        }
        if duel.attack().is_empty() {
            return Ok(Proof::hold(duel.free, None));
        }
        if other.wins.len() >= 2 {
            return Ok(duel.failure());
        }
        if let Some(block) = other.wins.first() {
            let succeeds =
                self.play(duel, Key::default(), block)?.attacker_wins == duel.attacker_moves;
            return Ok(if succeeds { duel.success(Some(block)) } else { duel.failure() });
        }

        let mut moves = duel.free;
        if self.play_pruning.uses(Rule::Forks) {
            if let Some((cell, _)) = own.forks(cells(duel.own)).next() {
                return Ok(duel.success(Some(cell)));
            }
            for (cell, completions) in other.forks(cells(duel.other)) {
                let stops = if completions.len() == 2 { completions } else { Bits::EMPTY };
                moves &= stops | Bits::only(cell) | own.checks;
            }
            if moves.is_empty() {
                return Ok(duel.failure());
            }
        }

        let identity = self.identify_duel(duel);
        if let Some(proof) = self.recall(identity, duel.moves_left, duel.free) {
            // The stored zone may come from a position with other dead cells.
            return Ok(Proof { zone: duel.free, ..proof });
        }
        self.prove(
            identity,
            duel.moves_left,
            #[inline(always)]
            |worker| match worker.blocking_game(duel)? {
                Some(proof) if !proof.attacker_wins => Ok(proof),
                _ => worker.try_moves(duel, identity, moves),
            },
        )
    }

    #[inline(always)]
    fn identify_duel(&self, duel: Duel<WORDS>) -> Identity {
        let keeps_dead_cells = !self.play_pruning.uses(Rule::DeadCells);
        self.identify(
            #[inline(always)]
            |symmetry| {
                let image = |cells| self.numbering.image(symmetry, cells);
                let mut key =
                    Key::default().with(Bits::<1>::EMPTY, 3 + u64::from(duel.attacker_moves));
                for (lines, role) in [(duel.own, 5), (duel.other, 6)] {
                    for line in lines {
                        let guarded = || Key::default().with(image(line.guards), role).short();
                        key = if line.guards.is_empty() {
                            key.with(image(line.cells), role)
                        } else {
                            key.with(image(line.cells), guarded())
                        };
                    }
                }
                if keeps_dead_cells { key.with(image(duel.free), 7) } else { key }
            },
        )
    }

    /// Solves the position as if the defender's lines did not count, where that is worthwhile.
    #[inline(always)]
    fn blocking_game(&mut self, duel: Duel<WORDS>) -> Result<Option<Proof<WORDS>>, Interrupted> {
        if duel.moves_left != UNLIMITED || !self.pruning.uses(Rule::Blocking) {
            return Ok(None);
        }
        let mut lines = self.spare_cells.pop().unwrap_or_default();
        lines.clear();
        lines.extend(cells(duel.attack()));
        if self.pruning.uses(Rule::Subsumption) && !self.play_pruning.uses(Rule::Subsumption) {
            drop_all_subsumed(&mut lines, |line| line);
        }
        let proof = if duel.attacker_moves {
            self.maker_moves(&mut lines)
        } else {
            self.breaker_moves(&lines)
        };
        self.spare_cells.push(lines);
        proof.map(Some)
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        duel: Duel<WORDS>,
        identity: Identity,
        mut moves: Bits<WORDS>,
    ) -> Outcome<WORDS> {
        let mut survey = Survey::new();
        let [own_urgency, other_urgency] = &URGENCY[usize::from(duel.attacker_moves)];
        cells(duel.own).for_each(|line| survey.add(line, own_urgency));
        cells(duel.other).for_each(|line| survey.add(line, other_urgency));
        if self.play_pruning.uses(Rule::DeadCells) {
            moves &= survey.cells;
        }
        let mut first = true;
        while let Some(cell) = self.pick(identity.key, &survey, moves, first) {
            moves = moves.without(cell);
            if self.play_pruning.uses(Rule::Domination) && survey.dominator(cell).is_some() {
                continue;
            }
            let proof = self.play(duel, identity.key, cell)?;
            if proof.attacker_wins == duel.attacker_moves {
                return Ok(duel.success(Some(cell)));
            }
            let needed = if duel.attacker_moves { proof.zone } else { duel.free };
            self.refute(identity, cell, needed, &mut moves, &mut { Bits::EMPTY });
            first = false;
        }
        Ok(duel.failure())
    }

    #[inline(always)]
    fn play(&mut self, duel: Duel<WORDS>, key: Key, cell: usize) -> Outcome<WORDS> {
        let spent = u16::from(duel.attacker_moves && duel.moves_left != UNLIMITED);
        let moves_left = duel.moves_left - spent;
        // A line is dropped once its side has too few moves left to fill it in time.
        let (own_reach, other_reach) = match duel.attacker_moves {
            true => (u32::from(moves_left), u32::from(moves_left)),
            false => (u32::from(moves_left).saturating_sub(1), u32::from(moves_left)),
        };
        let taken = |line: Line<WORDS>| Line {
            cells: line.cells.without(cell),
            guards: line.guards.without(cell),
        };
        let [mut own, mut other] = [(); 2].map(|()| self.spare_lines.pop().unwrap_or_default());
        own.clear();
        keep(
            &mut own,
            duel.own,
            |line| line.cells.has(cell) & (line.cells.len() <= own_reach + 1),
            taken,
        );
        let shrunk = own.len();
        keep(
            &mut own,
            duel.own,
            |line| !(line.cells | line.guards).has(cell) & (line.cells.len() <= own_reach),
            taken,
        );
        if self.play_pruning.uses(Rule::Subsumption) {
            drop_subsumed(&mut own, shrunk, |line| line.cells);
        }
        other.clear();
        keep(
            &mut other,
            duel.other,
            |line| !line.cells.has(cell) & (line.cells.len() <= other_reach),
            taken,
        );

        let (free, attacker_moves) = (duel.free.without(cell), !duel.attacker_moves);
        let next = Duel { own: &other, other: &own, free, attacker_moves, moves_left };
        let proof = self.descend(key, cell, |worker| worker.duel(next));
        self.spare_lines.extend([own, other]);
        proof
    }
}
