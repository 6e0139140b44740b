//! What an opponent of each rating sees. Below Master it is limited by sight and nodes, never by
//! the clock. `docs/performance.md` has the matches that place the rungs.

use std::time::Duration;

use super::budget::engine_for;
use super::cache::EngineCache;
use super::level::Level;
use super::master;
use super::rating::Rating;
use crate::board::Position;
use crate::engine::{Lookahead, RootOptions, shallow_search};
use crate::search::{Control, Limits, Report};

/// How long Master thinks, unless it is given other limits.
pub(super) const MASTER_TIME: Duration = Duration::from_millis(900);
const SKIM: Limits = Limits::new().with_depth(2).with_nodes(1_000);

/// How carefully one move is chosen.
#[derive(Clone, Copy, Debug)]
enum Sight {
    /// Only threats are followed.
    Threats(Lookahead),
    /// The engine, two plies deep.
    Skim,
    /// Master's searches, within this many nodes.
    Search(u64),
}

/// A way of playing, and the rating that it was measured at. Other ratings are interpolated.
struct Rung {
    rating: Rating,
    /// The percentage of moves with a lookahead of 1 to 6 plies, then of skims. The rest are searched.
    shares: [u8; 7],
    noise: f32,
    nodes: u64,
}

const fn rung(rating: Rating, shares: [u8; 7], noise: f32, nodes: u64) -> Rung {
    Rung { rating, shares, noise, nodes }
}

const LADDER: &[Rung] = &[
    rung(Rating::MIN, [90, 10, 0, 0, 0, 0, 0], 1.5, 0),
    rung(Level::Beginner.rating(), [48, 37, 0, 15, 0, 0, 0], 0.8, 0),
    rung(Level::Easy.rating(), [0, 42, 0, 58, 0, 0, 0], 0.7, 0),
    rung(Level::Medium.rating(), [0, 0, 16, 0, 49, 35, 0], 0.5, 0),
    rung(Level::Hard.rating(), [0, 0, 3, 0, 9, 38, 50], 0.5, 1_000),
    rung(Rating::new(1800), [0; 7], 0.5, 1_000),
    rung(Rating::new(2000), [0; 7], 0.5, 4_000),
    rung(Rating::new(2200), [0; 7], 0.5, 16_000),
    rung(Rating::new(2400), [0; 7], 0.5, 70_000),
    rung(Rating::new(2600), [0; 7], 0.5, 350_000),
    rung(Rating::MAX, [0; 7], 0.5, Level::MASTER_NODES),
];

impl Sight {
    /// The sight for one move, drawn at random from those of `rating`.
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
            Some(index @ ..6) => {
                let noise = between(below.noise.into(), above.noise.into()) as f32;
                Self::Threats(Lookahead { plies: index + 1, noise })
            }
            Some(_) => Self::Skim,
            None => Self::Search(between(below.nodes as f64, above.nodes as f64) as u64),
        }
    }
}

/// Only Master is bound by the time, nodes and threads of `limits`, and only it keeps a table.
pub(super) fn choose(
    rating: Rating,
    cache: Option<&mut EngineCache>,
    position: &Position,
    seed: u64,
    limits: Limits,
    control: &Control,
) -> Report {
    if rating == Rating::MAX {
        return master::choose(cache, position, seed, limits.or_time(MASTER_TIME), control);
    }
    let mut rng = fastrand::Rng::with_seed(seed);
    match Sight::draw(rating, &mut rng) {
        Sight::Threats(lookahead) => shallow_search(position, lookahead, &mut rng),
        Sight::Skim => {
            let options = RootOptions { seed, ..RootOptions::default() };
            engine_for(SKIM).search_for(options, position, SKIM, control)
        }
        Sight::Search(nodes) => {
            let limits = Limits::new().with_nodes(nodes).with_memory(limits.memory);
            master::choose(None, position, seed, limits, control)
        }
    }
}
