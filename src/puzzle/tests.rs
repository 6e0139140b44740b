//! The bundled puzzles, proven again. `PUZZLE_CASES` sets how many.

use super::compose::VERDICT_NODES;
use super::judge::decide;
use super::model::{Puzzle, Task};
use super::proof::Prover;
use crate::{Control, Limits, Variant};

#[test]
fn a_sample_of_the_bundle_is_proven_again() {
    let cases = std::env::var("PUZZLE_CASES").map_or(40, |cases| cases.parse().unwrap());
    let control = Control::new();
    for puzzle in fastrand::Rng::with_seed(3).choose_multiple(Puzzle::bundled(), cases) {
        let mut prover = Prover::new(puzzle.start(), Limits::new(), &control);
        let mut right = match puzzle.task() {
            Task::Win { moves } => {
                assert_eq!(prover.quickest_win(moves), Ok(Some(moves)), "{puzzle}");
                prover.moves_that(usize::MAX, |prover, cell| prover.wins_by(cell, moves)).unwrap()
            }
            Task::Defend { moves, .. } => {
                assert_eq!(puzzle.solutions().len(), 1, "{puzzle}");
                prover.moves_that(usize::MAX, |prover, cell| prover.holds_by(cell, moves)).unwrap()
            }
        };
        right.sort_unstable();
        assert_eq!(right, puzzle.solutions(), "{puzzle}");
        for cell in puzzle.start().legal_cells().step_by(7) {
            prover.forget();
            let verdict =
                prover.within(VERDICT_NODES, |prover| decide(prover, puzzle.task(), cell));
            assert!(matches!(verdict, Ok(Some(_))), "{puzzle}: {cell} is too slow to judge");
        }
    }
}
