use super::{Matching, Pairer};
use crate::rules::{Mark, Position, Rules};
use crate::search::solver::bit_set::BitSet;
use crate::search::solver::lines::{CellStats, drop_all_subsumed};
use crate::search::solver::maker_breaker::MAKER_WEIGHTS;
use crate::search::solver::numbering::Numbering;
use crate::testing::quiet_set_up;

type Cells = BitSet<2>;

fn lines_of_x(position: &Position) -> Vec<Cells> {
    let lines = Numbering::new(position).lines::<2>(position, Mark::X);
    let mut lines = lines.iter().map(|line| line.cells).collect();
    drop_all_subsumed(&mut lines, |line| line);
    lines
}

fn random_lines(boards: &[&str], rng: &mut fastrand::Rng) -> Vec<Cells> {
    let rules: Rules = rng.choice(boards).unwrap().parse().unwrap();
    lines_of_x(&quiet_set_up(rules, rng.usize(rules.area() / 2..=rules.area()), rng))
}

fn assert_blocks(matching: &Matching<2>, lines: &[Cells]) {
    let pairs: Vec<Cells> = matching.pairs().map(Cells::from_iter).collect();
    let blocks = Vec::from_iter(pairs.into_iter().chain(matching.reply().map(Cells::singleton)));
    let all = blocks.iter().fold(Cells::EMPTY, |all, &block| all | block);
    assert_eq!(all.len(), blocks.iter().map(|block| block.len()).sum::<u32>(), "they overlap");
    assert_eq!(all, matching.cells());
    assert!(lines.iter().all(|&line| blocks.iter().any(|block| block.is_subset(line))));
}

/// Tries every pair for the line with the least choice.
fn has_pairing(lines: &[Cells], used: Cells) -> bool {
    let Some(cells) = lines.iter().map(|&line| line & !used).min_by_key(|cells| cells.len()) else {
        return true;
    };
    let mut pairs = cells.flat_map(|a| cells.take_while(move |&b| b < a).map(move |b| [a, b]));
    pairs.any(|pair| {
        let pair = Cells::from_iter(pair);
        let others = Vec::from_iter(lines.iter().copied().filter(|&line| !pair.is_subset(line)));
        has_pairing(&others, used | pair)
    })
}

#[test]
fn every_pairing_blocks_every_line_in_whatever_order_the_lines_come() {
    let (mut rng, mut pairer) = (fastrand::Rng::with_seed(1), Pairer::new());
    let (mut pairings, mut answers) = (0, 0);
    for case in 0..600 {
        let mut lines =
            random_lines(&["5x5k4", "9x3k3", "12x3k4", "8x8k5", "14x7k6", "11x11k8"], &mut rng);
        if case % 3 == 0 {
            rng.shuffle(&mut lines);
        }
        let stats = CellStats::of(&lines, &MAKER_WEIGHTS);
        if pairer.begin(&lines, stats.cells).is_none() {
            continue;
        }
        if let Some(pairing) = pairer.pairing() {
            assert_blocks(pairing, &lines);
            pairings += 1;
        }
        for cell in stats.cells {
            if let Some(answer) = pairer.answer(&lines, &stats, cell, stats.cells) {
                assert_blocks(&answer, &lines);
                assert!(!answer.cells().contains(cell));
                answers += 1;
            }
        }
    }
    assert!(pairings > 100 && answers > 3000, "{pairings} pairings and {answers} answers");
}

#[test]
fn on_small_boards_it_finds_a_pairing_whenever_there_is_one() {
    let (mut rng, mut pairer) = (fastrand::Rng::with_seed(2), Pairer::new());
    let mut counts = [0; 2];
    for _ in 0..300 {
        let lines = random_lines(&["5x4k4", "6x3k4", "4x4k3"], &mut rng);
        let cells = CellStats::of(&lines, &MAKER_WEIGHTS).cells;
        let is_found = pairer.begin(&lines, cells).is_some() && pairer.pairing().is_some();
        assert_eq!(is_found, has_pairing(&lines, Cells::EMPTY), "{lines:?}");
        counts[usize::from(is_found)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 30), "{counts:?}");
}

/// Hales and Jewett's pairing of the 5×5 board needs all cells but the centre.
#[test]
fn five_by_five_has_a_pairing() {
    let lines = lines_of_x(&Position::new("5x5k5".parse().unwrap()));
    let mut pairer = Pairer::new();
    pairer.begin(&lines, (0..25).collect()).unwrap();
    assert_eq!(pairer.pairing().map(|pairing| pairing.cells().len()), Some(24));
}
