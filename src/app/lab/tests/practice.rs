use std::fs;

use bevy::prelude::KeyCode;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::app::lab::homework::state::{Draft, HomeworkRequest, Setting, Students};
use crate::app::lab::practice::state::Practising;
use crate::app::lab::{Example, Subject, SubjectRequest};
use crate::app::tests::{Window, press, type_in, wait, window};

fn practice(position: &str) -> Window {
    let mut window = window(&format!("--position {position}"), 1200.0, 900.0);
    press(&mut window, "Practice");
    window
}

#[test]
fn a_student_fills_in_the_textbooks_tree_and_is_told_of_the_first_slip() {
    let mut window = practice("[[3,12,8],[2,4,6],[14,5,2]]");
    for (node, value) in [("B", "3"), ("C", "<=2"), ("D", "2"), ("A", "3")] {
        type_in(&mut window, &format!("The value of {node}"), value);
    }
    press(&mut window, "Check");
    window.get_by_label_contains("The move to I is cut. By then C has α = 3 ≥ β = 2");
    for node in ["I", "J"] {
        window.get_by_role_and_label(Role::CheckBox, &format!("Cut the move to {node}")).click();
        window.run_steps(3);
    }
    // The work outlasts a change of the rule.
    press(&mut window, "Cut at α > β");
    press(&mut window, "Solution");
    press(&mut window, "Check");
    window.get_by_label_contains("Everything is right");
    window.get_by_label("Fill in α and β too").click();
    press(&mut window, "Check");
    window.get_by_label_contains("Next come α and β as they stand when B returns");
}

#[test]
fn the_steps_of_a_position_are_asked_to_the_end_and_counted() {
    let mut window = practice(".../.../...");
    press(&mut window, "A small position");
    window.get_by_label("The value of “b3”");
    window.state_mut().send(SubjectRequest::UseExample(Example::Pruning));
    press(&mut window, "Step by step");
    let questions =
        window.state().get::<Practising>().attempt.as_ref().unwrap().quiz.questions.clone();
    for (number, question) in questions.iter().enumerate() {
        let attempt = window.state().get::<Practising>().attempt.as_ref().unwrap();
        assert!(attempt.quiz.view.step < question.step, "the tree shows the answer");
        let answer = question.choices.iter().position(|&it| (it == question.right) == (number > 0));
        window.state_mut().press_key(
            [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4][answer.unwrap()],
        );
        window.run_steps(3);
        window.get_by_label_contains(if number > 0 { "Right. " } else { "No. " });
        press(&mut window, "Next");
    }
    window.get_by_label_contains(&format!(
        "Right answers: {} of {}",
        questions.len() - 1,
        questions.len()
    ));
}

#[test]
fn a_sheets_code_opens_its_exercise_whatever_the_lab_was_set_to() {
    let mut window = practice("[1,2]");
    press(&mut window, "Minimax");
    press(&mut window, "Worst first");
    type_in(&mut window, "The code on a homework sheet opens its exercise", "0005 030j");
    wait(&mut window, |rig| rig.get::<Subject>().exercise().is_some());
    let tree = &window.state().get::<Practising>().attempt.as_ref().unwrap().practice.tree;
    assert_eq!(
        (tree.root().abstract_tree().unwrap().to_string(), tree.pruned_leaves()),
        ("[[2,2],[16,7]]".into(), vec![3])
    );

    window.state_mut().send(SubjectRequest::OpenCode("0005-031J".into()));
    wait(&mut window, |rig| rig.get::<Subject>().objection.is_some());
    window.get_by_label_contains("No exercise has this code");
}

#[test]
fn one_action_prints_the_sheets_and_keeps_a_key_that_was_there() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file("class.csv"), "Name\nStudent A\n\"B, <Student>\"\n").unwrap();
    fs::write(file("week-key.pdf"), "earlier").unwrap();
    let mut window = practice("[1,2]");
    press(&mut window, "Homework…");
    window.state_mut().send(HomeworkRequest::ReadList(file("class.csv"), None));
    wait(&mut window, |rig| !rig.get::<Setting>().is_busy());
    window.get_by_label("Sheets: 2. The first is for Student A.");
    window.state_mut().answer_dialogs(Some(file("week")));
    press(&mut window, "Save as PDF…");
    wait(&mut window, |rig| !rig.get::<Setting>().is_open);
    assert_eq!(window.state_mut().notices(), ["homework-backup", "homework-saved"]);
    for (name, start) in
        [("week.pdf", "%PDF"), ("week-key.pdf", "%PDF"), ("week-key.pdf.1.bak", "earlier")]
    {
        assert!(fs::read(file(name)).unwrap().starts_with(start.as_bytes()), "{name}");
    }
}

#[test]
fn a_pasted_gradebook_gives_names_alone_and_an_unclear_one_asks() {
    let mut window = practice("[1,2]");
    press(&mut window, "Homework…");
    let paste = |window: &mut Window, text: &str| {
        let draft = window.state().get::<Setting>().draft.clone().unwrap();
        let students = Students::new(text.into());
        window.state_mut().send(HomeworkRequest::Change(Draft { students, ..draft }));
        window.run_steps(3);
    };
    paste(&mut window, "Student\tID\tGrade\nLee, Ann\t1001\t72\n");
    window.get_by_label("Sheets: 1. The first is for Lee, Ann.");
    paste(&mut window, "Biology\tAnn Lee\nPhysics\tBo Chen\n");
    window.get_by_label_contains("Which columns hold the names?");
    press(&mut window, "Ann Lee");
    window.get_by_label("Sheets: 2. The first is for Ann Lee.");
}

#[test]
fn a_value_that_a_marked_cut_hides_is_no_mistake() {
    let mut window = practice("[3,[2,[4,5]]]");
    for (node, value) in [("E", "5"), ("C", "2"), ("A", "3")] {
        type_in(&mut window, &format!("The value of {node}"), value);
    }
    window.get_by_role_and_label(Role::CheckBox, "Cut the move to E").click();
    window.run_steps(3);
    press(&mut window, "Check");
    window.get_by_label_contains("Everything is right");
}
