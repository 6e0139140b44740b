//! What the solver writes is accepted, and nothing that states a false value is.

use tictactree::search::CertifyError;
use tictactree::{Control, GameState, Goal, Limits, Mark, Rule, Value, Variant, certify, verify};

use crate::support::{gomoku, random_set_up, rules, solved, winning_cells};

fn certificate(position: &GameState) -> (Value, String) {
    let mut text = Vec::new();
    let (solution, written) =
        certify(position, Goal::VALUE, Limits::new(), &Control::new(), &mut text);
    written.unwrap();
    (solution.value, String::from_utf8(text).unwrap())
}

fn empty(board: &str) -> GameState {
    GameState::new(rules(board))
}

/// Under both rules, with no win in one for either side.
fn quiet_positions(count: usize) -> impl Iterator<Item = GameState> {
    let mut rng = fastrand::Rng::with_seed(1);
    let count = std::env::var("SOLVER_CASES").map_or(count, |count| count.parse().unwrap());
    let random = move || {
        let board =
            rules(rng.choice(["4x4k3", "5x5k4", "6x5k4", "8x3k3", "8x4k4", "7x7k5"]).unwrap());
        let board =
            board.with_rule(rng.choice([Rule::Freestyle, Rule::Standard]).unwrap()).unwrap();
        random_set_up(board, rng.usize(10..=board.area().min(26)), &mut rng)
    };
    let is_quiet = |position: &GameState| {
        let has_win = |mark| winning_cells(position, mark).next().is_some();
        position.outcome().is_none() && !Mark::BOTH.into_iter().any(has_win)
    };
    std::iter::repeat_with(random).filter(is_quiet).take(count)
}

#[test]
fn the_solved_boards_are_certified() {
    use Value::{Draw, Win};
    for (board, value) in [
        ("3x3k3", Draw),
        ("4x3k3", Win),
        ("4x4k4", Draw),
        ("5x5k4", Draw),
        ("6x5k4", Win),
        ("7x4k4", Draw),
        ("6x6k5", Draw),
        ("7x7k5", Draw),
        ("9x9k3", Win),
    ] {
        let claim = verify(certificate(&empty(board)).1.as_bytes()).unwrap();
        assert_eq!((claim.board.as_str(), claim.value), (board, value));
    }
}

#[test]
fn wins_draws_and_losses_are_certified_under_both_rules() {
    let large = ["h8 a1 i8 o1 j8 a15", "h8 a1 i8 o1 j8 a15 h9 o15 h10"].map(gomoku);
    let mut seen = Vec::new();
    for position in quiet_positions(400).chain(large) {
        let (value, text) = certificate(&position);
        let claim = verify(text.as_bytes()).unwrap_or_else(|why| panic!("{why} in\n{text:.3000}"));
        assert_eq!((claim.value, claim.turn), (value, position.turn()));
        assert_eq!(claim.position, position.to_string());
        seen.push((value, claim.is_exact));
    }
    for value in [Value::Win, Value::Draw, Value::Loss] {
        assert!(seen.contains(&(value, true)) && seen.contains(&(value, false)));
    }
}

/// Changes the claim, and often some steps too.
fn mutated(text: &str, position: &GameState, rng: &mut fastrand::Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let board = position.rules();
    match rng.usize(..6) {
        0 => lines[1] = format!("board {}x{}k{}", board.width(), board.height(), rng.usize(3..6)),
        1 => lines[2] = format!("rule {}", if board.is_exact() { "freestyle" } else { "standard" }),
        2 => lines[4] = format!("turn {}", rng.choice(["x", "o"]).unwrap()),
        3 => lines[5] = format!("value {}", rng.choice(["win", "draw", "loss"]).unwrap()),
        _ => {
            let at = rng.usize("position ".len()..lines[3].len());
            lines[3].replace_range(at..=at, rng.choice(["x", "o", "."]).unwrap());
        }
    }
    for _ in 0..rng.usize(..3) {
        let [at, other] = [(); 2].map(|()| rng.usize(6.min(lines.len() - 1)..lines.len()));
        match rng.usize(..4) {
            0 => _ = lines.remove(at),
            1 => lines.swap(at, other),
            2 => lines[at] = lines[at].rsplit_once(' ').map_or("done", |it| it.0).into(),
            _ => {
                let cell = rng.choice(board.cells().collect::<Vec<_>>()).unwrap();
                let verb = rng.choice(["play", "if", "fork", "reply"]).unwrap();
                lines[at] = format!("{verb} {cell}");
            }
        }
    }
    lines.join("\n")
}

#[test]
fn no_altered_certificate_proves_a_false_value() {
    let mut rng = fastrand::Rng::with_seed(2);
    let (mut accepted, mut refused) = (0, 0);
    for position in quiet_positions(150).chain(["3x3k3", "4x3k3", "5x4k4"].map(empty)) {
        let text = certificate(&position).1;
        for _ in 0..40 {
            let altered = mutated(&text, &position, &mut rng);
            let Ok(claim) = verify(altered.as_bytes()) else {
                refused += 1;
                continue;
            };
            let rule = if claim.is_exact { Rule::Standard } else { Rule::Freestyle };
            let board = rules(&claim.board).with_rule(rule).unwrap();
            let marks = board.cells().zip(claim.position.replace('/', "").into_bytes()).filter_map(
                |(cell, symbol)| {
                    Some((cell, Mark::BOTH[b"xo".iter().position(|&it| it == symbol)?]))
                },
            );
            let stated = GameState::set_up(board, marks, claim.turn).unwrap();
            assert_eq!(solved(&stated, Goal::VALUE).value, claim.value, "{altered}");
            accepted += usize::from(stated != position);
        }
    }
    assert!(accepted > 100 && refused > 1000, "{accepted} accepted, {refused} refused");
}

#[test]
fn a_certificate_that_is_cut_anywhere_is_refused() {
    let text = certificate(&empty("4x3k3")).1;
    for length in 0..text.trim_end().len() {
        assert!(verify(&text.as_bytes()[..length]).is_err(), "{length}");
    }
}

#[test]
fn each_false_step_is_refused_with_its_reason() {
    let heading = |rows: &str, value: &str| {
        format!(
            "tictactree-certificate 1\nboard 3x3k3\nrule freestyle\nposition {rows}\nturn x\nvalue {value}\n"
        )
    };
    let draw = heading(".../.../...", "draw") + "strategy x\nplay b2\n";
    let win = heading(".../.../...", "win") + "strategy x\nplay b2\n";
    for (text, reason) in [
        (draw.clone(), "cut short"),
        (draw.clone() + "hold a1b1 a2a3", "the line c1 c2 c3 is not blocked"),
        (draw.clone() + "hold a1b1 a1a3", "already in use"),
        (draw.clone() + "hold a1a1", "one cell twice"),
        (draw.clone() + "hold a2b2", "needs b2, which is taken"),
        (draw.clone() + "hold #1", "names nothing"),
        (draw.clone() + "choose a1, a1 b1c1", "no reply answers a1"),
        (draw.clone() + "choose a1 b1c1; a1b1", "no swap"),
        (draw.clone() + "reply a1 a1b1", "both played and kept"),
        (draw.clone() + "if b2", "taken"),
        (draw.clone() + "if d1", "no cell"),
        (draw.clone() + "done", "has no answer"),
        (draw.clone() + "play a1", "no answer to a move"),
        (win.clone() + "hold a1b1 a2a3 b3c3 c1c2", "wins no game"),
        (win.clone() + "fork a1", "no two threats"),
        (heading(".../.../...", "loss") + "strategy o\nfork b2 a1", "not make just one threat"),
        (win.clone() + "like #1", "names nothing"),
        (heading("oo./o.x/.x.", "win") + "strategy x\nend", "O wins here"),
        (heading("xox/xoo/ox.", "win") + "strategy x\nplay c1\nend", "drawn here"),
        (heading("xx./oo./...", "loss") + "strategy x\nend", "a strategy for O"),
        (heading("xx./oo./...", "win") + "strategy x\nend\nend", "more after the end"),
        (heading("xxx/oo./...", "win"), "already over"),
        (heading("..../....", "win"), "does not fit"),
        (draw.replace("3x3k3", "3x3k9"), "no board"),
        (draw.replace("certificate 1", "certificate 3"), "another release"),
        ("x".repeat(2 << 20), "1 MiB"),
    ] {
        let refusal = verify(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}, not {reason}");
    }
}

#[test]
fn a_certificate_survives_an_editor() {
    let text = certificate(&empty("3x3k3")).1;
    let saved = format!("\u{feff}{}\r\n", text.replace('\n', " \r\n"));
    let wide: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saved.as_bytes(), &wide] {
        assert_eq!(verify(bytes), verify(text.as_bytes()));
    }
}

#[test]
fn what_cannot_be_certified_says_why() {
    let error = |position: &GameState, out: &mut dyn std::io::Write| {
        let limits = Limits::new().with_nodes(100_000);
        certify(position, Goal::VALUE, limits, &Control::new(), out).1.unwrap_err()
    };
    let renju = GameState::new(rules("5x5k5").with_rule(Rule::Renju).unwrap());
    assert!(matches!(error(&renju, &mut Vec::new()), CertifyError::UnsupportedRule(Rule::Renju)));
    assert!(matches!(error(&empty("8x8k5"), &mut Vec::new()), CertifyError::Stopped));
    assert!(matches!(error(&empty("5x5k4"), &mut &mut [0; 100][..]), CertifyError::Io(_)));
}
