use std::collections::{HashMap, HashSet};

use tictactree::game::Player;
use tictactree::rules::Outcome;
use tictactree::textbook::Algorithm;
use tictactree::{Computer, Control, GameState, Goal, Level, Limits, Mark, Rules, Value, Variant};

use crate::support::*;

const MASTER: Computer = Computer::Level(Level::Master);

fn computers() -> impl Iterator<Item = Computer> {
    let algorithms =
        [Algorithm::Minimax, Algorithm::AlphaBeta].map(|it| Computer::Textbook(it, Some(2)));
    Level::ALL.iter().map(|&level| Computer::Level(level)).chain(algorithms)
}

/// Master's chance of beating a random opponent. It panics if any opponent at all can beat it.
fn masters_chance(
    position: &GameState,
    master: Mark,
    seed: u64,
    known: &mut HashMap<GameState, f64>,
) -> f64 {
    if let Some(outcome) = position.outcome() {
        assert_ne!(outcome, Outcome::Win(master.opponent()), "{position:?}");
        return f64::from(outcome != Outcome::Draw);
    }
    if let Some(&chance) = known.get(position) {
        return chance;
    }
    let moves = if position.turn() == master {
        Vec::from_iter(choose(MASTER, position, seed).best)
    } else {
        position.free_cells().collect()
    };
    let chance = moves
        .iter()
        .map(|&cell| masters_chance(&after(position, cell), master, seed, known))
        .sum::<f64>()
        / moves.len() as f64;
    known.insert(position.clone(), chance);
    chance
}

#[test]
fn master_never_loses_on_three_by_three_and_nearly_always_beats_a_random_player() {
    for seed in 0..4 {
        for (mark, least) in [(Mark::X, 0.99), (Mark::O, 0.90)] {
            let chance =
                masters_chance(&GameState::new(Rules::CLASSIC), mark, seed, &mut HashMap::new());
            assert!(chance >= least, "{chance} as {mark}");
        }
    }
}

#[test]
fn master_takes_the_quickest_win_and_the_slowest_loss() {
    let unfinished =
        classic_positions().into_iter().filter(|position| position.outcome().is_none()).step_by(7);
    for position in unfinished.chain(random_positions(&["4x4k3", "5x5k4", "6x5k4"], 15, 45)) {
        let (truth, report) = (solved(&position, EVERYTHING), choose(MASTER, &position, 1));
        let chosen = truth.moves.iter().find(|entry| Some(entry.cell) == report.best).unwrap();
        assert_eq!(
            (chosen.value, chosen.plies, report.value, report.plies),
            (truth.value, truth.plies, truth.value, truth.plies),
            "{position:?}"
        );
    }
}

#[test]
fn master_leaves_the_opponent_most_ways_to_go_wrong() {
    for position in random_positions(&["4x4k4", "5x4k4", "5x5k4"], 12, 30) {
        let truth = solved(&position, EVERYTHING);
        let traps = |cell| {
            solved(&after(&position, cell), EVERYTHING)
                .moves
                .iter()
                .filter(|reply| reply.value == Value::Loss)
                .count()
        };
        if truth.value == Value::Draw {
            let most = truth
                .moves
                .iter()
                .filter(|entry| entry.value == Value::Draw)
                .map(|entry| traps(entry.cell))
                .max();
            assert_eq!(choose(MASTER, &position, 1).best.map(traps), most, "{position:?}");
        }
    }
}

#[test]
fn master_proves_its_first_move_on_the_small_boards() {
    for (board, value) in [
        ("4x4k4", Value::Draw),
        ("5x5k4", Value::Draw),
        ("5x5k5", Value::Draw),
        ("6x5k4", Value::Win),
        ("6x6k5", Value::Draw),
    ] {
        let start = GameState::new(rules(board));
        let report = choose(MASTER, &start, 1);
        assert_eq!(
            (
                report.value,
                solved(&after(&start, report.best.unwrap()), Goal::VALUE).value.flipped()
            ),
            (value, value),
            "{board}"
        );
    }
}

#[test]
fn every_computer_takes_a_win_in_one_before_a_block() {
    let six = gomoku("a1 a3 b1 b3 c1 c3 e1 d3 f1 o15");
    for (position, win) in [
        (position("xx./oo./..."), "c3"),
        (gomoku("h8 g8 i8 a1 j8 a2 k8 a3 o15 a4"), "l8"),
        (six, "d1"),
    ] {
        for (computer, seed) in
            computers().flat_map(|computer| (0..12).map(move |seed| (computer, seed)))
        {
            assert_eq!(
                choose(computer, &position, seed).best,
                Some(cell(win)),
                "{computer:?} {position:?}"
            );
        }
    }
}

#[test]
fn above_beginner_a_four_is_blocked_even_when_lost_or_when_it_would_make_six() {
    for (position, blocks) in [
        (gomoku("h8 a1 i8 a3 j8 a5 k8"), &["g8", "l8"][..]),
        (gomoku("a1 a3 b1 c3 c1 e3 e1 g3 f1"), &["d1"]),
        (position("x.x/.o./o.x"), &["b3", "c2"]),
    ] {
        for (computer, seed) in
            computers().skip(1).flat_map(|computer| (0..8).map(move |seed| (computer, seed)))
        {
            let best = choose(computer, &position, seed).best.unwrap();
            assert!(
                blocks.contains(&best.to_string().as_str()),
                "{computer:?} plays {best} in {position:?}"
            );
        }
    }
}

#[test]
fn beginner_usually_misses_an_open_three_but_stays_near_the_marks() {
    let position = gomoku("h8 h9 i8 i10 j8");
    let moves: Vec<_> = (0..200)
        .map(|seed| choose(Computer::Level(Level::Beginner), &position, seed).best.unwrap())
        .collect();
    assert!(moves.iter().filter(|&&best| [cell("g8"), cell("k8")].contains(&best)).count() < 80);
    let is_near = |best: &tictactree::Cell| {
        position.marks().any(|(mark, _)| {
            mark.column().abs_diff(best.column()).max(mark.row().abs_diff(best.row())) <= 2
        })
    };
    assert!(moves.iter().all(is_near));
}

#[test]
fn a_seed_repeats_a_choice_and_other_seeds_vary_it() {
    for (&level, position) in Level::ALL
        .iter()
        .flat_map(|level| [(level, position(".../.x./...")), (level, gomoku("h8"))])
    {
        let choices = || {
            (0..8)
                .map(|seed| {
                    position
                        .choose(
                            Computer::Level(level),
                            Some(seed),
                            Limits::new().with_nodes(20_000),
                            &Control::new(),
                        )
                        .best
                })
                .collect::<Vec<_>>()
        };
        assert_eq!(choices(), choices(), "{level}");
        assert!(choices().into_iter().collect::<HashSet<_>>().len() > 1, "{level} {position:?}");
    }
}

#[test]
fn a_stopped_computer_still_has_a_legal_move() {
    let control = Control::new();
    control.stop();
    for (computer, position) in computers().flat_map(|computer| {
        [(computer, GameState::new(rules("7x7k5"))), (computer, gomoku("h8 i9"))]
    }) {
        assert!(
            position.is_playable(
                position.choose(computer, None, Limits::new(), &control).best.unwrap()
            )
        );
    }
}

#[test]
fn players_are_read_back_from_their_names() {
    for player in Player::all().chain(computers().map(Player::Computer)) {
        assert_eq!(player.to_string().to_uppercase().parse(), Ok(player));
    }
    assert!("wizard".parse::<Player>().unwrap_err().to_string().contains("beginner"));
}
