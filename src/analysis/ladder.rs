//! What an opponent of each rating sees. Below Master it is limited by depth and nodes, never by
//! the clock. `docs/reference/performance.md` has the matches that place the rungs.

use super::kept_engine::{KeptEngine, fresh_engine};
use super::master;
use super::schedule::engine_nodes;
use super::style::{cost_of_taste, taste};
use crate::game::{Character, Level, Rating};
use crate::rules::{GameState, with_game};
use crate::search::engine::{Lookahead, RootOptions, has_network, shallow_search};
use crate::search::{Budget, Limits, Report, negamax};

/// A look at each move and its replies.
const SKIM: Limits = Limits::new().with_depth(2).with_nodes(1_000);

/// The part of a rung's nodes that a search with the network gets. It must fall as that search grows
/// stronger, so that stored ratings keep their meaning.
const NETWORK_PERCENT: u64 = 83;

/// How far below and above its rating a character with a taste thinks.
const SECOND_THOUGHT: u16 = 50;

/// How carefully one move is chosen.
#[derive(Clone, Copy, Debug)]
enum Effort {
    /// Only threats are followed.
    Threats(Lookahead),
    /// The engine, two plies deep.
    Skim,
    /// Master's searches, in the time of this many nodes without the network.
    Search(u64),
}

/// A way of playing, and the rating that it was measured at. Other ratings are interpolated.
struct Rung {
    rating: Rating,
    /// The percentage of moves with a lookahead of 0 to 6 plies, then of skims. The rest are searched.
    shares: [u8; 8],
    /// The noise of a lookahead.
    noise: f32,
    /// The nodes of a search.
    nodes: u64,
}

const fn rung(rating: Rating, shares: [u8; 8], noise: f32, nodes: u64) -> Rung {
    Rung { rating, shares, noise, nodes }
}

const LADDER: &[Rung] = &[
    rung(Rating::MIN, [75, 12, 9, 0, 4, 0, 0, 0], 0.8, 4_000),
    rung(Rating::new(370), [50, 24, 18, 0, 8, 0, 0, 0], 0.8, 4_000),
    rung(Level::Beginner.rating(), [0, 48, 37, 0, 15, 0, 0, 0], 0.8, 4_000),
    rung(Level::Easy.rating(), [0, 0, 42, 0, 58, 0, 0, 0], 0.7, 4_000),
    rung(Level::Medium.rating(), [0, 0, 0, 16, 0, 49, 35, 0], 0.5, 4_000),
    rung(Rating::new(1180), [0, 0, 0, 10, 0, 28, 37, 25], 0.5, 4_000),
    rung(Level::Hard.rating(), [0, 0, 0, 3, 0, 9, 38, 50], 0.5, 4_000),
    rung(Rating::new(1530), [0, 0, 0, 1, 0, 5, 19, 75], 0.5, 4_000),
    rung(Rating::new(1770), [0, 0, 0, 0, 0, 0, 0, 100], 0.5, 4_000),
    rung(Rating::new(1930), [0, 0, 0, 0, 0, 0, 0, 50], 0.5, 4_000),
    rung(Rating::new(2050), [0; 8], 0.5, 4_000),
    rung(Rating::new(2170), [0; 8], 0.5, 7_500),
    rung(Rating::new(2400), [0; 8], 0.5, 25_000),
    rung(Rating::new(2600), [0; 8], 0.5, 68_000),
    rung(Rating::new(2800), [0; 8], 0.5, 215_000),
    rung(Rating::new(3000), [0; 8], 0.5, 800_000),
    // Short of Master's own nodes, so that no rating below it takes as long over a move.
    rung(Rating::MAX, [0; 8], 0.5, Level::MASTER_NODES * 3 / 4),
];

impl Effort {
    /// The effort for one move, drawn at random from those of `rating`.
    fn draw(rating: Rating, rng: &mut fastrand::Rng) -> Self {
        let index = LADDER.partition_point(|rung| rung.rating <= rating).min(LADDER.len() - 1);
        let (below, above) = (&LADDER[index - 1], &LADDER[index]);
        let part =
            (rating.skill() - below.rating.skill()) / (above.rating.skill() - below.rating.skill());
        let between = |low: f64, high: f64| low + (high - low) * part;

        let roll = f64::from(rng.u32(..100)) + 0.5;
        let mut percentile = 0.0;
        let drawn = below.shares.into_iter().zip(above.shares).position(|(low, high)| {
            percentile += between(low.into(), high.into());
            roll < percentile
        });
        match drawn {
            Some(index @ ..=6) => {
                let noise = between(below.noise.into(), above.noise.into()) as f32;
                Self::Threats(Lookahead { plies: index, noise })
            }
            Some(_) => Self::Skim,
            // Each doubling of the nodes gains about as much as the last.
            None => {
                let growth = above.nodes as f64 / below.nodes as f64;
                Self::Search((below.nodes as f64 * growth.powf(part)) as u64)
            }
        }
    }
}

/// The move of a rating below Master's, in an unfinished game.
pub(super) fn choose(state: &GameState, rating: Rating, seed: u64, budget: Budget) -> Report {
    let Some((character, taste)) = Character::at(rating).and_then(|it| Some((it, taste(it)?)))
    else {
        return choose_plainly(state, rating, seed, budget);
    };
    let middle = rating.get().saturating_add_signed(cost_of_taste(character));
    let thoughts = [(middle - SECOND_THOUGHT, seed), (middle + SECOND_THOUGHT, !seed)];
    let [low, high] =
        thoughts.map(|(points, seed)| choose_plainly(state, Rating::new(points), seed, budget));
    // The seed settles a tie, so that neither thought wins more often.
    let liking = |report: &Report| report.best.map(|cell| taste(state, cell));
    if (liking(&low), seed & 1) > (liking(&high), 0) { low } else { high }
}

fn choose_plainly(state: &GameState, rating: Rating, seed: u64, budget: Budget) -> Report {
    let Budget { limits: Limits { memory, .. }, control, .. } = budget;
    let position = with_game!(&state.0,
        position => position,
        game => return negamax::skilled_move(game, rating.skill(), seed, memory, control));
    let options = RootOptions { seed, ..RootOptions::default() };
    let mut rng = fastrand::Rng::with_seed(seed);
    match Effort::draw(rating, &mut rng) {
        Effort::Threats(lookahead) => {
            let report = shallow_search(position, lookahead, &mut rng);
            control.add_nodes(report.nodes);
            report
        }
        Effort::Skim => fresh_engine(SKIM).best(position, options, budget.with_limits(SKIM)),
        Effort::Search(nodes) => {
            let share = if has_network(position.rules()) { NETWORK_PERCENT } else { 100 };
            let nodes = engine_nodes(position.rules(), nodes) * share / 100;
            let budget = budget.with_limits(Limits::new().with_nodes(nodes).with_memory(memory));
            master::choose(state, &mut KeptEngine::default(), options, budget, &mut |_| {})
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Effort {
        fn reach(self) -> u64 {
            match self {
                Self::Threats(lookahead) => lookahead.plies as u64,
                Self::Skim => 7,
                Self::Search(nodes) => nodes,
            }
        }
    }

    #[test]
    fn effort_grows_with_every_ten_points_and_stays_short_of_masters() {
        let total_reach = |points| -> u64 {
            let efforts = (0..1_000)
                .map(|seed| Effort::draw(Rating::new(points), &mut fastrand::Rng::with_seed(seed)));
            efforts.map(Effort::reach).inspect(|&reach| assert!(reach < Level::MASTER_NODES)).sum()
        };
        let scale = (Rating::MIN.get()..=Rating::MAX.get()).step_by(10);
        assert!(scale.map(total_reach).is_sorted_by(|low, high| low < high));
    }
}
