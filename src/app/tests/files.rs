//! Opening, pasting, saving and exporting.

use std::fs;

use tictactree::{Record, format_moves};

use super::rig::Rig;
use crate::app::action::Action;
use crate::app::files::{Export, Opening};
use crate::app::lab::{Example, Experiment, TreeAction, TreeLab, report};
use crate::app::screen::{Dialog, Screen, Tab};
use crate::app::session::Source;

fn read_in(rig: &mut Rig, action: Action) {
    rig.act([action]);
    rig.until(|rig| rig.get::<Opening>().0.is_none());
}

#[test]
fn what_cannot_be_read_leaves_the_game_as_it_was() {
    let (mut rig, folder) = (Rig::new("--o human"), tempfile::tempdir().unwrap());
    rig.play("b2");
    fs::write(folder.path().join("bad.sgf"), "(;B[hh];W[hh])").unwrap();
    read_in(&mut rig, Action::Open(folder.path().join("bad.sgf")));
    read_in(&mut rig, Action::Paste("xxx/.../...".into()));
    assert_eq!(
        (rig.notices(), rig.moves()),
        (vec!["cannot-open".into(), "cannot-paste".into()], "b2".into())
    );
}

#[test]
fn a_position_moves_or_a_record_can_be_pasted() {
    for (text, board, marks) in [
        ("o.x\nx..\nxoo", "3x3k3", 6),
        ("B2, a1", "3x3k3", 2),
        ("h8i9", "15x15k5", 2),
        ("(;SZ[9];B[aa])", "9x9k5", 1),
    ] {
        let mut rig = Rig::new("");
        read_in(&mut rig, Action::Paste(text.into()));
        let position = rig.session().game.position();
        assert_eq!((position.rules().to_string().as_str(), position.mark_count()), (board, marks));
    }
}

#[test]
fn saving_over_a_file_keeps_its_other_games_variations_and_comments() {
    let (mut rig, folder) = (Rig::new("--o human"), tempfile::tempdir().unwrap());
    let path = folder.path().join("two.sgf");
    fs::write(&path, "(;B[aa])(;B[hh]C[note](;W[ih])(;W[jj]))").unwrap();
    read_in(&mut rig, Action::Open(path.clone()));
    let Some(Dialog::PickGame(source)) = rig.get::<Screen>().dialog.clone() else {
        panic!("no choice was offered")
    };
    rig.act([Action::Load(Source { index: 1, ..source }), Action::Undo]);
    rig.play("a1");
    rig.act([Action::Step(-1), Action::Save(Export::Game, path.clone())]);
    assert_eq!(rig.notices(), ["saved"]);
    let lines: Vec<_> = Record::open(&path)
        .unwrap()
        .iter()
        .map(|record| format_moves(record.game().played()))
        .collect();
    assert_eq!(lines, ["a15", "h8 a1"]);
    assert!(
        ["C[note]", "W[ih]", "W[jj]"]
            .iter()
            .all(|kept| fs::read_to_string(&path).unwrap().contains(kept))
    );

    rig.act([Action::Save(Export::Game, folder.path().join("flat.psq"))]);
    assert!(rig.notices().ends_with(&["saved-without".into(), "saved-without".into()]));
}

#[test]
fn every_export_is_written_in_every_format_that_can_hold_it() {
    let (mut rig, folder) = (Rig::new("--o human"), tempfile::tempdir().unwrap());
    rig.play("a1 b2 c3 a3");
    rig.act([Action::Show(Tab::Tree)]);
    rig.until(|rig| rig.get::<TreeLab>().view.is_some());
    rig.act([Action::Show(Tab::Experiment)]);
    rig.until(|rig| rig.get::<Experiment>().table.rows.len() == 5);
    for (export, name, start) in [
        (Export::Game, "a.sgf", &b"(;FF[4]"[..]),
        (Export::Image, "b.PNG", b"\x89PNG"),
        (Export::Image, "c.svg", b"<svg"),
        (Export::Tree, "d.svg", b"<svg"),
        (Export::Tree, "d.png", b"\x89PNG"),
        (Export::Sweep, "empty.svg", b"<svg"),
        (Export::Tree, "e.dot", b"digraph"),
        (Export::Tree, "f.json", b"{\"board\""),
        (Export::Table, "g.csv", b"board,"),
        (Export::Table, "h.json", b"{\"rows\""),
    ] {
        rig.act([Action::Save(export, folder.path().join(name))]);
        assert_eq!(rig.notices(), ["saved"], "{name}");
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    for name in ["i.psq", "j.txt"] {
        rig.act([Action::Save(Export::Game, folder.path().join(name))]);
        assert!(
            rig.notices().last().unwrap() == "cannot-save" && !folder.path().join(name).exists()
        );
    }
}

#[test]
fn a_collection_opens_without_its_illegal_game_and_says_so() {
    let (mut rig, folder) = (Rig::new(""), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("two.sgf"), "(;B[aa];B[bb])(;B[hh];W[ii])").unwrap();
    read_in(&mut rig, Action::Open(folder.path().join("two.sgf")));
    assert_eq!((rig.notices(), rig.moves()), (vec!["opened-without".into()], "h8 i7".into()));
}

#[test]
fn a_timing_table_is_copied_in_the_players_language() {
    let mut rig = Rig::new("--lang ru");
    rig.act([
        Action::Show(Tab::Experiment),
        Action::Tree(TreeAction::UseExample(Example::Pruning)),
    ]);
    rig.until(|rig| rig.get::<Experiment>().table.rows.len() == 5);
    let text = report::table(rig.get(), &rig.get::<Experiment>().table.rows);
    let cells: Vec<Vec<&str>> =
        text.lines().map(|line| line.split('\t').take(4).collect()).collect();
    assert_eq!(
        cells[..3],
        [
            ["Алгоритм", "Итог", "Ход", "Узлы"],
            ["Минимакс", "Ничья", "c3", "49"],
            ["Альфа-бета", "Ничья", "c3", "17"]
        ]
    );
}

#[test]
fn one_game_never_replaces_a_collection_that_it_is_not_from() {
    let (mut rig, folder) = (Rig::new(""), tempfile::tempdir().unwrap());
    let (path, collection) = (folder.path().join("two.sgf"), "(;B[aa];B[bb])(;B[hh])");
    fs::write(&path, collection).unwrap();
    rig.act([Action::Save(Export::Game, path.clone())]);
    assert_eq!(rig.notices(), ["cannot-save"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), collection);
}
