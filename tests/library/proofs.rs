//! Whatever any public function calls proven, the solver confirms.

use tictactree::analysis::Assessment;
use tictactree::game::Estimate;
use tictactree::search::Engine;
use tictactree::teaching::experiment;
use tictactree::textbook::tree::{Extent, Tree};
use tictactree::textbook::{self, Algorithm, Options};
use tictactree::{
    Cell, Computer, Control, GameState, Goal, Level, Limits, Report, Rule, Rules, Searcher, Value,
    Variant, solve,
};

use crate::support::*;

/// From no search at all, through one that stops half-way, to one that mostly finishes.
const NODE_LIMITS: [u64; 3] = [0, 1_500, 20_000];

/// The best five moves, and every other that is proven.
fn analyse(position: &GameState, limits: Limits) -> Vec<Assessment> {
    let analysis = Searcher::new().analyse(position, 5, limits, |_| {});
    [analysis.lines, analysis.others].concat()
}

/// Checks claims against the solver, and counts those that were proofs.
#[derive(Default)]
struct Referee {
    confirmed: usize,
}

impl Referee {
    fn position(&mut self, position: &GameState, value: Value, plies: Option<usize>) {
        if value == Value::Unknown {
            assert_eq!(plies, None, "{position:?}");
            return;
        }
        let truth = solved(position, Goal::VALUE.with_distance(plies.is_some()));
        assert_eq!(value, truth.value, "{position:?}");
        assert!(plies >= truth.plies, "{position:?}: {plies:?} but {:?}", truth.plies);
        self.confirmed += 1;
    }

    /// `value` and `plies` are for the side that plays `cell`.
    fn of_move(&mut self, position: &GameState, cell: Cell, value: Value, plies: Option<usize>) {
        self.position(&after(position, cell), value.flipped(), plies.map(|plies| plies - 1));
    }

    /// A position's value, and a move that is said to keep it.
    fn choice(
        &mut self,
        position: &GameState,
        value: Value,
        plies: Option<usize>,
        best: Option<Cell>,
    ) {
        self.position(position, value, plies);
        if let Some(best) = best {
            self.of_move(position, best, value, plies);
        }
    }

    fn report(&mut self, position: &GameState, report: &Report) {
        self.choice(position, report.value, report.plies, report.best);
        assert_certain_only_if_proven(report.estimate, report.value);
    }
}

fn assert_certain_only_if_proven(estimate: Estimate, value: Value) {
    assert_eq!(estimate.share() == 1.0, value == Value::Win, "{estimate:?} {value}");
    assert_eq!(estimate.share() == 0.0, value == Value::Loss, "{estimate:?} {value}");
}

/// Positions from games and set-ups, with and without threats standing on the board.
fn positions() -> Vec<GameState> {
    let count = std::env::var("SOLVER_CASES").map_or(21, |count| count.parse().unwrap());
    let boards = ["4x4k3", "5x5k4", "6x5k4", "6x6k4", "7x6k5", "7x4k4", "6x4k3"];
    let both =
        |free| [random_positions(&boards, free, count), random_set_ups(&boards, free, count)];
    [10, 14, 16].into_iter().flat_map(both).flatten().chain(refereed_positions(2 * count)).collect()
}

/// Set-ups under Renju and Caro. In those of Renju, X has a forbidden point.
fn refereed_positions(count: usize) -> Vec<GameState> {
    let mut rng = fastrand::Rng::with_seed(5);
    let boards = [
        ("7x7", Rule::Renju),
        ("6x5k4", Rule::Caro),
        ("8x6", Rule::Renju),
        ("7x5k4", Rule::CaroExact),
    ];
    let of_board = |&(board, rule)| loop {
        let position = random_set_up(Rules::parse(board, rule).unwrap(), 14, &mut rng);
        let has_foul = position.free_cells().any(|cell| position.foul_at(cell).is_some());
        let wins_at_once = winning_cells(&position, position.turn()).next().is_some();
        if (has_foul || rule != Rule::Renju) && !wins_at_once {
            return position;
        }
    };
    boards.iter().cycle().take(count).map(of_board).collect()
}

/// Runs `check` on every position under every limit, and returns the number of proofs that it met.
fn confirmed(mut check: impl FnMut(&mut Referee, &GameState, Limits)) -> usize {
    let mut referee = Referee::default();
    for position in positions() {
        for nodes in NODE_LIMITS {
            check(&mut referee, &position, Limits::new().with_nodes(nodes));
        }
    }
    referee.confirmed
}

#[test]
fn a_win_in_hand_does_not_make_the_other_moves_look_lost() {
    let position = gomoku("a1 c12 b1 d12 c1 e12 d1 j13 h8 k13 i8 l13");
    let rated = analyse(&position, Limits::new().with_nodes(200_000));
    let mut wins: Vec<String> =
        rated.iter().filter(|it| it.value == Value::Win).map(|it| it.cell.to_string()).collect();
    wins.sort();
    assert_eq!(wins, ["e1", "f8", "g8", "j8", "k8"]);
    let mut referee = Referee::default();
    rated.iter().for_each(|it| referee.of_move(&position, it.cell, it.value, it.plies));
}

#[test]
fn analysis_proves_only_what_is_true() {
    let count = confirmed(|referee, position, limits| {
        for rated in analyse(position, limits) {
            referee.of_move(position, rated.cell, rated.value, rated.plies);
            assert_certain_only_if_proven(rated.estimate, rated.value);
        }
    });
    assert!(count > 2_000, "{count}");
}

/// Once the winning move is rated and left out, its threat still gains the mover a tempo.
#[test]
fn analysis_beside_a_win_in_hand_proves_only_what_is_true() {
    let has_the_only_win = |position: &GameState| {
        let wins = |mark| winning_cells(position, mark).count();
        wins(position.turn()) == 1 && wins(position.turn().opponent()) == 0
    };
    let boards = ["5x5k4", "6x4k4", "6x5k4", "6x6k4"];
    let positions = [14, 18, 22].into_iter().flat_map(|free| random_set_ups(&boards, free, 1_500));
    let mut referee = Referee::default();
    for position in positions.filter(has_the_only_win) {
        // Without nodes the solver rates nothing, and the engine still makes its shortest search.
        for rated in analyse(&position, Limits::new().with_nodes(0)) {
            referee.of_move(&position, rated.cell, rated.value, rated.plies);
        }
    }
    assert!(referee.confirmed > 1_000, "{}", referee.confirmed);
}

#[test]
fn an_interrupted_solver_proves_only_what_is_true() {
    let count = confirmed(|referee, position, limits| {
        let solution = solve(position, EVERYTHING, limits, &Control::new());
        referee.choice(position, solution.value, solution.plies, solution.best);
        for entry in solution.moves {
            referee.of_move(position, entry.cell, entry.value, entry.plies);
        }
    });
    assert!(count > 2_000, "{count}");
}

#[test]
fn the_players_and_the_engine_prove_only_what_is_true() {
    let levels = Level::ALL.iter().map(|&level| Computer::Level(level));
    let textbook = Algorithm::ALL.iter().map(|&algorithm| Computer::Textbook(algorithm, Some(3)));
    let computers: Vec<Computer> = levels.chain(textbook).collect();
    let mut engine = Engine::new(1 << 20);
    let mut rng = fastrand::Rng::with_seed(1);
    let count = confirmed(|referee, position, limits| {
        for &computer in &computers {
            let report = position.choose(computer, Some(rng.u64(..)), limits, &Control::new());
            referee.report(position, &report);
        }
        for position in [position, &passed(position)] {
            referee.report(position, &engine.search(position, limits, &Control::new()).unwrap());
        }
    });
    assert!(count > 2_000, "{count}");
}

#[test]
fn a_review_proves_only_what_is_true() {
    let mut rng = fastrand::Rng::with_seed(2);
    let count = confirmed(|referee, position, limits| {
        let (mut states, mut moves) = (vec![position.clone()], Vec::new());
        while let Some(last) = states.last().filter(|it| moves.len() < 4 && it.outcome().is_none())
        {
            moves.extend(rng.choice(last.free_cells().collect::<Vec<_>>()));
            states.push(after(last, moves[moves.len() - 1]));
        }
        let reviewed = Searcher::new().review(position, &moves, limits).unwrap();
        for (entry, before) in reviewed.moves.iter().zip(states) {
            assert_eq!(entry.mark, before.turn());
            referee.position(&before, entry.value_before, None);
            referee.of_move(&before, entry.cell, entry.value_after, None);
            assert_certain_only_if_proven(entry.estimate_before, entry.value_before);
            assert_certain_only_if_proven(entry.estimate_after, entry.value_after);
        }
    });
    assert!(count > 1_000, "{count}");
}

#[test]
fn the_textbook_searches_prove_only_what_is_true_at_any_depth() {
    let mut rng = fastrand::Rng::with_seed(3);
    let count = confirmed(|referee, position, limits| {
        let options = Options::new().with_depth(rng.choice([None, Some(2), Some(4)]).unwrap());
        let (algorithm, control) = (Algorithm::AlphaBeta, Control::new());
        let tree = Tree::record(algorithm, position, options, Extent::FULL, limits, &control);
        for answer in [tree.answer(), textbook::run(algorithm, position, options, limits, &control)]
        {
            referee.choice(position, answer.value, None, answer.best);
        }
        experiment::compare(position, options, limits, &control, &mut |row| {
            referee.choice(position, row.value, None, row.best);
        });
    });
    assert!(count > 1_000, "{count}");
}

/// With more than 64 free cells the engine answers alone, and leaves out the moves far from any mark.
#[test]
fn on_large_boards_the_solver_contradicts_nothing() {
    let limits = Limits::new().with_nodes(10_000);
    let mut confirmed = 0;
    for position in random_set_ups(&["9x9k4", "10x8k4", "10x10k5"], 70, 30) {
        let mut claims = analyse(&position, limits);
        claims.retain(|claim| claim.value != Value::Unknown);
        for claim in claims {
            let next = after(&position, claim.cell);
            let truth = solve(&next, Goal::VALUE, limits, &Control::new()).value.flipped();
            assert!(truth == claim.value || truth == Value::Unknown, "{position:?} {claim:?}");
            confirmed += usize::from(truth == claim.value);
        }
    }
    assert!(confirmed > 300, "{confirmed}");
}

#[test]
fn every_result_of_an_analysis_is_true_though_the_table_is_kept() {
    let mut searcher = Searcher::new();
    let proofs = confirmed(|referee, position, limits| {
        let mut checked = Vec::new();
        searcher.analyse(position, 3, limits, |analysis| {
            for line in &analysis.lines {
                // Each iteration repeats the proofs of the one before.
                if !checked.contains(&(line.cell, line.value, line.plies)) {
                    checked.push((line.cell, line.value, line.plies));
                    referee.of_move(position, line.cell, line.value, line.plies);
                }
                assert_certain_only_if_proven(line.estimate, line.value);
            }
            if analysis.value() != Value::Draw {
                referee.position(position, analysis.value(), None);
            }
        });
    });
    assert!(proofs > 500, "{proofs}");
}
