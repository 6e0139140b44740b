use tictactree::rules::Outcome;
use tictactree::teaching::experiment::{self, Method, Row, Sweep};
use tictactree::textbook::{Options, Scoring};
use tictactree::{Control, GameState, Goal, Limits, Value, Variant};

use crate::support::*;

fn compare(position: &GameState, options: Options, limits: Limits) -> Vec<Row> {
    let mut rows = Vec::new();
    experiment::compare(position, options, limits, &Control::new(), &mut |row| rows.push(row));
    rows
}

/// This also guards against a table entry being reused whatever its window was.
#[test]
fn every_method_finds_the_same_value_and_a_move_that_keeps_it() {
    for (index, position) in
        random_positions(&["3x3k3", "4x4k3", "4x4k4", "5x4k4"], 8, 60).iter().enumerate()
    {
        let rows = compare(
            position,
            Options::new().with_scoring(Scoring::ALL[index / 4 % 2]),
            Limits::new(),
        );
        assert_eq!(rows.len(), Method::ALL.len());
        for row in &rows {
            assert_eq!(
                (row.value, row.score.or(rows[0].score)),
                (rows[0].value, rows[0].score),
                "{position:?} {}",
                row.algorithm
            );
            assert_eq!(
                solved(&after(position, row.best.unwrap()), Goal::VALUE).value.flipped(),
                row.value
            );
        }
    }
}

#[test]
fn a_run_that_reaches_its_limit_has_no_value_move_or_speed_up() {
    let rows =
        compare(&GameState::new(rules("4x4k4")), Options::new(), Limits::new().with_nodes(5_000));
    let Row { finished, value, best, score, speedup, .. } = rows[0];
    assert_eq!((finished, value, best, score, speedup), (false, Value::Unknown, None, None, None));
    assert_eq!((rows[4].finished, rows[4].value, rows[4].speedup), (true, Value::Draw, None));
    assert_eq!(experiment::summarise(&rows)[0].seconds.median, None);
}

#[test]
fn a_sweep_repeats_its_undecided_positions_and_drops_a_method_that_cannot_finish() {
    let run = || {
        let (mut sweep, mut rows, control) = (Sweep::default(), Vec::new(), Control::new());
        sweep.samples = 2;
        sweep.run(Options::new(), Limits::new().with_nodes(3_000), &control, &mut |row| {
            rows.push(row)
        });
        assert_eq!(control.done(), sweep.steps());
        rows
    };
    let (rows, again) = (run(), run());
    assert!(
        rows.iter()
            .map(|row| (&row.position, row.nodes))
            .eq(again.iter().map(|row| (&row.position, row.nodes)))
    );
    for row in &rows {
        let position = GameState::parse(&row.position, row.board).unwrap();
        assert_eq!((position.outcome(), position.free_count()), (None, row.free));
        let wins = |cell| after(&position, cell).outcome() == Some(Outcome::Win(position.turn()));
        assert!(!position.legal_cells().any(wins), "{position}");
    }
    let most_free =
        |method| rows.iter().filter(|row| row.algorithm == method).map(|row| row.free).max();
    assert!(most_free(Method::Minimax) < Some(9) && most_free(Method::Solver) == Some(25));
    let mut csv = Vec::new();
    experiment::write_csv(&rows, &mut csv).unwrap();
    assert_eq!(String::from_utf8(csv).unwrap().lines().count(), rows.len() + 1);
}
