//! Files and pictures of misère, gravity, vanishing and ultimate.

use tictactree::formats::{Collection, RecordFormat};
use tictactree::{Match, Rule, Rules, Variant};

use crate::variants::on;

fn read(text: &str) -> Result<Match, String> {
    Collection::parse(text.as_bytes()).and_then(|file| file.game(0)).map_err(|it| it.to_string())
}

fn play_randomly(game: &mut Match, plies: usize, rng: &mut fastrand::Rng) {
    for _ in 0..plies {
        if game.state().result().is_none() {
            let cells: Vec<_> = game.state().legal_cells().collect();
            game.play(rng.choice(cells).unwrap().into()).unwrap();
        }
    }
}

#[test]
fn each_game_opens_as_it_was_saved() {
    let mut rng = fastrand::Rng::with_seed(3);
    let wide = on("11x9k5", Rule::Gravity);
    for rules in [Rules::MISERE, Rules::GRAVITY, wide, Rules::VANISHING, Rules::ULTIMATE] {
        for given in 0..30 {
            let mut opening = Match::new(rules);
            play_randomly(&mut opening, given, &mut rng);
            let mut game = Match::starting_at(opening.state().clone());
            play_randomly(&mut game, rng.usize(..90), &mut rng);
            game.seek(rng.usize(..9));
            play_randomly(&mut game, 3, &mut rng);

            let text = game.to_text(RecordFormat::Sgf).unwrap();
            let opened = read(&text).unwrap();
            assert_eq!(opened.state().to_string(), game.state().to_string(), "{text}");
            assert_eq!((opened.rules(), opened.result()), (rules, game.result()), "{text}");
            assert_eq!(opened.main_line().len(), game.main_line().len(), "{text}");
            // The first release refuses any version but 1.
            assert!(text.contains("KV[2]"), "{text}");
            let refusal = game.to_text(RecordFormat::Psq).unwrap_err();
            assert!(refusal.to_string().contains(rules.rule().name()));
        }
    }
}

#[test]
fn a_file_from_elsewhere_names_its_game_in_ru() {
    assert_eq!(read("(;RU[Gravity];B[df])").unwrap().rules(), Rules::GRAVITY);
    assert_eq!(read("(;RU[Gravity]KV[1]KX[0];B[df])").unwrap().rules(), Rules::GOMOKU);
    for (text, cause) in [
        ("(;RU[gravity];B[da])", "falls to d1"),
        ("(;RU[misere];B[aa];W[];B[bb])", "passes"),
        ("(;RU[misere];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb])", "after the end"),
        ("(;RU[vanishing]SZ[4])", "3x3k3 only"),
        ("(;RU[vanishing]AB[aa][bb]AW[cc])", "ages"),
        ("(;KV[2]RU[quantum])", "newer release"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
