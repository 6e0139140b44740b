use std::fs;

use egui_kittest::kittest::Queryable;
use tictactree::textbook::tree::StepKind;
use tictactree::{Control, Goal, Limits, Value};

use super::sharing::{Finding, ShareRequest};
use super::{Example, Experiment, Page, ShowPage, Subject, SubjectRequest, TreeLab, report};
use crate::app::services::screen::{Screen, Show};
use crate::app::tests::{Rig, press, wait, window};

fn has_tree(rig: &Rig) -> bool {
    rig.get::<TreeLab>().view.is_some() && rig.get::<TreeLab>().rival.is_some()
}

fn in_lab(flags: &str, example: Example) -> Rig {
    let mut rig = Rig::new(flags);
    rig.send(Show(Screen::Lab));
    rig.send(SubjectRequest::UseExample(example));
    rig.until(has_tree);
    rig
}

fn measure(rig: &mut Rig) {
    rig.send(ShowPage(Page::Timing));
    rig.until(|rig| rig.get::<Experiment>().table.rows.len() == 5);
}

#[test]
fn the_lab_steps_through_the_papers_example_with_both_counts_in_sight() {
    let mut window = window("", 1200.0, 800.0);
    press(&mut window, "Lab");
    window.get_by_label_contains("Small positions").click();
    press(&mut window, "Win in one");
    wait(&mut window, has_tree);
    assert!(!window.state().get::<TreeLab>().playing);
    window.get_by_label("Minimax, 10 nodes");
    window.get_by_label("Alpha-beta, 9 nodes");
    press(&mut window, "Go to the start");
    press(&mut window, "Step forward");
    window.get_by_label("X tries b3, and passes down α = −∞ and β = +∞.");
    press(&mut window, "Jump to the tree’s next cut-off");
    assert_eq!(
        window.state().get::<TreeLab>().view.as_ref().unwrap().current().kind,
        StepKind::Cut
    );
    window.get_by_label_contains("the remaining move is cut");
    press(&mut window, "b3, empty");
    press(&mut window, "b3, X");
    window.get_by_label_contains("X has 3 and O has 4");
}

#[test]
fn the_shallow_example_picks_a_losing_move_in_a_drawn_position() {
    let rig = in_lab("", Example::Horizon);
    let goal = Goal::VALUE.with_all_moves(true);
    let truth = rig.get::<Subject>().state.solve(goal, Limits::new(), &Control::new());
    let best = rig.get::<TreeLab>().view.as_ref().unwrap().tree.answer().best;
    let chosen = truth.moves.iter().find(|it| Some(it.cell) == best).unwrap();
    assert_eq!((truth.value, chosen.value), (Value::Draw, Value::Loss));
}

#[test]
fn a_paste_in_the_lab_leaves_the_game_alone() {
    let mut rig = Rig::new("--o human");
    rig.play("b2");
    rig.send(Show(Screen::Lab));
    rig.paste("x../.o./..x");
    assert_eq!(rig.get::<Subject>().state.to_string(), "x../.o./..x");
    assert_eq!((rig.moves().as_str(), rig.screen()), ("b2", Screen::Lab));
}

#[test]
fn every_finding_is_exported_in_every_format_that_can_hold_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = in_lab("", Example::Pruning);
    measure(&mut rig);
    for (finding, name, start) in [
        (Finding::Tree, "a.svg", &b"<svg"[..]),
        (Finding::Tree, "b.png", b"\x89PNG"),
        (Finding::Tree, "c.dot", b"digraph"),
        (Finding::Tree, "d.json", b"{\"board\""),
        (Finding::Table, "e.csv", b"board,"),
        (Finding::Table, "f.json", b"{\"rows\""),
        (Finding::Sweep, "empty.svg", b"<svg"),
    ] {
        rig.answer_dialogs(Some(folder.path().join(name)));
        rig.send(ShareRequest::Choose(finding));
        assert_eq!(rig.notices(), ["saved"], "{name}");
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn a_timing_table_is_copied_in_the_players_language() {
    let mut rig = in_lab("--lang ru", Example::Pruning);
    measure(&mut rig);
    let text = report::table(rig.get(), &rig.get::<Experiment>().table.rows);
    let cells: Vec<Vec<&str>> =
        text.lines().map(|line| line.split('\t').take(4).collect()).collect();
    let expected = [
        ["Алгоритм", "Итог", "Ход", "Узлы"],
        ["Минимакс", "Ничья", "c3", "49"],
        ["Альфа-бета", "Ничья", "c3", "17"],
    ];
    assert_eq!(cells[..3], expected);
}
