//! The flags mean what they do in `tictactree-cli`.

use tictactree::{Mark, Rule, Rules, Variant};

use super::Rig;
use crate::app::services::screen::Screen;
use crate::app::session::Mode;

#[test]
fn a_board_without_a_line_takes_that_of_its_rule() {
    for (flags, rules) in [
        ("--board 7x6 --rule gravity", Rules::GRAVITY),
        ("--board 9x9 --rule ultimate", Rules::ULTIMATE),
        ("--rule misère", Rules::MISERE),
        ("--rule Caro_Exact", Rules::usual(Rule::CaroExact)),
        ("--board 15x15 --rule standard --exact", Rules::GOMOKU.with_exact(true)),
    ] {
        assert_eq!(Rig::new(flags).game().rules(), rules, "{flags}");
    }
}

#[test]
fn moves_open_a_game_and_a_position_opens_the_lab() {
    let rig = Rig::new("--rule gravity --turn o --moves 445");
    assert_eq!((rig.moves().as_str(), rig.mode()), ("d1 d2 e1", Mode::Studying));
    assert_eq!((rig.game().rules(), rig.game().state().turn()), (Rules::GRAVITY, Mark::X));
    let mut rig = Rig::new("--position o.x/x../xo. --moves c1");
    rig.settle();
    assert_eq!((rig.screen(), rig.game().ply()), (Screen::Lab, 0));
}

#[test]
fn a_file_is_read_under_the_rule_and_in_the_charset_that_are_given() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game.sgf");
    std::fs::write(&path, b"(;GM[4]SZ[15]PB[\xe1\xce\xd1];B[hh];W[ig])").unwrap();
    let mut rig =
        Rig::at(home.path(), &format!("{} --rule renju --charset koi8-r", path.display()));
    rig.settle();
    assert_eq!((rig.moves().as_str(), rig.game().rules()), ("h8 i9", Rules::RENJU));
    assert_eq!(rig.game().details().name_of(Mark::X), Some("Аня"));
}
