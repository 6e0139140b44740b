//! A backup carries everything to another place, and merges there without loss.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Rig;
use crate::app::options::BackupRequest;
use crate::app::play::OwnRating;
use crate::app::services::screen::{Screen, Show};
use crate::app::services::settings::{ChangeSettings, Settings, Theme};
use crate::app::session::{PlayRequest, StudyRequest};

fn backup_of(rig: &mut Rig) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("backup.json");
    rig.answer_dialogs(Some(path.clone()));
    rig.send(BackupRequest::Save);
    assert!(rig.notices().contains(&"saved".into()));
    (folder, path)
}

fn merge(rig: &mut Rig, path: &Path) -> Vec<String> {
    rig.send(BackupRequest::MergeFrom(path.into()));
    rig.notices()
}

fn carry(from: &mut Rig, to: &mut Rig) {
    let (_folder, path) = backup_of(from);
    assert_eq!(merge(to, &path), ["backup-merged"]);
}

fn lose(rig: &mut Rig) {
    rig.send(PlayRequest::NewGame);
    rig.play_badly();
    rig.settle();
}

#[test]
fn two_places_that_exchange_backups_have_the_same_games_and_rating_however_often() {
    let [mut here, mut there] = ["--o master", "--o hard"].map(Rig::new);
    there.send(ChangeSettings::by(|settings| settings.theme = Theme::Dark));
    lose(&mut here);
    lose(&mut there);
    lose(&mut here);
    let alone = here.get::<OwnRating>().skill.rating();
    for _ in 0..2 {
        carry(&mut there, &mut here);
        carry(&mut here, &mut there);
        assert_eq!((here.listed().len(), here.listed()), (3, there.listed()));
        let [ours, theirs] = [&here, &there].map(|it| it.get::<OwnRating>().skill.rating());
        assert!(ours == theirs && ours != alone, "{ours} {theirs} {alone}");
    }
    assert_eq!(here.get::<Settings>().theme, Theme::Dark);
}

#[test]
fn the_boards_go_along_and_a_game_that_has_gone_on_replaces_its_beginning() {
    let (mut here, mut there) = (Rig::new("--o human"), Rig::new("--o human"));
    there.play("c3");
    here.play("a1 b2");
    carry(&mut here, &mut there);
    assert_eq!((there.listed(), there.live().game().ply()), (vec![2], 1));
    here.send(Show(Screen::Play));
    here.play("a2");
    let (_folder, earlier) = backup_of(&mut here);
    here.play("b1");
    here.send(StudyRequest::Place(super::cell("c1")));
    carry(&mut here, &mut there);
    merge(&mut there, &earlier);
    assert_eq!(there.listed(), [1, 4]);
}

#[test]
fn a_game_that_was_only_pasted_into_study_goes_along_once() {
    let (mut here, mut there) = (Rig::new(""), Rig::new(""));
    here.paste("15x15k5 renju\nh8 i9 j8");
    (0..2).for_each(|_| carry(&mut here, &mut there));
    assert_eq!(there.listed(), [3]);
}

#[test]
fn a_game_that_has_gone_on_in_two_ways_is_kept_both_ways() {
    let mut rig = Rig::new("--o human");
    rig.play("a1 b2");
    let (_folder, path) = backup_of(&mut rig);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("W[bb]", "W[cc]")).unwrap();
    (0..2).for_each(|_| _ = merge(&mut rig, &path));
    assert_eq!(rig.listed(), [2, 2]);
}

#[test]
fn a_releases_home_arrives_whole_but_for_its_programs() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/release_0_1/home");
    let names = ["settings.json", "ratings.json", "puzzles.json", "lessons.json", "engines.json"];
    names.iter().for_each(|name| _ = fs::copy(stored.join(name), old.path().join(name)).unwrap());
    carry(&mut Rig::at(old.path(), ""), &mut Rig::at(new.path(), ""));
    let read =
        |home: &Path, name| serde_json::from_slice::<Value>(&fs::read(home.join(name)).ok()?).ok();
    for name in names {
        assert_eq!(
            read(new.path(), name),
            read(&stored, name).filter(|_| name != "engines.json"),
            "{name}"
        );
    }
}

#[test]
fn what_is_no_backup_or_a_newer_one_is_refused_whole() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(&home.path().join("home"), "");
    let backup = |version, files, name: &str| {
        json!({ "tictactree_backup": version, "files": files, "games": { "a.sgf": "(;B[hh])", name: "(;)" } }).to_string()
    };
    let (good, path) = (backup(1, json!({}), "b.sgf"), home.path().join("backup.json"));
    for text in [
        "{}".into(),
        good[..good.len() - 9].into(),
        backup(3, json!({}), "b.sgf"),
        backup(1, json!({ "ratings.json": { "version": 2 } }), "b.sgf"),
        backup(1, json!({}), "../../out.sgf"),
        backup(1, json!({}), "run.exe"),
    ] {
        fs::write(&path, &text).unwrap();
        assert_eq!(
            (merge(&mut rig, &path), rig.listed()),
            (vec!["cannot-merge".into()], vec![]),
            "{text}"
        );
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{good}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&path, utf16).unwrap();
    assert_eq!((merge(&mut rig, &path), rig.listed().len()), (vec!["backup-merged".into()], 2));
}
