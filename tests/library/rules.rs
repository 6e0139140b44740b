use std::collections::HashSet;

use tictactree::rules::{MoveError, Outcome, PositionError, RulesError, Symmetry, parse_moves};
use tictactree::{GameState, Mark, Rules, Variant};

use crate::support::*;

#[test]
fn three_by_three_has_the_known_numbers_of_positions_and_games() {
    let positions = classic_positions();
    assert_eq!(positions.len(), 5_478);
    let least_image = |position: &GameState| {
        let image = |symmetry: Symmetry| {
            Rules::CLASSIC
                .cells()
                .map(|cell| position.mark_at(symmetry.apply(cell)))
                .collect::<Vec<_>>()
        };
        Symmetry::all(Rules::CLASSIC).map(image).min()
    };
    assert_eq!(positions.iter().map(least_image).collect::<HashSet<_>>().len(), 765);

    fn count_games(position: &GameState, counts: &mut [u32; 3]) {
        match position.outcome() {
            Some(Outcome::Win(mark)) => counts[mark.index()] += 1,
            Some(Outcome::Draw) => counts[2] += 1,
            None => {
                position.free_cells().for_each(|cell| count_games(&after(position, cell), counts))
            }
        }
    }
    let mut counts = [0; 3];
    count_games(&positions[0], &mut counts);
    assert_eq!(counts, [131_184, 77_904, 46_080]);
}

#[test]
fn exactly_the_reachable_positions_can_be_typed_in() {
    let text = |code: u32| {
        (0..9)
            .map(|place| {
                [".", "x", "o"][(code / 3u32.pow(place) % 3) as usize].to_owned()
                    + if place % 3 == 2 { "/" } else { "" }
            })
            .collect::<String>()
    };
    let accepted: HashSet<GameState> =
        (0..3u32.pow(9)).filter_map(|code| text(code).parse().ok()).collect();
    assert_eq!(accepted, classic_positions().into_iter().collect());
}

#[test]
fn a_win_on_the_last_free_cell_is_a_win() {
    let full = after(&position("xox/oxo/ox."), cell("c1"));
    assert_eq!((full.free_count(), full.outcome()), (0, Some(Outcome::Win(Mark::X))));
}

#[test]
fn every_line_wins_also_off_the_centre_and_at_the_edges() {
    for board in ["5x4k3", "6x6k4", "22x22k8", "3x22k5"].map(rules) {
        let mut lines = 0;
        for (start, (across, up)) in board
            .cells()
            .flat_map(|cell| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| (cell, step)))
        {
            let step = |steps: isize| {
                board.cell(
                    start.column().checked_add_signed(across * steps)?,
                    start.row().checked_add_signed(up * steps)?,
                )
            };
            let Some(line) = (0..board.k() as isize).map(step).collect::<Option<Vec<_>>>() else {
                continue;
            };
            let mut others = board.cells().filter(|cell| !line.contains(cell));
            let mut position = GameState::new(board);
            for &cell in &line {
                position.apply(cell.into()).unwrap();
                let _refused_after_the_win = position.apply(others.next().unwrap().into());
            }
            assert_eq!(position.winning_lines(), [(start, line[board.k() - 1])], "{position:?}");
            lines += 1;
        }
        let fit = |side: usize| (side + 1).saturating_sub(board.k());
        let (width, height) = (board.width(), board.height());
        assert_eq!(lines, fit(width) * height + fit(height) * width + 2 * fit(width) * fit(height));
    }
}

#[test]
fn six_in_a_row_wins_unless_the_rule_is_exact() {
    let moves = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1";
    assert_eq!(gomoku(moves).winning_lines(), [(cell("a1"), cell("f1"))]);
    assert_eq!(game(Rules::GOMOKU.with_exact(true), moves).state().outcome(), None);
}

#[test]
fn notation_takes_what_people_type() {
    for text in [
        "O.X/X../XOO",
        "0-×/×__/×00",
        "о.х/х../хоо",
        "o.x\r\nx..\r\nxoo\r\n",
        "o . x\nx . .\nx o o",
        "o.x x.. xoo",
        "\u{feff}o.x/x../xoo/",
    ] {
        assert_eq!(position(text).to_string(), "o.x/x../xoo", "{text:?}");
    }
    for text in ["b2 a1 c10", "B2,A1, C10", "b2a1c10", "1. b2 а1 2.с10"] {
        assert_eq!(parse_moves(text).unwrap(), ["b2", "a1", "c10"].map(cell), "{text:?}");
    }
    for (text, name) in [
        ("3x3", "3x3k3"),
        ("15Х15", "15x15k5"),
        ("6×5K4", "6x5k4"),
        ("9x4", "9x4k4"),
        ("3x8k8", "3x8k8"),
    ] {
        assert_eq!(rules(text).to_string(), name);
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    use PositionError::*;
    for (text, error) in [
        ("xx./.../...", Counts { x: 2, o: 0 }),
        ("o../.../...", Counts { x: 0, o: 1 }),
        ("xxx/ooo/...", TwoWinners),
        ("xxx/oo./o..", PlayedOn(Mark::X)),
        ("xxx..../oo.oo.o/xxx....", SeparateLines(Mark::X)),
        ("x../../...", Ragged { row: 2, found: 2, expected: 3 }),
        ("x../.z./...", Symbol { row: 2, symbol: 'z' }),
        (" ", Empty),
        ("x./..", Rules(RulesError::Side(2))),
    ] {
        assert_eq!(text.parse::<GameState>(), Err(error), "{text}");
    }
    assert_eq!("23x5".parse::<tictactree::Rules>(), Err(RulesError::Side(23)));
    assert_eq!("9x9k9".parse::<tictactree::Rules>(), Err(RulesError::LineLength(9)));
    assert_eq!(
        "4x3k5".parse::<tictactree::Rules>(),
        Err(RulesError::LineTooLong { k: 5, side: 4 })
    );
    for text in ["b", "2b", "b0", "w1", "a23", "b2.5", "a99999999999999999999999"] {
        assert!(parse_moves(text).is_err(), "{text}");
    }
    assert_eq!(
        position("x../.../...").apply(cell("a3").into()),
        Err(MoveError::Taken(cell("a3")).into())
    );
    assert_eq!(
        position("xxx/oo./...").apply(cell("a1").into()),
        Err(MoveError::GameOver(cell("a1")).into())
    );
}
