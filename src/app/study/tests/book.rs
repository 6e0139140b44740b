use std::fs;
use std::path::{Path, PathBuf};

use egui_kittest::kittest::Queryable;
use tictactree::book::Entry;
use tictactree::formats::{Decoding, Library, LibraryFormat};
use tictactree::rules::Outcome;
use tictactree::{Mark, Move, Value};

use crate::app::services::screen::{ShowStudy, StudyPage};
use crate::app::services::storage::{AsText, Disk, StoredList};
use crate::app::session::StudyRequest;
use crate::app::study::book::{
    BookRequest, Books, DrillRequest, Drilling, ErrandRequest, Errands, Missed, Part, Phase,
};
use crate::app::study::{Aim, EngineRequest};
use crate::app::tests::{Rig, cell, press, type_in, wait, window};

const LINES: &str =
    "(;RU[renju];B[hh];W[ig];B[ii](;W[gg]C[Pearl];B[jh];W[gf];B[hj])(;W[gf]LB[hj:W];B[hj]))";

fn book_in(folder: &Path) -> PathBuf {
    let library = Library::parse(LINES.as_bytes(), Decoding::default()).unwrap();
    fs::write(folder.join("b.lib"), library.to_bytes(LibraryFormat::RenLib).unwrap()).unwrap();
    folder.join("b.lib")
}

fn open(rig: &mut Rig, path: &Path) {
    rig.open(path);
    rig.until(|rig| rig.get::<Books>().entry().is_some() && rig.shown().game().ply() == 3);
}

fn go(rig: &mut Rig, moves: &str) {
    rig.send(BookRequest::Go(Move::parse_list(moves).unwrap()));
    rig.run_frames();
}

fn branches(rig: &Rig) -> Vec<String> {
    rig.get::<Books>().entry().unwrap().branches.iter().map(|it| it.played.to_string()).collect()
}

#[test]
fn a_library_opens_at_its_first_fork_and_every_part_is_worded() {
    for (language, size) in [("en", [1100.0, 800.0]), ("ru", [640.0, 480.0])] {
        let folder = tempfile::tempdir().unwrap();
        let window = &mut window(&format!("--lang {language}"), size[0], size[1]);
        window.state_mut().send(ShowStudy(StudyPage::Notes));
        window.run_steps(3);
        assert!(window.query_by_label("Book").is_none());
        open(window.state_mut(), &book_in(folder.path()));
        window.state_mut().send(BookRequest::Find("pearl".into()));
        for part in [Part::Drill, Part::Errands, Part::Branches, Part::Search] {
            window.state_mut().send(BookRequest::Show(part));
            window.run_steps(3);
        }
        wait(window, |rig| rig.get::<Books>().search.finding.is_some());
        assert_eq!(branches(window.state()), ["g9", "g10"]);
        if language == "en" {
            window.get_by_label_contains("Pearl, h8 i9 i7 g9").click();
            press(window, "Lines");
            assert_eq!(window.state().moves(), "h8 i9 i7 g9");
            press(window, "Go to 4. g10");
            assert_eq!(window.state().moves(), "h8 i9 i7 g10");
            window.state_mut().send(StudyRequest::Step(1));
            wait(window, |rig| rig.moves() == "h8 i9 i7 g10 h6");
        }
    }
}

#[test]
fn only_a_move_that_the_book_lacks_is_unsaved() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new(""));
    open(&mut rig, &book_in(folder.path()));
    for (played, is_unsaved) in [("g9", false), ("j8", false), ("a1", true)] {
        rig.send(StudyRequest::Place(cell(played)));
        rig.run_frames();
        assert!(rig.moves().ends_with(played));
        assert_eq!(rig.shown().unsaved().is_some(), is_unsaved, "{played}");
    }
}

#[test]
fn a_book_that_is_read_in_a_wrong_charset_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let sgf = LINES.replace("Pearl", "黑棋继续进攻就可以获胜");
    let decoding = Decoding { charset: "gbk".parse().ok(), language: None };
    let library = Library::parse(&encoding_rs::GBK.encode(&sgf).0, decoding).unwrap();
    let (path, content) =
        (folder.path().join("b.lib"), library.to_bytes(LibraryFormat::RenLib).unwrap());
    fs::write(&path, &content).unwrap();
    let mut rig = Rig::new("");
    open(&mut rig, &path);
    go(&mut rig, "h8 i9 i7 a1");
    for (charset, notice) in [("utf-8", "cannot-add-to-book"), ("gbk", "sentences")] {
        assert_eq!(fs::read(&path).unwrap(), content);
        for request in [BookRequest::Reread(charset.parse().unwrap()), BookRequest::AddLine] {
            rig.send(request);
            rig.until(|rig| !rig.get::<Books>().is_busy());
            rig.run_frames();
        }
        assert_eq!(rig.notices().last().unwrap(), notice);
    }
    let written = Library::parse(&fs::read(&path).unwrap(), decoding).unwrap();
    assert_eq!(written.moves(), library.moves() + 1);
    let text = String::from_utf8(written.to_bytes(LibraryFormat::Sgf).unwrap()).unwrap();
    assert!(text.contains("黑棋继续进攻就可以获胜"), "{text}");
}

#[test]
fn a_line_and_what_analysis_finds_are_there_after_a_restart() {
    let (folder, home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut rig = Rig::at(home.path(), "");
    open(&mut rig, &book_in(folder.path()));
    go(&mut rig, "h8 i9 i7 a1 g9 a3");
    rig.send(BookRequest::AddLine);
    rig.until(|rig| rig.get::<Books>().entry().is_some_and(|it| it.is_written));
    rig.send_all([EngineRequest::Start(Aim::Lines(1))]);
    let is_won = |rig: &Rig| {
        let book = rig.get::<Books>().book();
        book.and_then(|it| it.verdict(rig.studied().game().state()))
            .is_some_and(|it| it.value == Value::Win)
    };
    rig.until(is_won);
    rig.until(|_| folder.path().join("b.lib.verdicts").exists());
    rig.send(BookRequest::Open(folder.path().join("b.lib")));
    rig.until(|rig| rig.shown().game().ply() == 3);
    rig.settle();
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    rig.until(|rig| rig.get::<Books>().file.is_some());
    rig.send(ShowStudy(StudyPage::Book));
    go(&mut rig, "h8 i9 i7 a1 g9 a3");
    assert!(is_won(&rig) && rig.get::<Books>().entry().unwrap().is_written);
    assert!(folder.path().join("b.lib.1.bak").exists());
}

#[test]
fn a_step_follows_the_book_though_the_engine_prefers_another_move() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new(""));
    let lines = b"(;RU[renju];B[hh];W[ig];B[ii](;W[aa])(;W[ao];B[gg];W[am];B[oo]))";
    let (library, path) = (Library::parse(lines, Decoding::default()), folder.path().join("b.lib"));
    fs::write(&path, library.unwrap().to_bytes(LibraryFormat::RenLib).unwrap()).unwrap();
    open(&mut rig, &path);
    go(&mut rig, "h8 i9 i7 a1 g9 a3");
    rig.send_all([EngineRequest::Start(Aim::Lines(1))]);
    rig.run_frames();
    rig.send(ShowStudy(StudyPage::Book));
    let is_outranked = |entry: &Entry| entry.branches.first().is_some_and(|it| !it.is_written);
    rig.until(|rig| rig.get::<Books>().entry().is_some_and(is_outranked));
    rig.send(StudyRequest::Step(1));
    rig.until(|rig| rig.shown().game().ply() == 7);
    assert!(rig.moves().ends_with("o1"), "{}", rig.moves());
}

#[test]
fn errands_go_on_by_themselves_and_stop() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new(""));
    open(&mut rig, &book_in(folder.path()));
    rig.send(ErrandRequest::Check);
    rig.until(|rig| {
        rig.get::<Errands>().checked.is_some() && rig.get::<Errands>().running.is_none()
    });
    let checked = rig.get::<Errands>().checked.as_ref().unwrap();
    assert_eq!(checked.open + checked.confirmed, 1);
    go(&mut rig, "h8 i9 i7 a1 g9 a3");
    rig.send(ErrandRequest::Deepen);
    rig.until(|rig| {
        rig.get::<Errands>().searches > Some(0) && rig.get::<Errands>().running.is_none()
    });
    assert_eq!(rig.get::<Books>().entry().unwrap().verdict.unwrap().value, Value::Win);
}

#[test]
fn a_drill_shows_a_wrong_move_and_brings_its_line_back() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new(""));
    open(&mut rig, &book_in(folder.path()));
    let phase = |rig: &Rig| rig.get::<Drilling>().drill.as_ref().map(|it| it.phase.clone());
    let answer = |rig: &mut Rig, name: &str| {
        rig.until(|rig| phase(rig) == Some(Phase::Asking));
        rig.send(StudyRequest::Place(cell(name)));
        rig.run_frames();
    };
    go(&mut rig, "h8 i9 i7 g9");
    rig.send(BookRequest::Show(Part::Drill));
    rig.send(DrillRequest::Start(Mark::X));
    answer(&mut rig, "j8");
    answer(&mut rig, "a1");
    rig.until(|rig| rig.get::<Drilling>().refutation.finding.is_some());
    assert_eq!(rig.get::<Drilling>().missed_moves(), [cell("h6")]);
    rig.send(DrillRequest::Return);
    answer(&mut rig, "h6");
    rig.until(|rig| phase(rig) == Some(Phase::Done));
    assert_eq!(rig.get::<Drilling>().drill.as_ref().unwrap().score, [1, 1]);

    let [missed] = rig.get::<StoredList<Missed>>().entries() else { panic!() };
    let (mut missed, today) = (missed.clone(), crate::app::platform::now().date());
    assert!(missed.moves.len() == 6 && missed.due.is_some_and(|it| it.0 > today));
    assert!(rig.get::<Drilling>().due.is_empty());
    missed.due = Some(AsText(today));
    rig.app.world_mut().resource_scope(|world, mut all: bevy::prelude::Mut<StoredList<Missed>>| {
        all.put(missed, world.resource::<Disk>())
    });
    rig.until(|rig| rig.get::<Drilling>().due.len() == 1);
    rig.send(DrillRequest::Repeat);
    answer(&mut rig, "h6");
    rig.until(|rig| rig.get::<Drilling>().due.is_empty());
}

#[test]
fn a_games_details_and_result_are_edited() {
    let window = &mut window("", 1100.0, 900.0);
    window.state_mut().paste("(;RO[2]RE[B+R];B[hh];W[hg])");
    wait(window, |rig| rig.studied().game().ply() == 2);
    press(window, "Notes");
    window.get_by_label("Players, event and result").click();
    window.run_steps(3);
    type_in(window, "Event", "Open 2026");
    let id = window.state().studied().game_id();
    window.state_mut().send(StudyRequest::Declare(id, Some(Outcome::Draw)));
    window.run_steps(3);
    let text =
        window.state().studied().game().to_text(tictactree::formats::RecordFormat::Sgf).unwrap();
    assert!(["EV[Open 2026]", "RO[2]", "RE[0]"].iter().all(|it| text.contains(it)), "{text}");
}
