//! Proofs that stop, and go on from a file.

use std::fs;
use std::path::Path;

use tictactree::search::{CheckpointError, Solution};
use tictactree::{
    Checkpoint, Control, GameState, Goal, Limits, Rule, Rules, Value, Variant, solve, verify,
};

fn empty(board: &str) -> GameState {
    GameState::new(board.parse().unwrap())
}

fn run(path: &Path, position: &GameState, goal: Goal, limits: Limits) -> Solution {
    let checkpoint = Checkpoint::open(path, position).unwrap();
    let solution = checkpoint.solve(goal, limits, &Control::new());
    checkpoint.close().unwrap();
    solution
}

#[test]
fn short_runs_add_up_to_the_answer_of_one_long_run() {
    let goal = Goal::VALUE.with_all_moves(true);
    let caro = "5x4k4".parse::<Rules>().unwrap().with_rule(Rule::Caro).unwrap();
    for position in [empty("5x5k4"), empty("7x4k4"), empty("9x6k5"), GameState::new(caro)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("proof");
        let whole = solve(&position, goal, Limits::new(), &Control::new());
        let limits = Limits::new().with_nodes(whole.nodes / 3);
        let parts = (0..12).map(|_| run(&path, &position, goal, limits));
        let runs = parts.take_while(|part| part.moves != whole.moves).count();
        assert!((1..12).contains(&runs), "{position:?}: {runs} runs");
    }
}

#[test]
fn a_finished_proof_is_certified_from_its_checkpoint_also_with_a_tiny_table() {
    let (folder, position) = (tempfile::tempdir().unwrap(), empty("7x4k4"));
    let path = folder.path().join("proof");
    let first = run(&path, &position, Goal::VALUE, Limits::new());
    for limits in [Limits::new(), Limits::new().with_memory(1 << 16)] {
        let (checkpoint, mut text) = (Checkpoint::open(&path, &position).unwrap(), Vec::new());
        let resumed = checkpoint.solve(Goal::VALUE, limits, &Control::new());
        assert!(resumed.nodes < first.nodes / 2);
        let control = Control::new();
        let (solution, written) = checkpoint.certify(Goal::VALUE, limits, &control, &mut text);
        written.unwrap();
        assert_eq!(solution.nodes, control.nodes());
        assert_eq!(verify(&text[..]).unwrap().value, Value::Draw);
    }
}

#[test]
fn any_other_file_is_refused_and_left_as_it_is() {
    let (folder, position) = (tempfile::tempdir().unwrap(), empty("5x4k4"));
    let path = folder.path().join("proof");
    run(&path, &position, Goal::VALUE, Limits::new());
    let good = fs::read(&path).unwrap();
    let refusal = |bytes: &[u8], position: &GameState| {
        fs::write(&path, bytes).unwrap();
        let error = Checkpoint::open(&path, position).unwrap_err();
        assert_eq!(fs::read(&path).unwrap(), bytes);
        error
    };
    let standard = GameState::new(position.rules().with_rule(Rule::Standard).unwrap());
    for other in [empty("4x5k4"), standard] {
        let message = refusal(&good, &other).to_string();
        assert!(message.contains("another position: 5x4k4 freestyle"), "{message}");
    }
    assert!(matches!(refusal(b"(;GM[4])", &position), CheckpointError::OtherFile));
    assert!(matches!(refusal(b"tictactree-checkpoint 2\n", &position), CheckpointError::Newer));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let (mut altered, at) = (good.clone(), rng.usize(24..good.len()));
        altered[at] ^= 1 << rng.u8(..8);
        assert!(matches!(refusal(&altered, &position), CheckpointError::Damaged));
        assert!(matches!(refusal(&good[..at], &position), CheckpointError::Damaged));
    }
}

/// The file names positions by digests, which therefore must never change.
#[test]
fn a_file_of_the_first_format_still_holds_its_proof() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    fs::write(&path, include_bytes!("../data/5x4k4.checkpoint")).unwrap();
    let solution = run(&path, &empty("5x4k4"), Goal::VALUE, Limits::new());
    assert_eq!(solution.value, Value::Draw);
    assert!(solution.nodes < 50, "{}", solution.nodes);
}
