//! Each shortcut, alone and together, must agree with the textbook search.

use super::pruning::{Pruning, Rule};
use super::*;
use crate::game::Value;
use crate::rules::Position;
use crate::search::textbook::{self, MoveOrder, Options, Scoring};
use crate::search::{Control, Limits};
use crate::testing::{quiet_set_up, random_game, random_rules};

/// Undecided positions with at most `free` empty cells and no win in one for either side.
fn positions(seed: u64, count: usize, free: usize) -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut drawn = 0;
    std::iter::repeat_with(move || {
        let rules = random_rules(&mut rng, 6);
        let moves = random_game(rules, &mut rng);
        let plies = rules.area().saturating_sub(rng.usize(free / 2..=free));
        let mut position = Position::new(rules);
        moves.into_iter().take(plies).for_each(|cell| position.put(cell));
        let quiet =
            crate::Mark::BOTH.iter().all(|&mark| position.winning_cells(mark).next().is_none());
        // Long lines on small boards are dull draws, so only some of those are kept.
        drawn += usize::from(rules.k() > 4);
        (position.outcome().is_none() && quiet && (rules.k() <= 4 || drawn % 8 == 0))
            .then_some(position)
    })
    .flatten()
    .take(count)
}

/// Crowded boards under Renju and Caro, on which the rule changes the value of a move.
fn refereed_positions(count: usize) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(4);
    let values = |position: &Position| {
        let goal = Goal::VALUE.with_all_moves(true).with_distance(true);
        crate::solve(&position.clone().into(), goal, Limits::new(), &Control::new()).moves
    };
    let mut of_rule = |rule: crate::Rule| loop {
        let boards: &[&str] = if rule.is_caro() {
            &["5x5k3", "6x4k4", "6x6k4", "7x5k5"]
        } else {
            &["6x6k5", "7x7k5", "9x5k5"]
        };
        let plain: crate::Rules = rng.choice(boards).unwrap().parse().unwrap();
        let position = quiet_set_up(plain.with_rule(rule).unwrap(), rng.usize(3..=10), &mut rng);
        let freestyle = Position::set_up(plain, position.marks(), position.turn());
        if position.free_count() <= 11 && freestyle.is_ok_and(|it| values(&it) != values(&position))
        {
            return position;
        }
    };
    use crate::Rule::{Caro, CaroExact, Renju};
    [Renju, Caro, Renju, CaroExact].into_iter().cycle().take(count).map(&mut of_rule).collect()
}

/// Every move's value and distance, by alpha-beta.
fn expected(position: &Position) -> Vec<MoveValue> {
    let options = Options::new().with_scoring(Scoring::Distance).with_order(MoveOrder::BestFirst);
    let judge = |cell| {
        let answer = textbook::alpha_beta(&position.after(cell).into(), options.with_table(true));
        let points = answer.score.and_then(textbook::Score::points).unwrap().abs() as usize;
        let plies = (points > 0).then(|| position.free_count() + 1 - points);
        MoveValue { cell, value: answer.value.flipped(), plies }
    };
    position.allowed_cells().map(judge).collect()
}

fn check(position: &Position, expected: &[MoveValue], mut prover: Prover) {
    let context = format!("{position:?} with {:?}", prover.pruning);
    let rank = |entry: &&MoveValue| match (entry.value, entry.plies) {
        (Value::Win, Some(plies)) => 1000 - plies as i32,
        (Value::Loss, Some(plies)) => plies as i32 - 1000,
        _ => 0,
    };
    let top = expected.iter().max_by_key(rank).unwrap();
    let of_best = |solution: &Solution| {
        expected.iter().find(|entry| Some(entry.cell) == solution.best).unwrap()
    };
    // The unbounded questions go first, so that short proofs cannot answer in their place.
    for (attacker, wins) in
        [(position.turn(), Value::Win), (position.turn().opponent(), Value::Loss)]
    {
        assert_eq!(prover.wins(position, attacker, None), Ok(top.value == wins), "{context}");
    }
    let plain = prover.solve(position, Goal::VALUE);
    assert_eq!((plain.value, of_best(&plain).value), (top.value, top.value), "{context}");
    let full = prover.solve(position, Goal::VALUE.with_all_moves(true).with_distance(true));
    assert_eq!(full.moves, expected, "{context}");
    assert_eq!((full.plies, rank(&of_best(&full))), (top.plies, rank(&top)), "{context}");
}

#[test]
fn each_rule_alone_agrees_with_alpha_beta() {
    use Rule::*;
    let in_play = [DeadCells, Forks, Subsumption, Domination, Symmetry];
    let in_maker_breaker = [
        MakerBreaker,
        Forks,
        Subsumption,
        Domination,
        Symmetry,
        Twins,
        Potential,
        Pairing,
        Components,
        Zones,
    ];
    let sets: Vec<Pruning> = (in_play.iter().map(|&rule| Pruning::only(&[rule])))
        .chain(in_maker_breaker.iter().map(|&rule| Pruning::only(&[MakerBreaker, rule])))
        .chain([Pruning::only(&[])])
        .collect();
    let control = Control::new();
    let count = std::env::var("SOLVER_CASES").map_or(160, |count| count.parse().unwrap());
    for position in positions(1, 150, 10).chain(refereed_positions(count)) {
        let expected = expected(&position);
        for &pruning in &sets {
            let mut prover = Prover::new(&position, Limits::new(), &control);
            prover.pruning = pruning;
            check(&position, &expected, prover);
        }
    }
}

#[test]
fn all_rules_agree_with_alpha_beta_also_with_a_tiny_table_and_two_threads() {
    let control = Control::new();
    let count = std::env::var("SOLVER_CASES").map_or(200, |count| count.parse().unwrap());
    for position in positions(2, count, 15) {
        let expected = expected(&position);
        for limits in [Limits::new(), Limits::new().with_memory(256), Limits::new().with_threads(2)]
        {
            let mut prover = Prover::new(&position, limits, &control);
            prover.solo_nodes = 0;
            check(&position, &expected, prover);
        }
    }
}

/// Beyond alpha-beta's reach, the zones and the rules that build on them are checked against a
/// search that has none of them.
#[test]
fn the_blocking_game_changes_no_answer_on_larger_positions() {
    let control = Control::new();
    let goal = Goal::VALUE.with_all_moves(true);
    let count =
        std::env::var("SOLVER_CASES").map_or(40, |count| count.parse::<usize>().unwrap() / 5);
    for position in positions(3, count, 23) {
        let mut plain = Prover::new(&position, Limits::new(), &control);
        plain.pruning = Pruning::only(&[Rule::DeadCells, Rule::Forks, Rule::Subsumption]);
        plain.allow(Limits::new().with_nodes(300_000));
        let solution = crate::solve(&position.clone().into(), goal, Limits::new(), &control);
        for (found, known) in solution.moves.iter().zip(plain.solve(&position, goal).moves) {
            assert!(
                known.value == Value::Unknown || found.value == known.value,
                "{position:?} {}",
                found.cell
            );
        }
    }
}

/// Under the exact rule, a move can spoil a line of its own. What refutes it may not block that line.
#[test]
fn zones_change_no_answer_under_the_exact_rule() {
    use Rule::*;
    let (control, mut rng) = (Control::new(), fastrand::Rng::with_seed(5));
    let count = std::env::var("SOLVER_CASES").map_or(300, |count| count.parse().unwrap());
    for _ in 0..count {
        let board: crate::Rules = rng.choice(["7x3k3", "9x4k3", "9x5k4"]).unwrap().parse().unwrap();
        let board = board.with_rule(crate::Rule::Standard).unwrap();
        let position = quiet_set_up(board, rng.usize(10..=20), &mut rng);
        let wins = |pruning| {
            let mut prover = Prover::new(&position, Limits::new(), &control);
            prover.pruning = pruning;
            crate::Mark::BOTH.map(|attacker| prover.wins(&position, attacker, None))
        };
        let without = Pruning::only(&[Forks, MakerBreaker, Pairing, Domination, Subsumption]);
        assert_eq!(wins(Pruning::ALL), wins(without), "{position:?}");
    }
}
