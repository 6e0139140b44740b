//! Saving a game, and pictures of it.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use tictactree::Match;
use tictactree::formats::Collection;

use crate::app::games::OpenRequest;
use crate::app::session::SaveRequest;
use crate::app::session::{Edit, PlayRequest, StudyRequest};
use crate::app::tests::Rig;

fn file(name: &str, content: &str) -> (PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    (path, folder)
}

fn main_lines(path: &Path) -> Vec<String> {
    let games = Collection::open(path).unwrap();
    let main_line = |game: Match| {
        game.turns_to(game.main_end()).map(|it| it.played.to_string()).collect::<Vec<_>>().join(" ")
    };
    (0..games.len()).map(|index| main_line(games.game(index).unwrap())).collect()
}

fn save(rig: &mut Rig, request: SaveRequest, answer: Option<PathBuf>) -> Vec<String> {
    rig.answer_dialogs(answer);
    rig.send(request);
    rig.notices()
}

#[test]
fn a_side_line_is_saved_beside_the_result_the_variations_and_the_comments() {
    let (path, _folder) = file("one.sgf", "(;RE[W+R];B[hh]C[note](;W[ih];B[aa])(;W[jj]))");
    let mut rig = Rig::new("--o human");
    rig.open(&path);
    rig.send(StudyRequest::Seek(1));
    rig.play("a1");
    assert_eq!(save(&mut rig, SaveRequest::InPlace, None), ["saved"]);
    assert_eq!(main_lines(&path), ["h8 i8 a15"]);
    let text = fs::read_to_string(&path).unwrap();
    for kept in ["RE[W+R]", "C[note]", "W[jj]", "W[ao]"] {
        assert!(text.contains(kept), "{text}");
    }

    let flat = path.with_extension("psq");
    assert_eq!(save(&mut rig, SaveRequest::Choose, Some(flat)), ["saved-without"]);
    rig.play("b1");
    assert_eq!(save(&mut rig, SaveRequest::InPlace, None), ["saved"]);
    assert!(fs::read_to_string(&path).unwrap().contains("B[bo]"), "the copy took the file's place");

    save(&mut rig, SaveRequest::Choose, Some(path.with_extension("psq")));
    rig.paste("b2");
    assert_eq!(rig.notices(), ["study-put-aside"]);
}

#[test]
fn a_game_that_another_program_has_added_to_the_file_is_kept() {
    let (path, _folder) = file("club.sgf", "(;B[aa])(;B[hh])");
    let mut rig = Rig::new("--o human");
    rig.open(&path);
    rig.read_in(OpenRequest::Pick(1));
    fs::write(&path, "(;B[cc])(;B[aa])(;B[hh])").unwrap();
    for (name, line) in [("a1", "h8 a1"), ("b1", "h8 a1 b1")] {
        rig.play(name);
        assert_eq!(save(&mut rig, SaveRequest::InPlace, None), ["saved"]);
        assert_eq!(main_lines(&path), ["c13", "a15", line]);
    }
}

#[test]
fn a_game_that_another_program_has_changed_is_kept_beside_ours() {
    let (path, _folder) = file("one.sgf", "(;B[hh])");
    let mut rig = Rig::new("--o human");
    rig.open(&path);
    rig.play("a1");
    fs::write(&path, "(;B[hh];W[ii])").unwrap();
    assert_eq!(save(&mut rig, SaveRequest::InPlace, None), ["saved-beside"]);
    assert_eq!(main_lines(&path), ["h8 i7", "h8 a1"]);
}

#[test]
fn a_collection_that_one_game_replaces_is_kept_as_a_backup() {
    let collection = "(;B[aa];W[aa])(;B[hh])";
    let (path, folder) = file("two.sgf", collection);
    assert_eq!(save(&mut Rig::new(""), SaveRequest::Choose, Some(path)), ["saved-with-backup"]);
    let mut files = fs::read_dir(folder.path()).unwrap();
    assert!(files.any(|file| fs::read_to_string(file.unwrap().path()).unwrap() == collection));
}

#[test]
fn the_first_save_asks_for_a_file_and_later_ones_do_not_until_the_next_game() {
    let (home, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("round 1.2.sgf");
    let mut rig = Rig::at(home.path(), "--o human");
    rig.play("b2");
    save(&mut rig, SaveRequest::InPlace, Some(folder.path().join("round 1.2")));
    drop(rig);

    let mut rig = Rig::at(home.path(), "");
    let asked = rig.answer_dialogs(None);
    for (request, dialogs) in
        [(PlayRequest::Place("a1".parse().unwrap()), 0), (PlayRequest::NewGame, 1)]
    {
        rig.send(request);
        rig.send(SaveRequest::InPlace);
        rig.settle();
        assert_eq!((main_lines(&path), asked.try_iter().count()), (vec!["b2 a1".into()], dialogs));
    }
    assert!(!fs::read_to_string(&path).unwrap().contains("round"), "a path got into the file");
}

#[test]
fn a_failed_save_does_not_move_the_dialogs_and_its_error_ends_with_a_success() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::new("");
    let mut save_as =
        |name: &str| save(&mut rig, SaveRequest::Choose, Some(folder.path().join(name)));
    assert_eq!(save_as("a.sgf"), ["saved"]);
    for name in ["b.psq", "c.txt", "gone/d.sgf"] {
        assert_eq!(save_as(name), ["cannot-save"]);
        assert!(!folder.path().join(name).exists());
    }
    let asked = rig.answer_dialogs(Some(folder.path().join("e.sgf")));
    rig.send(SaveRequest::Choose);
    assert_eq!(rig.notices(), ["saved"]);
    assert_eq!(asked.try_recv().unwrap().folder, folder.path());
}

#[test]
fn a_new_game_behind_the_dialog_is_not_saved_in_place_of_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.sgf");
    let mut rig = Rig::new("--o human");
    rig.play("b2");
    let asked = Box::new(rig.shown().clone());
    rig.send(PlayRequest::NewGame);
    save(&mut rig, SaveRequest::To(path.clone(), asked), None);
    assert_eq!(main_lines(&path), ["b2"]);
    assert!(rig.shown().file().is_none());
}

#[test]
fn a_psq_file_that_cannot_hold_the_game_is_left_alone_and_sgf_is_offered() {
    let psq = "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,9,0\r\n-1\r\n";
    let (path, _folder) = file("round.psq", psq);
    let mut rig = Rig::new("--o human");
    rig.open(&path);
    rig.send(StudyRequest::Seek(1));
    rig.play("a1");
    rig.send(StudyRequest::Edit(Edit::Promote));
    let sgf = path.with_extension("sgf");
    save(&mut rig, SaveRequest::InPlace, Some(sgf.clone()));
    assert_eq!(
        (fs::read_to_string(&path).unwrap(), main_lines(&sgf)),
        (psq.into(), vec!["h8 a1".into()])
    );
    assert!(fs::read_to_string(&sgf).unwrap().contains("W[ii]"));
}
