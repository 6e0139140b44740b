//! Replays a tree's main line as a `Game`.

use crate::formats::error::{Fault, RecordError};
use crate::formats::sgf::main_line::{SetUp, is_lost_by_foul, main_moves};
use crate::formats::sgf::root::under_its_rules;
use crate::formats::sgf::tree::Tree;
use crate::rules::{Game, Position, Rules};

pub fn read_game(tree: &Tree) -> Result<Game, RecordError> {
    Ok(under_its_rules(tree, |rules| replay(tree, rules))?.0)
}

fn replay(tree: &Tree, rules: Rules) -> Result<Game, RecordError> {
    if !rules.rule().is_in_a_row() {
        return Err(tree.root().blame(Fault::OtherRule(rules.rule())));
    }
    let set_up = SetUp::read(tree, rules)?;
    let at_start = |fault: Fault| tree.0[set_up.node].blame(fault);
    let start = Position::from_marks(rules, set_up.marks.iter().copied());
    let mut game = Game::from_position(start.map_err(|error| at_start(error.into()))?);
    let mut has_passed = false;
    for step in main_moves(tree, rules, set_up.node) {
        if is_lost_by_foul(game.position()) {
            break;
        }
        let (node, mark, played) = step?;
        match played.cell() {
            // A pass is how some programs end a game, so it is wrong only if play goes on.
            None => has_passed = true,
            Some(_) if has_passed => return Err(node.blame(Fault::Pass)),
            Some(_) if mark != game.position().turn() => {
                return Err(node.blame(Fault::OutOfTurn(mark)));
            }
            Some(cell) => game.play(cell).map_err(|error| node.blame(error.into()))?,
        }
    }
    match set_up.named_mover {
        // Moves show whose turn it is by themselves.
        Some(mark) if game.ply() == 0 && mark != game.position().turn() => {
            Err(at_start(Fault::OutOfTurn(mark)))
        }
        _ => Ok(game),
    }
}
