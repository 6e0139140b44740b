//! A review in sentences. Each names the move that it is about.

use crate::game::{
    Cause, Defeat, Estimate, Flaw, FoulPoint, Grade, Idea, Match, Reason, ReviewedMove, Tactic,
    Value,
};
use crate::rules::{Cell, GameState, Mark, Rule, Variant};
use crate::support::language::{Phrase, phrase};

fn percent(estimate: Estimate) -> usize {
    (100.0 * estimate.share()).round() as usize
}

impl Idea {
    /// `an open three`, as the object of a verb.
    pub fn describe(self) -> Phrase {
        phrase(format!("idea-{}", if self.is_attack() { self } else { Self::Quiet }))
    }

    /// `makes an open three` or `blocks the opponent's line`, to follow a move's name.
    pub fn describe_effect(self) -> Phrase {
        match self {
            Self::WinByFours => phrase("does-vcf"),
            _ if self.is_attack() => phrase("does-make").nest("idea", self.describe()),
            _ => phrase(format!("does-{self}")),
        }
    }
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

    /// What the opponent does in answer to the move, which was played in `state`.
    pub fn refuting_tactic(&self, state: &GameState) -> Option<Tactic> {
        let mut next = state.clone();
        next.apply(self.cell.into()).ok()?;
        match self.value_after {
            Value::Loss => next.tactic_of_win(&self.refutation),
            _ => next.tactic(*self.refutation.first()?),
        }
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
        let is_missed = matches!(flaw, Flaw::MissedDoubleThreat | Flaw::MissedAttack);
        let tactic = if is_missed {
            self.better.and_then(|it| state.tactic(it))
        } else {
            self.refuting_tactic(state)
        };
        let idea = tactic.map_or(Idea::Quiet, |tactic| tactic.idea);
        // A proven loss is named by how it begins, where that has a name.
        let key = if flaw == Flaw::AllowedForcedWin && idea.is_attack() {
            "allowed-winning-attack"
        } else {
            key
        };
        let sentence = |key: String| {
            phrase(key)
                .with("cell", self.cell)
                .nest("idea", idea.describe())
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
        let tactic = state.tactic(better)?;
        let sentence = |key: &str| {
            phrase(format!("better-{key}"))
                .with("better", better)
                .nest("does", tactic.idea.describe_effect())
        };
        Some(match (tactic.reason(), state.foul_in(&[better]), self.value_before) {
            (ForcesFoul, Some(foul), _) => foul.named_in(sentence("forces-foul")),
            (Wins | DoubleThreat | Corners, ..) => sentence("does"),
            (.., Value::Win) if tactic.idea.is_attack() => sentence("does-and-wins"),
            (.., Value::Win) => sentence("wins-by-force"),
            (Blocks | StopsDoubleThreat, ..) => sentence("does"),
            (.., Value::Draw) => sentence("draws"),
            (Threatens | Prepares | WinsBoard | SavesBoard, ..) => sentence("does"),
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
