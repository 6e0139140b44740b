//! The game of pure blocking (Maker–Breaker): the attacker makes lines, the defender only blocks.
//!
//! A defender who holds here also holds in the real game, and this game allows far more pruning.

use super::bits::Bits;
use super::lines::{FULL_POTENTIAL, Survey, Threats, Urgency, drop_subsumed, keep};
use super::pairing::find_pairing;
use super::pruning::Rule;
use super::table::Key;
use super::worker::{Identity, Proof, UNLIMITED, Worker};
use crate::search::{Interrupted, accelerated};

type Outcome<const WORDS: usize> = Result<Proof<WORDS>, Interrupted>;

/// Keeps this game's keys apart from the real game's, and the two turns apart.
const MAKER_ROLE: u64 = 1;
const BREAKER_ROLE: u64 = 2;

// Tuned on node counts. They are flat because a long line still needs a pair of cells to block it.
const MAKER_URGENCY: Urgency = [0, 0, 125, 55, 34, 31, 28, 26, 24];
const BREAKER_URGENCY: Urgency = [0, 0, 100, 55, 42, 31, 28, 26, 24];

impl<const WORDS: usize> Worker<'_, WORDS> {
    /// The attacker is to move. `lines` is used as scratch space.
    pub fn maker_moves(&mut self, lines: &mut Vec<Bits<WORDS>>) -> Outcome<WORDS> {
        accelerated(
            #[inline(always)]
            || self.maker_node(lines),
        )
    }

    /// The defender is to move.
    pub fn breaker_moves(&mut self, lines: &[Bits<WORDS>]) -> Outcome<WORDS> {
        accelerated(
            #[inline(always)]
            || self.breaker_node(lines),
        )
    }

    #[inline(always)]
    fn identify_lines(&self, lines: &[Bits<WORDS>], role: u64) -> Identity {
        self.identify(
            #[inline(always)]
            |symmetry| {
                lines.iter().fold(Key::default(), |key, &line| {
                    key.with(self.numbering.image(symmetry, line), role)
                })
            },
        )
    }

    #[inline(always)]
    fn maker_node(&mut self, lines: &mut Vec<Bits<WORDS>>) -> Outcome<WORDS> {
        self.count_node()?;
        let threats = Threats::of(lines.iter().copied());
        if let Some(cell) = threats.wins.first() {
            return Ok(Proof::win(Bits::only(cell), Some(cell)));
        }
        if self.pruning.uses(Rule::Forks)
            && let Some((cell, completions)) = threats.forks(lines.iter().copied()).next()
        {
            return Ok(Proof::win(completions.take(2).chain([cell]).collect(), Some(cell)));
        }

        let (survey, twins) = self.survey_without_twins(lines);
        if lines.is_empty() {
            return Ok(Proof::hold(twins, None));
        }
        let identity = self.identify_lines(lines, MAKER_ROLE);
        self.table.prefetch(identity.key);
        let pairing = self.pruning.uses(Rule::Pairing).then(
            #[inline(always)]
            || find_pairing(lines),
        );
        let potential = || lines.iter().map(|line| FULL_POTENTIAL >> line.len()).sum::<u32>();
        let mut proof = if let Some(pairs) = pairing.flatten() {
            Proof::hold(pairs, None)
        } else if let Some(proof) = self.recall(identity, UNLIMITED, survey.cells) {
            proof
        } else if self.pruning.uses(Rule::Potential) && potential() < FULL_POTENTIAL / 2 {
            Proof::hold(survey.cells, None)
        } else {
            self.prove(
                identity,
                UNLIMITED,
                #[inline(always)]
                |worker| match worker.split(lines) {
                    Some(group) => worker.maker_picks_a_group(lines, group),
                    None => worker.maker_tries_moves(lines, &survey, identity),
                },
            )?
        };
        if !proof.attacker_wins {
            proof.zone |= twins;
        }
        Ok(proof)
    }

    /// Removes the lines that twins block, again and again, and returns those twins.
    #[inline(always)]
    fn survey_without_twins(&self, lines: &mut Vec<Bits<WORDS>>) -> (Survey<WORDS>, Bits<WORDS>) {
        let mut twins = Bits::EMPTY;
        loop {
            let survey = Survey::of(lines, &MAKER_URGENCY);
            let mut blockers = Bits::EMPTY;
            for cell in survey.cells.filter(|_| self.pruning.uses(Rule::Twins)) {
                let escorts = survey.escorts[cell].without(cell);
                if !escorts.is_empty()
                    && !escorts.meets(blockers)
                    && let Some(twin) = { escorts }.find(|&other| survey.escorts[other].has(cell))
                {
                    blockers |= Bits::only(cell) | Bits::only(twin);
                }
            }
            if blockers.is_empty() {
                return (survey, twins);
            }
            twins |= blockers;
            lines.retain(|line| !line.meets(blockers));
        }
    }

    /// The cells of the group of connected lines that holds the first, unless that is all of them.
    #[inline(always)]
    fn split(&self, lines: &[Bits<WORDS>]) -> Option<Bits<WORDS>> {
        let mut group = *lines.first().filter(|_| self.pruning.uses(Rule::Components))?;
        loop {
            let (before, mut apart) = (group, false);
            for &line in lines {
                apart |= !line.meets(group);
                group |= if line.meets(group) { line } else { Bits::EMPTY };
            }
            if !apart || group == before {
                return apart.then_some(group);
            }
        }
    }

    /// The defender answers in the group where the attacker plays, so each can be judged alone.
    fn maker_picks_a_group(&mut self, lines: &[Bits<WORDS>], group: Bits<WORDS>) -> Outcome<WORDS> {
        let (mut part, mut zone) = (self.spare_cells.pop().unwrap_or_default(), Bits::EMPTY);
        for inside in [true, false] {
            part.clear();
            part.extend(lines.iter().filter(|line| line.meets(group) == inside));
            let proof = self.maker_moves(&mut part)?;
            if proof.attacker_wins {
                self.spare_cells.push(part);
                return Ok(proof);
            }
            zone |= proof.zone;
        }
        self.spare_cells.push(part);
        Ok(Proof::hold(zone, None))
    }

    #[inline(always)]
    fn maker_tries_moves(
        &mut self,
        lines: &[Bits<WORDS>],
        survey: &Survey<WORDS>,
        identity: Identity,
    ) -> Outcome<WORDS> {
        let dominates = self.pruning.uses(Rule::Domination);
        let (mut moves, mut zone) = (survey.cells, Bits::EMPTY);
        // A check whose answer lies only on the checking cell's lines costs the attacker nothing.
        let free_check =
            lines.iter().filter(|line| dominates && line.len() == 2).find_map(|&line| {
                { line }
                    .find(|&answer| line.is_within(survey.escorts[answer]))
                    .map(|answer| (line, answer))
            });
        if let Some((line, answer)) = free_check {
            (moves, zone) = (line.without(answer), line);
        }
        let (mut next, mut first) = (self.spare_cells.pop().unwrap_or_default(), true);
        let mut outcome = None;
        while let Some(cell) = self.pick(identity.key, survey, moves, first) {
            moves = moves.without(cell);
            if let Some(better) =
                survey.dominator(cell).filter(|_| dominates && free_check.is_none())
            {
                zone |= Bits::only(better);
                continue;
            }
            next.clear();
            keep(&mut next, lines, |line| line.has(cell), |line| line.without(cell));
            let shrunk = next.len();
            keep(&mut next, lines, |line| !line.has(cell), |line| line);
            if self.pruning.uses(Rule::Subsumption) {
                drop_subsumed(&mut next, shrunk, |line| line);
            }
            let proof = self.descend(identity.key, cell, |worker| worker.breaker_moves(&next))?;
            if proof.attacker_wins {
                outcome = Some(Proof::win(proof.zone | Bits::only(cell), Some(cell)));
                break;
            }
            self.refute(identity, cell, proof.zone, &mut moves, &mut zone);
            first = false;
        }
        self.spare_cells.push(next);
        Ok(outcome.unwrap_or(Proof::hold(zone, None)))
    }

    #[inline(always)]
    fn breaker_node(&mut self, lines: &[Bits<WORDS>]) -> Outcome<WORDS> {
        self.count_node()?;
        let threats = Threats::of(lines.iter().copied());
        if threats.wins.len() >= 2 {
            return Ok(Proof::win(threats.wins.take(2).collect(), None));
        }
        if let Some(cell) = threats.wins.first() {
            let mut proof = self.breaker_plays(lines, Key::default(), cell)?;
            proof.zone |= threats.wins;
            return Ok(Proof { best: (!proof.attacker_wins).then_some(cell), ..proof });
        }
        if lines.is_empty() {
            return Ok(Proof::hold(Bits::EMPTY, None));
        }
        let identity = self.identify_lines(lines, BREAKER_ROLE);
        self.table.prefetch(identity.key);
        let survey = Survey::of(lines, &BREAKER_URGENCY);
        match self.recall(identity, UNLIMITED, survey.cells) {
            Some(proof) => Ok(proof),
            None => self.prove(
                identity,
                UNLIMITED,
                #[inline(always)]
                |worker| worker.breaker_tries_moves(lines, &survey, identity),
            ),
        }
    }

    #[inline(always)]
    fn breaker_tries_moves(
        &mut self,
        lines: &[Bits<WORDS>],
        survey: &Survey<WORDS>,
        identity: Identity,
    ) -> Outcome<WORDS> {
        let (mut moves, mut zone, mut first) = (survey.cells, Bits::EMPTY, true);
        while let Some(cell) = self.pick(identity.key, survey, moves, first) {
            moves = moves.without(cell);
            if let Some(better) =
                survey.dominator(cell).filter(|_| self.pruning.uses(Rule::Domination))
            {
                zone |= Bits::only(better);
                continue;
            }
            let proof = self.breaker_plays(lines, identity.key, cell)?;
            if !proof.attacker_wins {
                return Ok(Proof::hold(proof.zone | Bits::only(cell), Some(cell)));
            }
            self.refute(identity, cell, proof.zone, &mut moves, &mut zone);
            first = false;
        }
        Ok(Proof::win(zone, None))
    }

    #[inline(always)]
    fn breaker_plays(&mut self, lines: &[Bits<WORDS>], key: Key, cell: usize) -> Outcome<WORDS> {
        let mut next = self.spare_cells.pop().unwrap_or_default();
        next.clear();
        keep(&mut next, lines, |line| !line.has(cell), |line| line);
        let proof = self.descend(key, cell, |worker| worker.maker_moves(&mut next));
        self.spare_cells.push(next);
        proof
    }
}
