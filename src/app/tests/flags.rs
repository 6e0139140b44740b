//! The flags mean what they do in `tictactree-cli`.

use tictactree::{Mark, Rule, Rules, Variant};

use super::Rig;
use crate::app::services::screen::Screen;
use crate::app::table::Mode;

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
    let rig = Rig::new("--rule gravity --turn o --moves d1,d2,e1");
    assert_eq!((rig.moves().as_str(), rig.mode()), ("d1 d2 e1", Mode::Studying));
    assert_eq!((rig.game().rules(), rig.game().state().turn()), (Rules::GRAVITY, Mark::X));
    let mut rig = Rig::new("--position o.x/x../xo. --moves c1");
    rig.settle();
    assert_eq!((rig.screen(), rig.game().ply()), (Screen::Lab, 0));
}
