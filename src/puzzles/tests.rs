//! The bundled puzzles, proven again. `PUZZLE_CASES` sets how many.

use super::compose::VERDICT_NODES;
use super::judge::decide;
use super::model::{Puzzle, Task};
use super::questions::Prover;
use crate::search::Budget;
use crate::search::solver::{self, Query};
use crate::{Control, Limits, Variant};

fn sample() -> Vec<&'static Puzzle> {
    let cases = std::env::var("PUZZLE_CASES").map_or(40, |cases| cases.parse().unwrap());
    fastrand::Rng::with_seed(3).choose_multiple(Puzzle::bundled(), cases)
}

#[test]
fn a_sample_of_the_bundle_is_proven_again() {
    let control = Control::new();
    for puzzle in sample() {
        let mut prover = Prover::new(puzzle.start(), Budget::new(Limits::new(), &control));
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

/// The solver shares no code with the prover. It is asked about the solutions and two other moves.
#[test]
fn the_solver_agrees_wherever_it_finishes() {
    let control = Control::new();
    let mut rng = fastrand::Rng::with_seed(4);
    let (mut asked, mut answered) = (0, 0);
    for puzzle in sample() {
        let Some(start) = puzzle.start().position() else { continue };
        let others = rng.choose_multiple(start.free_cells(), 2);
        let mover = start.turn();
        let mut claims = Vec::new();
        for &cell in puzzle.solutions().iter().chain(&others) {
            let is_right = puzzle.solutions().contains(&cell);
            claims.push(match puzzle.task() {
                Task::Win { moves } => (start.after(cell), mover, moves - 1, is_right),
                Task::Defend { moves, .. } => {
                    (start.after(cell), mover.opponent(), moves, !is_right)
                }
            });
        }
        if let Task::Win { moves } = puzzle.task() {
            claims.push((start.clone(), mover, moves - 1, false));
        }
        for (position, attacker, moves, wins) in claims {
            if position.outcome().is_some() || moves == 0 {
                continue;
            }
            let query = Query { position: &position, attacker, moves: Some(moves) };
            asked += 1;
            let mut solver = solver::Prover::new(start, Limits::new().with_nodes(3_000), &control);
            if let Ok(answer) = solver.ask(query) {
                assert_eq!(answer.attacker_wins, wins, "{puzzle}: {position:?}");
                answered += 1;
            }
        }
    }
    println!("the solver answered {answered} of {asked} questions");
    assert!(2 * answered > asked);
}
