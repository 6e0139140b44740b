use super::inference::Network;
use super::weights::{Side, Weights};
use crate::rules::{Cell, Position, Rule, Rules, Symmetry};
use crate::search::engine::board::Board;
use crate::search::engine::evaluation::Evaluator;
use crate::search::engine::score::Score;
use crate::search::engine::square::Square;

fn boards() -> impl Iterator<Item = Rules> {
    let sizes = ["15x15k5", "9x9k5", "22x22k5", "20x11k5"].map(|it| it.parse::<Rules>().unwrap());
    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
    rules.into_iter().flat_map(move |rule| sizes.map(|size| size.with_rule(rule).unwrap()))
}

/// The value, and each free cell's policy score.
fn opinion(network: &mut Evaluator, board: &Board) -> (Score, Vec<i32>) {
    let mut scores = Vec::new();
    network.rate(board, board.free(), |_, score| scores.push(score));
    (network.evaluate(board), scores)
}

/// A legal move that does not end the game, mostly beside others, so that threats abound.
fn random_move(position: &Position, rng: &mut fastrand::Rng) -> Cell {
    let is_beside = |cell: &Cell| position.marks().any(|(mark, _)| mark.distance(*cell) == 1);
    let cells = Vec::from_iter(
        position.allowed_cells().filter(|&it| position.after(it).outcome().is_none()),
    );
    let beside = Vec::from_iter(cells.iter().copied().filter(is_beside));
    let choices = if beside.is_empty() || rng.u8(..8) == 0 { cells } else { beside };
    rng.choice(choices).unwrap()
}

/// Wanders up and down a game's tree, and now and then lets `check` look at the latest position.
fn wander(root: &Position, rng: &mut fastrand::Rng, mut check: impl FnMut(&Board, &[Position])) {
    let (mut board, mut path) = (Board::new(root), vec![root.clone()]);
    for _ in 0..90 {
        if path.len() > 1 && rng.u8(..4) == 0 {
            path.pop();
            board.undo();
        } else {
            let cell = random_move(&path[path.len() - 1], rng);
            path.push(path[path.len() - 1].after(cell));
            board.play(Square::of(cell));
        }
        if rng.u8(..3) == 0 {
            check(&board, &path);
        }
    }
}

#[test]
fn updates_give_the_value_of_a_fresh_start_and_of_every_mirror_image() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rules in boards() {
        let (root, weights) = (Position::new(rules), Weights::of(rules));
        assert!(weights.is_some());
        let mut network = Evaluator::new(weights, &root, &Board::new(&root));
        let mut symmetries = Vec::from_iter(Symmetry::all(rules)).into_iter().cycle();
        wander(&root, &mut rng, |board, path| {
            let (position, symmetry) = (&path[path.len() - 1], symmetries.next().unwrap());
            let marks = position.marks().map(|(cell, mark)| (symmetry.apply(cell), mark));
            let image = Position::set_up(rules, marks, position.turn()).unwrap();
            let fresh = Board::new(&image);
            let expected = Evaluator::new(weights, &image, &fresh).evaluate(&fresh);
            assert_eq!(network.evaluate(board), expected, "{position:?}");
        });
    }
}

/// Random weights reach the numbers that fitted ones seldom do, and make the sums wrap.
#[test]
fn the_vector_instructions_agree_with_the_portable_code() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut wild = Side::zero();
    wild.numbers().for_each(|number| *number = rng.i16(-3000..3000));
    for (index, rules) in boards().enumerate() {
        let root = Position::new(rules);
        let weights =
            if index % 3 == 0 { Weights([&wild; 2]) } else { Weights::of(rules).unwrap() };
        let board = Board::new(&root);
        let mut fastest = Evaluator::new(Some(weights), &root, &board);
        let mut portable = Evaluator::Portable(Network::new(weights, &root, &board).unwrap());
        wander(&root, &mut rng, |board, _| {
            assert_eq!(opinion(&mut fastest, board), opinion(&mut portable, board), "{rules:?}");
        });
    }
}
