use std::time::Duration;

use tictactree::game::{Player, Standing};
use tictactree::players::arena::{Elo, Entrant, Results, Standings, Tournament};
use tictactree::players::{Baseline, Decision, Opponent, OpponentError};
use tictactree::{Computer, Control, GameState, Level, Limits, Match, Move, Rules, Value, Variant};

use crate::support::rules;

fn played(rules: Rules, moves: &str) -> Match {
    let mut game = Match::new(rules);
    moves.split_whitespace().for_each(|word| game.play(word.parse().unwrap()).unwrap());
    game
}

/// Limits with a clock that never runs out, so that the table is kept and no test is timed.
fn timed(nodes: u64) -> Limits {
    Limits::new().with_time(Duration::from_secs(3600)).with_nodes(nodes)
}

#[test]
fn a_seed_gives_the_same_move_whatever_was_searched_before() {
    let limits = Limits::new().with_nodes(4_000);
    let stopped = Control::new();
    stopped.stop();
    for player in Player::all() {
        let Player::Computer(computer) = player else { continue };
        let mut opponent = computer.opponent(Some(5));
        for board in ["4x4k3", "9x9k5"] {
            let mut game = Match::new(rules(board));
            while game.ply() < 10 && game.result().is_none() {
                opponent.choose(&game, timed(2_000), &Control::new()).unwrap();
                opponent.choose(&game, timed(2_000), &stopped).unwrap();
                let decision = opponent.choose(&game, limits, &Control::new()).unwrap();
                let position = game.state();
                let fresh = position.choose(computer, Some(5), limits, &Control::new());
                assert_eq!(decision.played.cell(), fresh.best, "{player} {position:?}");
                assert_eq!(decision.report.unwrap().nodes, fresh.nodes);
                game.play(decision.played).unwrap();
            }
        }
    }
}

#[test]
fn a_kept_table_tells_the_sides_apart_after_a_pass() {
    // X has two open twos that cross, and wins if it is to move.
    let mut game = played(Rules::GOMOKU, "h8 a1 i8 a15 j9 o1 j10 o15");
    let mut master = Computer::Level(Level::Master).opponent(None);
    let mut value = |game: &Match| {
        master.choose(game, timed(30_000), &Control::new()).unwrap().report.unwrap().value
    };
    assert_eq!(value(&game), Value::Win);
    game.play(Move::Pass).unwrap();
    assert_ne!(value(&game), Value::Win);
    game.seek(8);
    assert_eq!(value(&game), Value::Win);
}

#[test]
fn it_moves_at_the_cursor_and_not_in_a_finished_game() {
    let mut game = played(Rules::CLASSIC, "a1 a2 b1 b2 c1");
    let mut easy = Computer::Level(Level::Easy).opponent(None);
    let mut choose = |game: &Match| easy.choose(game, Limits::new(), &Control::new());
    assert_eq!(choose(&game), Err(OpponentError::GameOver));
    game.seek(4);
    assert_eq!(choose(&game).unwrap().played, "c1".parse().unwrap());
    assert_eq!(OpponentError::failed("the pipe closed").to_string(), "the pipe closed");
}

fn entrant(opponent: impl Fn(u64) -> Box<dyn Opponent> + Sync + 'static) -> Entrant {
    Entrant { name: "a player".into(), limits: timed(2_000), opponent: Box::new(opponent) }
}

fn play_all(entrants: &[Entrant], start: GameState, games: usize) -> (Standings, Vec<Match>) {
    let tournament = Tournament { entrants, start, games, seed: 1, openings: false, judge: None };
    let (mut standings, mut games) = (Standings::new(entrants.len()), Vec::new());
    for pairing in tournament.pairings() {
        let played = tournament.play(&pairing, &Control::new()).unwrap();
        standings.add(&played);
        games.push(played.game);
    }
    (standings, games)
}

#[test]
fn a_match_alternates_the_marks_and_goes_on_on_a_dead_board() {
    let dead = played(rules("5x5k5"), "c3 a5 a4 b2 b5 c4 d1 d3 e2 e1");
    let entrants = [
        entrant(|seed| Computer::Level(Level::Master).opponent(Some(seed))),
        entrant(|seed| Baseline::Blocker.opponent(seed)),
    ];
    let (standings, games) = play_all(&entrants, dead.state().clone(), 3);
    assert_eq!(standings.results[0].by_mark.map(|it| it.draws), [2, 1]);
    assert!(games.iter().all(|game| game.state().legal_cells().count() == 0));
}

#[test]
fn an_illegal_move_or_a_pass_forfeits_the_game() {
    struct Stubborn(Move);
    impl Opponent for Stubborn {
        fn choose(&mut self, _: &Match, _: Limits, _: &Control) -> Result<Decision, OpponentError> {
            Ok(Decision::new(self.0))
        }
    }
    for word in ["a1", "h8", "pass"] {
        let entrants = [
            entrant(|seed| Baseline::Random.opponent(seed)),
            entrant(move |_| Box::new(Stubborn(word.parse().unwrap()))),
        ];
        let (Standings { results, .. }, _) = play_all(&entrants, GameState::new(Rules::CLASSIC), 2);
        assert_eq!((results[0].total.wins, results[0].faults.len()), (2, 0));
        assert_eq!(results[1].faults[1].reason, format!("it played {word}, which is illegal"));
    }
}

fn ratings(wins: u32, losses: u32) -> Vec<Elo> {
    let (own, none) = (Standing { wins, draws: 0, losses }, Standing::default());
    let other = Standing { wins: losses, draws: 0, losses: wins };
    let results = [(own, [none, own]), (other, [other, none])].map(|(total, against)| Results {
        total,
        against: against.into(),
        ..Results::default()
    });
    let standings = Standings { games: own.games() as usize, results: results.into() };
    standings.ranking().iter().map(|rank| rank.elo).collect()
}

#[test]
fn two_players_get_the_textbook_difference_and_error() {
    // 76% is 200 Elo. One logit's error is 1 / sqrt(10,000 × 0.76 × 0.24), and each has half of it.
    let [winner, loser] = ratings(7_600, 2_400)[..] else { panic!() };
    assert!((winner.rating - 100.1).abs() < 0.1 && (loser.rating + 100.1).abs() < 0.1);
    assert!((winner.error - 3.99).abs() < 0.01, "{winner:?}");
}

#[test]
fn a_clean_sweep_and_no_games_at_all_have_finite_ratings() {
    assert_eq!(ratings(10, 0)[0].rating.round(), 264.0);
    assert_eq!((ratings(0, 0)[0].rating.round(), ratings(0, 0)[0].error.round()), (0.0, 340.0));
}
