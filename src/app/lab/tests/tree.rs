use std::fs;

use bevy::prelude::KeyCode;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use tictactree::textbook::tree::{NodeId, NodeKind, StepKind};
use tictactree::{Control, Goal, Limits, Mark, Value, Variant};

use super::{has_tree, in_lab, view};
use crate::app::lab::sharing::{Finding, ShareRequest};
use crate::app::lab::tree::state::Side;
use crate::app::lab::{Example, Subject, SubjectRequest, TreeLab, TreeRequest, is_projecting};
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::{Rig, press, wait, window};

#[test]
fn the_lab_steps_through_the_papers_example_with_both_counts_in_sight() {
    let mut window = window("", 1200.0, 800.0);
    press(&mut window, "Lab");
    window.get_by_label_contains("Small searches").click();
    press(&mut window, "Win in one");
    wait(&mut window, has_tree);
    assert!(!window.state().get::<TreeLab>().playing);
    window.get_by_label("Minimax, 10 nodes");
    window.get_by_label("Alpha-beta, 9 nodes");
    press(&mut window, "Go to the start");
    press(&mut window, "Step forward");
    window.get_by_label("X tries b3, and passes down α = −∞ and β = +∞.");
    press(&mut window, "Jump to the tree’s next cut-off or table hit");
    assert_eq!(view(window.state()).current().kind, StepKind::Cut);
    window.get_by_label_contains("the remaining move is cut");
    press(&mut window, "b3, empty");
    press(&mut window, "b3, X");
    window.get_by_label_contains("X has 3 and O has 4");
}

#[test]
fn the_shallow_example_picks_a_losing_move_in_a_drawn_position() {
    let rig = in_lab("", Example::Horizon);
    let goal = Goal::VALUE.with_all_moves(true);
    let truth =
        tictactree::solve(&rig.get::<Subject>().board.state, goal, Limits::new(), &Control::new());
    let best = view(&rig).tree.answer().best;
    let chosen = truth.moves.iter().find(|it| Some(it.cell) == best).unwrap();
    assert_eq!((truth.value, chosen.value), (Value::Draw, Value::Loss));
}

#[test]
fn a_paste_in_the_lab_leaves_the_game_alone() {
    let mut rig = Rig::new("--o human");
    rig.play("b2");
    rig.send(Show(Screen::Lab));
    rig.paste("x../.o./..x");
    assert_eq!(rig.get::<Subject>().board.state.to_string(), "x../.o./..x");
    assert_eq!((rig.moves().as_str(), rig.screen()), ("b2", Screen::Lab));
}

#[test]
fn a_tree_is_pasted_edited_and_searched_and_a_slip_is_pointed_at() {
    let mut window = window("--position x../.../...", 1200.0, 1000.0);
    window.state_mut().paste("[[3,5],\n [3,9]]");
    wait(&mut window, has_tree);
    window.get_by_label("Alpha-beta, 6 nodes");
    press(&mut window, "Cut at α > β");
    wait(&mut window, has_tree);
    window.get_by_label("Alpha-beta, 7 nodes");
    press(&mut window, "MIN at the root");
    press(&mut window, "Add a child");
    wait(&mut window, has_tree);
    window.get_by_label("The search is over: MIN chooses D, which scores 0.");

    window.state_mut().send(SubjectRequest::TypeTree("[[3,5],[3,4x]]".into()));
    window.run_steps(3);
    window.get_by_label_contains("line 1, column 11: “4x” is not a number");
    assert_eq!(window.state().get::<Subject>().tree.to_string(), "[[3,5],[3,9],0]");
}

#[test]
fn each_idea_gains_on_its_example() {
    for (example, expected) in
        [(Example::Ordering, [17, 48]), (Example::Table, [49, 61]), (Example::Deepening, [88, 197])]
    {
        let rig = in_lab("", example);
        let lab = rig.get::<TreeLab>();
        assert_eq!([lab.first.nodes().0, lab.second.nodes().0], expected, "{example:?}");
        let score = |side| lab.run(side).view().unwrap().tree.answer().score;
        assert_eq!(score(Side::First), score(Side::Second));
    }
}

#[test]
fn steps_run_through_the_passes_and_a_table_hit_names_what_it_repeats() {
    let mut window = window("--position x../.../...", 1200.0, 800.0);
    window.state_mut().send(SubjectRequest::UseExample(Example::Deepening));
    wait(&mut window, has_tree);
    window.get_by_label("Pass by pass: 88 nodes");
    window.get_by_label("In one pass: 197 nodes");
    window.get_by_label_contains("Depth 1: ").click();
    press(&mut window, "Step forward");
    window.get_by_label_contains("A new pass begins, to depth 2.");

    window.state_mut().send(SubjectRequest::UseExample(Example::Table));
    wait(&mut window, has_tree);
    let tree = view(window.state()).tree.clone();
    let hit = tree.ids().find(|&id| tree.node(id).kind() == NodeKind::Repeat).unwrap();
    window
        .state_mut()
        .send_all([TreeRequest::ShowLevels(1), TreeRequest::Seek(tree.node(hit).first_step() + 1)]);
    window.run_steps(3);
    window.get_by_label_contains("The same position was searched after");
    assert_eq!(view(window.state()).scene().repeated(hit), tree.node(hit).repeats());
}

#[test]
fn a_guess_opens_to_show_its_lines() {
    let mut window = window("--position x../.../...", 1200.0, 800.0);
    window.state_mut().send(SubjectRequest::UseExample(Example::Horizon));
    wait(&mut window, has_tree);
    let first = view(window.state()).tree.children(NodeId::ROOT).next().unwrap();
    window.state_mut().send(TreeRequest::Open(Some((Side::First, first))));
    window.run_steps(3);
    // After O's b3, X has three lines of one mark. O has two of one, and one of two.
    window.get_by_label_contains(
        "3 − 6 = −3. That counts in hundredths, so that any real win outweighs it: −0.03",
    );
}

#[test]
fn the_first_step_shows_nothing_that_is_yet_to_be_cut() {
    let mut rig = in_lab("", Example::Pruning);
    rig.send(TreeRequest::Seek(0));
    assert!(view(&rig).scene().nodes().all(|id| view(&rig).tree.node(id).depth() <= 1));
    let folder = tempfile::tempdir().unwrap();
    rig.send(ShareRequest::Export(Finding::Tree, folder.path().join("a.svg")));
    rig.settle();
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(svg.contains("step 1 of") && !svg.contains("dash"), "{svg}");
}

#[test]
fn gomoku_opens_on_a_few_moves_and_shows_the_rest_on_request() {
    let mut rig = Rig::new("--board 15x15 --o human");
    rig.play("h8 i9");
    rig.send(Show(Screen::Lab));
    rig.until(has_tree);
    assert!(view(&rig).layout.columns() <= 8);
    rig.send(TreeRequest::Spread(Side::First, NodeId::ROOT));
    assert!(view(&rig).layout.columns() >= 223);
}

#[test]
fn a_position_on_the_command_line_opens_in_the_lab_and_leaves_the_game_alone() {
    let mut rig = Rig::new("--position xx../..../..../.... --board 4x4k3 --turn o");
    rig.until(has_tree);
    let root = view(&rig).tree.root().state().unwrap();
    assert_eq!((root.rules().k(), root.turn(), rig.game().rules().width()), (3, Mark::O, 3));
    let mut rig = Rig::new("--position [[1,2],3]");
    rig.until(has_tree);
    assert_eq!(view(&rig).tree.answer().nodes, 5);
}

#[test]
fn the_projector_has_no_controls_and_a_clicker_steps_through_the_search() {
    let mut window = window("--position [[3,12,8],[2,4,6],[14,5,2]]", 683.0, 512.0);
    wait(&mut window, has_tree);
    for key in
        [KeyCode::F11, KeyCode::PageDown, KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::PageUp]
    {
        window.state_mut().press_key(key);
        window.run_steps(3);
    }
    assert_eq!(window.query_all_by_role(Role::Button).count(), 0);
    window.get_by_label("MIN tries E, and passes down α = −∞ and β = +∞.");
    window.state_mut().press_key(KeyCode::Escape);
    window.run_steps(3);
    assert!(!is_projecting(window.state().app.world()));
}
