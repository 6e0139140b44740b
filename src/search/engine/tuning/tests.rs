use super::backpropagation::Pass;
use super::model::Model;
use super::record::GameRecord;
use super::samples::{Sample, add_samples};
use super::*;
use crate::rules::{Position, Rule, Rules};
use crate::search::Limits;
use crate::search::engine::board::Board;
use crate::search::engine::evaluation::{Evaluator, POLICY_SCALE};
use crate::search::engine::network::weights::Weights;
use crate::search::engine::square::Square;

const BUNDLED: &[u8] = include_bytes!("../../../../assets/engine/weights.bin");

fn contestant(nodes: u64) -> Contestant {
    Contestant::new(Limits::new().with_nodes(nodes))
}

fn games(count: usize) -> String {
    let boards = [Rules::GOMOKU, Rules::RENJU, Rules::GOMOKU.with_rule(Rule::Caro).unwrap()];
    let mut text = Vec::new();
    self_play(&contestant(500), Games { boards: &boards, count, seed: 1 }, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_game_and_a_weights_file_are_written_as_they_were_read() {
    for line in games(3).lines() {
        assert_eq!(GameRecord::parse(line).unwrap().to_string(), line);
    }
    assert!(GameRecord::parse("15x15k5 freestyle 1 h8 h8").is_none());
    assert!(Model::read(BUNDLED).unwrap().file() == BUNDLED);
    assert!(Model::read(&BUNDLED[2..]).is_none());
}

#[test]
fn the_engine_computes_in_integers_what_the_model_learned() {
    let (model, mut pass) = (Model::read(BUNDLED).unwrap(), Pass::new());
    for game in games(6).lines().filter_map(GameRecord::parse) {
        let root = Position::new(game.rules);
        let mut board = Board::new(&root);
        let mut network = Evaluator::new(Weights::of(game.rules), &root, &board);
        for played in &game.moves {
            let is_quiet = board.static_result().is_none() && board.forced_block().is_none();
            if let Some((best, _)) = played.search.filter(|_| is_quiet && !board.is_threatened()) {
                let best = Square::of(best);
                let learned = pass.forward(&model, &Sample::new(game.rules, &board, best, 0.5));
                let (mut own, mut all) = (0.0, 0.0);
                network.rate(&board, board.allowed(board.near()), |square, score| {
                    let odds = (f64::from(score) / f64::from(POLICY_SCALE)).exp();
                    (own, all) = (if square == best { odds } else { own }, all + odds);
                });
                let share = network.evaluate(&board).estimate().share();
                assert!((share - learned.share).abs() < 0.015);
                assert!(((own / all) as f32 - learned.chance).abs() < 0.015);
            }
            board.play(Square::of(played.cell));
        }
    }
}

#[test]
fn fitting_from_random_weights_learns_the_moves_of_its_games() {
    let games = games(9);
    let mut samples = Vec::new();
    games.lines().filter_map(GameRecord::parse).for_each(|game| add_samples(&game, &mut samples));
    let surprise = |epochs| {
        let file = fit(None, &games, epochs, 0.1, &mut Vec::new()).unwrap();
        let (model, mut pass) = (Model::read(&file).unwrap(), Pass::new());
        samples.iter().map(|sample| -pass.forward(&model, sample).chance.ln()).sum::<f32>()
    };
    assert!(surprise(20) < 0.7 * surprise(0));
}

#[test]
fn the_sequential_test_accepts_more_nodes_and_rejects_fewer() {
    let (strong, weak) = (contestant(2_000), Contestant::new(Limits::new().with_depth(1)));
    let games = Games { boards: &["9x9k5".parse().unwrap(), Rules::GOMOKU], count: 400, seed: 1 };
    let verdict = |sides| duel(sides, games, 60.0, &mut std::io::sink()).unwrap().to_string();
    assert!(verdict([&strong, &weak]).ends_with("accepted"));
    assert!(verdict([&weak, &strong]).ends_with("rejected"));
}
