//! Seeded mutation of valid input. `FUZZ_ROUNDS` makes the run longer.

use tictactree::formats::{Catalogue, Collection, RecordFormat, TextDiagram};
use tictactree::rules::parse_moves;
use tictactree::{Control, GameState, Rules, Variant};

use crate::formats::{LIB, LINK, LIST, OFFSETS, PLAYOK, REC, SAV, XML};
use crate::match_support::{main_line, read, reopened};
use crate::records::{PSQ, SGF};

const PIECES: [&str; 30] = [
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    "(;",
    "B[aa]",
    "W[hh]",
    "B[]",
    "AB[aa:cc]",
    "AW[bb]",
    "AE[aa]",
    "SZ[3:22]",
    "KR[3]",
    "KX[1]",
    "KU[a1 b2]",
    "KF[1,2,3]",
    "CA[sjis]",
    "\n",
    "\r",
    ",",
    "0",
    "-1",
    "99999999999999999999",
    "×",
    "/",
    "x",
    "Piskvorky 5x5",
    "\u{feff}",
];

fn mutants(seeds: &[impl AsRef<[u8]>]) -> impl Iterator<Item = Vec<u8>> {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(7);
    seeds.iter().cycle().take(rounds).map(move |seed| {
        let mut bytes = seed.as_ref().to_vec();
        for _ in 0..rng.usize(1..5) {
            let start = rng.usize(..=bytes.len());
            let end = bytes.len().min(start + rng.usize(..3) * rng.usize(..6));
            let piece = match rng.u8(..8) {
                0 => vec![rng.u8(..)],
                1 => Vec::new(),
                2 => bytes[start..].to_vec(),
                _ => PIECES[rng.usize(..PIECES.len())].into(),
            };
            bytes.splice(start..end, piece);
        }
        bytes
    })
}

#[test]
fn whatever_is_read_can_be_played_on_and_read_again_as_the_same_game() {
    let mut accepted = 0;
    for bytes in mutants(&[SGF, PSQ, "(;SZ[3]AB[aa];W[bb](;C[a];B[cc])(;B[ac]))"]) {
        let Ok(file) = Collection::parse(&bytes) else { continue };
        for mut game in (0..file.len()).flat_map(|index| file.game(index)) {
            game.seek(accepted % 4);
            let next = game.state().legal_cells().next();
            let _may_be_over = next.filter(|_| accepted % 3 > 0).map(|cell| game.play(cell.into()));
            game.promote_line();
            reopened(&game);
            accepted += 1;
        }
    }
    assert!(accepted > 1_000);
}

#[test]
fn whatever_is_read_as_a_match_is_written_and_read_again_as_the_same_match() {
    let ours = "(;SZ[4]KR[3]KG[set-up]KP[human easy]RE[W+R]AW[aa];W[bb]KM[easy](;B[];KH[swap];W[cc])(;B[ad]KC[1]))";
    let old = "(;SZ[3]KV[1]KP[human easy]KU[a1]KO[a3 b2]KE[B+R];B[aa](;W[cc])(;W[bb];B[ca]))";
    let mut accepted = 0;
    for bytes in mutants(&[SGF, PSQ, ours, old]) {
        let Ok(file) = Collection::parse(&bytes) else { continue };
        for game in (0..file.len()).flat_map(|index| file.game(index)) {
            reopened(&game);
            if let Ok(text) = game.to_text(RecordFormat::Psq) {
                assert!(main_line(&game).starts_with(&main_line(&read(&text))), "{text}");
            }
            accepted += 1;
        }
    }
    assert!(accepted > 1_000);
}

#[test]
fn whatever_is_read_from_another_program_is_listed_and_saved_as_the_same_game() {
    let renju = "(;RU[Renju]KB[swap2];B[fh];W[ef];B[gh];KH[swap];W[ke];B[hg];W[dk];B[hf];W[lj];B[hh];W[aa])";
    let texts = [PLAYOK, XML, REC, SAV, LIST, LINK, OFFSETS, renju].map(str::as_bytes);
    for seed in texts.into_iter().chain([LIB]) {
        let mut accepted = 0;
        for bytes in mutants(&[seed]).step_by(4) {
            let Ok(file) = Collection::parse(&bytes) else { continue };
            let catalogue = Catalogue::new(&file, &Control::new());
            for index in 0..file.len() {
                let game = file.game(index).ok().map(|game| reopened(&game));
                let replayed =
                    game.map(|it| (it.number_of(it.main_end()), it.result().map(|it| it.outcome)));
                let listed = catalogue.summary(index).map(|it| (it.moves, it.outcome));
                assert_eq!(listed, replayed, "{:?}", String::from_utf8_lossy(&bytes));
                accepted += usize::from(listed.is_some());
            }
        }
        assert!(accepted > 50, "{accepted} {:?}", String::from_utf8_lossy(seed));
    }
}

#[test]
fn whatever_is_read_as_notation_is_written_and_read_again_unchanged() {
    let mut accepted = 0;
    for bytes in mutants(&["o.x/x../xoo", "15x15k5", "1. h8 i9, j10k11"]) {
        let text = String::from_utf8_lossy(&bytes);
        if let Ok(position) = text.parse::<GameState>() {
            assert_eq!(position.to_string().parse(), Ok(position));
            accepted += 1;
        }
        if let Ok(rules) = text.parse::<Rules>() {
            assert_eq!(rules.to_string().parse(), Ok(rules));
        }
        if let Ok(moves) = parse_moves(&text) {
            assert_eq!(parse_moves(&tictactree::rules::format_moves(&moves)), Ok(moves));
        }
    }
    assert!(accepted > 50);
}

#[test]
fn no_text_diagram_panics() {
    let seeds = [
        crate::diagrams::WITH_COORDINATES,
        "3x3k3 vanishing @a3\nX| | \n-+-+-\n | | \n-+-+-\n | | ",
    ];
    let read = |bytes: Vec<u8>| {
        let diagram = TextDiagram::find(&String::from_utf8_lossy(&bytes))?.ok()?;
        diagram.state(diagram.rules(Rules::GOMOKU).ok()?, None).ok()
    };
    assert!(mutants(&seeds).filter_map(read).count() > 100);
}
