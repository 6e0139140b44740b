//! Seeded random use through the window's own buttons and keys, checked as a person would check it.

use std::collections::HashSet;

use bevy::prelude::KeyCode;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::{NodeT, Queryable};
use tictactree::formats::Collection;
use tictactree::game::{NodeId, Player};
use tictactree::{Cell, Match, Move, Variant};

use super::{Rig, Window, window};
use crate::app::board::{BoardView, CursorRequest};
use crate::app::learn::Solving;
use crate::app::services::overlay::Overlay;
use crate::app::services::screen::{Focus, Screen, Show};
use crate::app::services::storage::Folders;
use crate::app::session::stored::listed_files;
use crate::app::session::{Edit, Session, is_machine};

const KEYS: [KeyCode; 14] = {
    use KeyCode::*;
    [KeyN, KeyS, KeyP, KeyB, KeyC, KeyV, KeyR, KeyA, KeyE, KeyH, Digit1, Digit3, Home, PageUp]
};
const TABS: [Screen; 8] = {
    use Screen::*;
    [Play, Play, Play, Study, Study, Learn, Lab, Games]
};
/// What puts a game into Play, or into Study, from elsewhere.
const INTO_PLAY: [&str; 4] = ["Play it", "Go on", "Leave", "Undo"];
const INTO_STUDY: [&str; 8] =
    ["Review", "Study it", "Only look", "KeyR", "KeyA", "paste", "Undo", "moves ·"];

/// With its board's width, since a game can be read again under another rule.
type Line = (usize, Vec<Move>);

/// Each line that a person has put a move into.
fn lines(game: &Match, is_entered: impl Fn(Option<Player>) -> bool) -> HashSet<Line> {
    let mut waiting = game.children(NodeId::START).to_vec();
    let nodes =
        std::iter::from_fn(|| waiting.pop().inspect(|&it| waiting.extend(game.children(it))));
    let entered = nodes.filter(|&node| is_entered(game.turn(node).unwrap().player));
    entered
        .map(|node| (game.rules().width(), game.turns_to(node).map(|it| it.played).collect()))
        .collect()
}

fn all_lines(game: &Match) -> HashSet<Line> {
    lines(game, |_| true)
}

/// What a person would notice of each board.
#[derive(Debug, PartialEq)]
struct Boards {
    live: (HashSet<Line>, String, [Player; 2]),
    studied: (HashSet<Line>, String),
    puzzle: Option<String>,
}

impl Boards {
    fn of(rig: &Rig) -> Self {
        let shown = |it: &Session| format!("{} {:?}", it.game().state(), it.game().result());
        let (live, studied) = (rig.live(), rig.studied());
        Self {
            live: (all_lines(live.game()), shown(live), live.players()),
            studied: (
                all_lines(studied.game()),
                if studied.is_blank() { "".into() } else { shown(studied) },
            ),
            puzzle: rig.get::<Solving>().attempt().map(|it| it.step.id().to_string()),
        }
    }
}

/// Does one thing that the window offers, and returns what that is called.
fn act(window: &mut Window, rng: &mut fastrand::Rng) -> String {
    let has_dialog = window.state().get::<Overlay>().captures_input;
    let rig = window.state_mut();
    match rng.u8(..20) {
        0..7 if !has_dialog => {
            let cells: Vec<Cell> = rig.get::<BoardView>().state.rules().cells().collect();
            rig.send(CursorRequest::PressAt(rng.choice(cells).unwrap()));
            "board".into()
        }
        7..10 if !has_dialog => {
            rig.send(Show(rng.choice(TABS).unwrap()));
            "tab".into()
        }
        10..13 => {
            let key = rng.choice(KEYS).unwrap();
            rig.press_key(key);
            format!("{key:?}")
        }
        13 if !has_dialog => {
            rig.paste(rng.choice(["b2 a1", "(;SZ[5]PB[Ann]PW[Bo];B[cc];W[bb])"]).unwrap());
            "paste".into()
        }
        _ => {
            let is_cell = |label: &str| label.split(',').next().unwrap().parse::<Cell>().is_ok();
            let buttons = window.query_all_by_role(Role::Button).filter_map(|button| {
                let node = button.accesskit_node();
                let label = node.label().filter(|it| !node.is_disabled() && !is_cell(it))?;
                Some((label, button))
            });
            // These take long, and belong to no board.
            let is_slow = |label: &str| ["Timing", "Master", "Prove"].contains(&label);
            let mut buttons: Vec<_> = buttons.filter(|(label, _)| !is_slow(label)).collect();
            // A dialog's buttons come last.
            let first = if has_dialog { buttons.len().saturating_sub(8) } else { 0 };
            let Some(index) = rng.choice(first..buttons.len()) else { return "nothing".into() };
            let (label, button) = buttons.swap_remove(index);
            button.click_accesskit();
            label
        }
    }
}

fn come_to_rest(window: &mut Window) {
    for _ in 0..2 {
        window.run_steps(2);
        window.state_mut().until(|rig| rig.live().computer_to_move().is_none());
        window.state_mut().settle();
    }
}

#[test]
fn only_an_explicit_choice_changes_another_board_and_nothing_that_was_entered_is_lost() {
    let count = std::env::var("ENDURANCE_ACTIONS").map_or(300, |count| count.parse().unwrap());
    let home = tempfile::tempdir().unwrap();
    let window = &mut window("", 1040.0, 720.0);
    *window.state_mut() = Rig::at(home.path(), "--board 5x5k4 --o beginner --seed 1");
    let mut rng = fastrand::Rng::with_seed(1);
    let mut entered = HashSet::new();
    for number in 0..count {
        come_to_rest(window);
        let rig = window.state();
        let (before, screen, focus) = (Boards::of(rig), rig.screen(), *rig.get::<Focus>());
        let is_reply_owed = is_machine(rig.live().mover());
        let studied_game = rig.studied().game_id();
        let could_undo_edit = rig.studied().allows(Edit::Undo);
        if number % 50 == 49 {
            *window.state_mut() = Rig::new("");
            *window.state_mut() = Rig::at(home.path(), "");
            let after = Boards::of(window.state());
            assert_eq!((&after.live, &after.studied), (&before.live, &before.studied), "restart");
            continue;
        }
        let action = act(window, &mut rng);
        come_to_rest(window);
        let rig = window.state();
        let after = Boards::of(rig);
        let is_one_of = |words: &[&str]| words.iter().any(|word| action.contains(word));
        let shows = |board| screen.shows_match() && focus == board;
        let what = format!("action {number}, {action:?} in {screen:?}");
        if !shows(Focus::Live) && !is_one_of(&INTO_PLAY) {
            // Back in sight, the computer makes the move that it owed.
            let is_same = before.live == after.live
                || (is_reply_owed && before.live.0.is_subset(&after.live.0));
            assert!(is_same, "{what}: {:?} became {:?}", before.live, after.live);
        }
        if !shows(Focus::Studied) && screen != Screen::Editor && !is_one_of(&INTO_STUDY) {
            assert_eq!(before.studied, after.studied, "{what}");
        }
        if screen != Screen::Learn && before.puzzle.is_some() {
            assert_eq!(before.puzzle, after.puzzle, "{what}");
        }
        entered.extend(lines(rig.live().game(), |maker| maker == Some(Player::Human)));
        if rig.studied().game_id() == studied_game {
            entered.extend(after.studied.0.difference(&before.studied.0).cloned());
            if action.starts_with("Delete") || could_undo_edit {
                entered.retain(|it| after.studied.0.contains(it) || !before.studied.0.contains(it));
            }
        }
        let mut kept = &after.live.0 | &after.studied.0;
        for path in listed_files(&rig.get::<Folders>().games()) {
            kept.extend(all_lines(&Collection::open(&path).unwrap().game(0).unwrap()));
        }
        assert_eq!(entered.difference(&kept).next(), None, "{what}");
    }
    assert!(entered.len() > count / 20, "only {} moves were entered", entered.len());
}
