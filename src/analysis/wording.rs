//! A review in sentences. Each names the move that it is about.

use crate::game::{Cause, Defeat, Estimate, Flaw, FoulPoint, Grade, Match, ReviewedMove, Value};
use crate::rules::{Cell, GameState, Mark, Rule, Variant};
use crate::search::engine::Reason;
use crate::support::language::{Phrase, phrase};

fn percent(estimate: Estimate) -> usize {
    (100.0 * estimate.share()).round() as usize
}

impl FoulPoint {
    /// Which foul it is, where, and whether X had a choice.
    pub fn describe(&self) -> Phrase {
        let key = match (self.is_played, self.is_forced) {
            (true, true) => "foul-played-forced",
            (true, false) => "foul-played",
            (false, _) => "foul-forced",
        };
        self.named_in(phrase(key))
    }

    fn named_in(&self, sentence: Phrase) -> Phrase {
        sentence.with("point", self.cell).nest("foul", phrase(format!("foul-kind-{}", self.foul)))
    }
}

impl ReviewedMove {
    /// The Renju foul that the move is, or that its refutation forces. It was played in `state`.
    pub fn foul(&self, state: &GameState) -> Option<FoulPoint> {
        let line = [&[self.cell], &self.refutation[..]].concat();
        state
            .foul_in(&line)
            .filter(|it| self.mark == Mark::X && (it.is_played || self.better.is_some()))
    }

    /// What the move, played in `state`, allowed or missed. It does not give the better move away,
    /// unless that is the opponent's reply.
    pub fn describe_flaw(&self, state: &GameState) -> Vec<Phrase> {
        let foul = self.foul(state);
        if let Some(played) = foul.filter(|it| it.is_played && it.cell == self.cell) {
            return vec![played.describe()];
        }
        let Some(flaw) = self.flaw else { return Vec::new() };
        let reply = self.refutation.first().copied();
        let key = if flaw == Flaw::Weaker { self.weakness(state, reply) } else { flaw.name() };
        let sentence = |key: String| {
            phrase(key)
                .with("cell", self.cell)
                .with("reply", reply.map(|it| it.to_string()).unwrap_or_default())
                .count("before", percent(self.estimate_before))
                .count("after", percent(self.estimate_after))
        };
        let chances = match (self.value_before, self.value_after) {
            // Why a move that loses by force is no blunder.
            (_, Value::Loss) if self.grade < Grade::Blunder => Some("little-to-lose"),
            (Value::Unknown, Value::Unknown) => Some("chances-fall"),
            _ => None,
        };
        let forced = foul.map(|it| FoulPoint { is_played: false, ..it }).filter(|it| it.is_forced);
        let rest = [forced.map(|it| it.describe()), chances.map(|key| sentence(key.into()))];
        [sentence(format!("flaw-{key}"))].into_iter().chain(rest.into_iter().flatten()).collect()
    }

    /// What the board shows of a move that only the search finds fault with.
    fn weakness(&self, state: &GameState, reply: Option<Cell>) -> &'static str {
        use Reason::*;
        match (state.reason(self.cell), self.better.and_then(|it| state.reason(it))) {
            _ if reply.is_none() => "ends-game",
            _ if reply == self.better => "leaves-key-cell",
            (Some(Blocks | StopsDoubleThreat), Some(Blocks | StopsDoubleThreat)) => "weak-defence",
            (Some(Threatens | Prepares | DoubleThreat), _) => "early-attack",
            (Some(Builds), _) if state.rules().rule() != Rule::Ultimate => "slow",
            _ => "weaker",
        }
    }

    /// What would have been better in `state`, and why.
    pub fn describe_better(&self, state: &GameState) -> Option<Phrase> {
        use Reason::*;
        let better = self.better?;
        let sentence = |key: &str| phrase(format!("better-{key}")).with("better", better);
        Some(match (state.reason(better)?, state.foul_in(&[better]), self.value_before) {
            (ForcesFoul, Some(foul), _) => foul.named_in(sentence("forces-foul")),
            (reason @ (Wins | DoubleThreat | Corners), ..) => sentence(reason.name()),
            (.., Value::Win) => sentence("wins-by-force"),
            (reason @ (Blocks | StopsDoubleThreat), ..) => sentence(reason.name()),
            (.., Value::Draw) => sentence("draws"),
            (reason @ (Threatens | Prepares | WinsBoard | SavesBoard), ..) => {
                sentence(reason.name())
            }
            _ => sentence("chances").count("percent", percent(self.estimate_before)),
        })
    }
}

impl Defeat {
    /// Where `game` was lost, how the loser stood there, and the foul that ended it.
    pub fn describe(&self, game: &Match) -> Vec<Phrase> {
        let about = |key: String| phrase(key).with("mark", self.loser);
        let cell = game.turn(self.node).and_then(|turn| turn.played.cell());
        let ending = game.result().map(|result| result.ending.name());
        let cause = about(format!("defeat-{}", self.cause))
            .count("number", game.number_of(self.node))
            .count("since", game.number_of(self.since))
            .with("cell", cell.map(|it| it.to_string()).unwrap_or_default())
            .with("ending", ending.unwrap_or_default());
        let standing = self.estimate.filter(|_| self.cause != Cause::Move).map(|estimate| {
            about(format!("standing-{}", self.value)).count("percent", percent(estimate))
        });
        let proof = self.proven_at.filter(|_| self.decisive().is_none());
        let proof = proof.map(|node| phrase("loss-proven").count("number", game.number_of(node)));
        [Some(cause), standing, proof, self.describe_foul()].into_iter().flatten().collect()
    }

    /// The foul that ended the game.
    pub fn describe_foul(&self) -> Option<Phrase> {
        self.foul.map(|it| match it.is_played {
            true => it.describe(),
            false => it.named_in(phrase("foul-at-end")),
        })
    }
}
