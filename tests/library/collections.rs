//! Files of several games, and saving into them.

use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::GBK;
use tictactree::formats::{Catalogue, Collection, Fingerprint, Omission, RecordError};
use tictactree::{Control, Match, Rules};

use crate::match_support::*;

const TWO: &str = "Round 1\n(;B[aa];W[bb])\n(;B[cc]C[second])\n";

fn file(name: &str, content: impl AsRef<[u8]>) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    (folder, path)
}

/// A game with one more move, and what it replaces.
fn edited(path: &Path, index: usize) -> (Match, Option<Fingerprint>) {
    let games = Collection::open(path).unwrap();
    let mut game = games.game(index).unwrap();
    play(&mut game, "h8");
    (game, Some(games.fingerprint(index)))
}

fn lines(path: &Path) -> Vec<String> {
    let games = Collection::open(path).unwrap();
    let line = |index| games.game(index).map_or("illegal".into(), |game| main_line(&game));
    (0..games.len()).map(line).collect()
}

#[test]
fn an_illegal_game_is_named_and_leaves_the_others_readable() {
    fn shared(_: &(impl Send + Sync + std::fmt::Debug)) {}
    let games = Collection::parse(b"(;B[hh])\n\n(;B[hh]\n;B[ii])(;W[aa])").unwrap();
    shared(&games);
    assert_eq!(games.game(1).unwrap_err().to_string(), "game 2, line 4: X moves out of turn");
    assert_eq!(main_line(&games.game(2).unwrap()), "a15");
    assert!(matches!(games.game(3), Err(RecordError::NoSuchGame { game: 4, games: 3 })));
}

#[test]
fn a_fingerprint_follows_the_content() {
    let of = |text: &str, index| Collection::parse(text.as_bytes()).unwrap().fingerprint(index);
    let game = of("(;B[aa];W[bb])", 0);
    assert_eq!(game, of("(;B[cc])\r\n(\n;B[aa]\n;W[bb] )", 1));
    for other in ["(;B[aa];W[bc])", "(;B[aa];W[bb]C[x])", "(;B[aa]W[bb])", "(;B[aa];W[bb];)"] {
        assert_ne!(game, of(other, 0), "{other}");
    }
    assert_ne!(of("(;(;A[];C[])(;D[]))", 0), of("(;(;A[])(;C[];D[]))", 0));
    assert_eq!(game.to_string().parse(), Ok(game));
    // The window stores fingerprints, so they must not change from one release to the next.
    assert_eq!(game.to_string(), "b416d321da9e0ed9");
}

#[test]
fn saving_replaces_one_game_and_keeps_those_added_since() {
    let (_folder, path) = file("c.sgf", TWO);
    let (mut game, replaces) = edited(&path, 1);
    fs::write(&path, format!("(;B[dd];B[dd])\n{TWO}(;B[ee])")).unwrap();
    let saved = game.save(&path, replaces).unwrap();
    assert_eq!((saved.appended, saved.backup), (false, None));
    assert_eq!(Collection::open(&path).unwrap().fingerprint(2), saved.fingerprint);
    play(&mut game, "a1");
    game.save(&path, Some(saved.fingerprint)).unwrap();
    assert_eq!(lines(&path), ["illegal", "a15 b14", "c13 h8 a1", "e11"]);
    assert!(fs::read_to_string(&path).unwrap().contains("Round 1\n(;B[aa];W[bb])\n"));
}

#[test]
fn of_two_identical_games_the_one_that_was_opened_is_replaced() {
    let (_folder, path) = file("c.sgf", "(;B[aa])(;B[aa])(;B[aa])");
    let (game, replaces) = edited(&path, 1);
    game.save(&path, replaces).unwrap();
    assert_eq!(lines(&path), ["a15", "a15 h8", "a15"]);
}

#[test]
fn a_game_that_was_edited_outside_is_not_replaced() {
    let (_folder, path) = file("c.sgf", TWO);
    let (game, replaces) = edited(&path, 0);
    fs::write(&path, TWO.replace("W[bb]", "W[bc]")).unwrap();
    let saved = game.save(&path, replaces).unwrap();
    assert_eq!((saved.appended, saved.backup), (true, None));
    assert!(!game.save(&path, Some(saved.fingerprint)).unwrap().appended);
    assert_eq!(lines(&path), ["a15 b13", "c13", "a15 b14 h8"]);

    let psq = "Piskvorky 15x15, 0:0, 0\n1,1,0\n";
    let (_folder, path) = file("g.psq", psq);
    let (mut game, replaces) = edited(&path, 0);
    let saved = game.save(&path, replaces).unwrap();
    play(&mut game, "a1");
    let saved = game.save(&path, Some(saved.fingerprint)).unwrap();
    assert_eq!(saved.backup, None);
    fs::write(&path, psq).unwrap();
    let backup = game.save(&path, Some(saved.fingerprint)).unwrap().backup.unwrap();
    assert_eq!([lines(&backup), lines(&path)], [["a15"], ["a15 h8 a1"]]);
}

#[test]
fn replacing_a_collection_or_an_unreadable_file_keeps_a_backup_each_time() {
    let game = played(Rules::GOMOKU, "h8");
    let (folder, path) = file("c.sgf", sgf(&game));
    assert_eq!(game.save(&path, None).unwrap().backup, None);
    let gone = Some(Collection::parse(b"(;)").unwrap().fingerprint(0));
    let cases: [(&[u8], _); 4] = [
        (TWO.as_bytes(), None),
        (b"(;B[aa])(;B[", None),
        (b"(;B[aa])(;B[", gone),
        (b"(;B[aa])", None),
    ];
    for (number, (content, replaces)) in (1..).zip(cases) {
        fs::write(&path, content).unwrap();
        let backup = game.save(&path, replaces).unwrap().backup;
        assert_eq!(backup, Some(folder.path().join(format!("c.sgf.{number}.bak"))));
        assert_eq!(lines(&path).last().unwrap(), "h8");
    }
    for (number, (content, _)) in (1..).zip(cases) {
        assert_eq!(fs::read(folder.path().join(format!("c.sgf.{number}.bak"))).unwrap(), content);
    }
    fs::remove_file(&path).unwrap();
    assert!(!game.save(&path, gone).unwrap().appended);
}

#[test]
fn the_other_games_keep_their_text_and_fingerprints() {
    let (_folder, path) = file("c.sgf", GBK.encode(&"(;CA[gb2312]PB[黑方];B[aa])".repeat(2)).0);
    let other = Collection::open(&path).unwrap().fingerprint(0);
    let (game, replaces) = edited(&path, 1);
    game.save(&path, replaces).unwrap();
    let games = Collection::open(&path).unwrap();
    assert_eq!(games.find(other), Some(0));
    assert_eq!(games.game(0).unwrap().details().names[0].as_deref(), Some("黑方"));
}

#[test]
fn a_save_that_fails_leaves_the_file_as_it_was() {
    let (folder, path) = file("c.psq", TWO);
    let game = played(Rules::CLASSIC, "b2");
    assert!(matches!(game.save(&path, None), Err(RecordError::PsqLineLength(3))));
    assert!(matches!(
        game.save(&path.with_extension("txt"), None),
        Err(RecordError::UnknownExtension)
    ));
    assert!(matches!(game.save(&folder.path().join("no/c.sgf"), None), Err(RecordError::Io(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), TWO);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_psq_file_is_not_replaced_by_part_of_a_game() {
    let psq = "Piskvorky 15x15, 0:0, 0\r\n1,1,0\r\n2,2,0\r\n-1\r\n";
    let (_folder, path) = file("g.psq", psq);
    let (mut game, replaces) = edited(&path, 0);
    game.seek(1);
    play(&mut game, "a1");
    game.promote_line();
    assert!(matches!(game.save(&path, replaces), Err(RecordError::PsqInPlace)));
    let copy = game.save(&path, None).unwrap();
    assert_eq!(copy.omissions, [Omission::Variations]);
    assert_eq!(fs::read_to_string(copy.backup.unwrap()).unwrap(), psq);
}

#[test]
fn moves_notes_and_results_that_are_gone_are_backed_up() {
    let edits: [(fn(&mut Match), _); 5] = [
        (|game| play(game, "a1"), false),
        (|game| game.notes_mut(game.line()[0]).set_comment("note, and more"), false),
        (|game| game.notes_mut(game.line()[0]).set_comment("other"), true),
        (|game| game.delete(game.children(game.line()[0])[1]), true),
        (
            |game| {
                game.go_to(game.children(game.line()[0])[1]);
                game.promote_line();
            },
            true,
        ),
    ];
    for (index, (edit, loses)) in edits.into_iter().enumerate() {
        let text = "(;RE[W+R];B[hh]C[note](;W[ii])(;W[jj]))";
        let (_folder, path) = file("g.sgf", text);
        let mut game = read(text);
        edit(&mut game);
        let replaces = Some(Collection::open(&path).unwrap().fingerprint(0));
        let kept =
            game.save(&path, replaces).unwrap().backup.map(|it| fs::read_to_string(it).unwrap());
        assert_eq!(kept.as_deref(), loses.then_some(text), "edit {index}");
    }
}

#[test]
fn bytes_that_may_have_been_misread_survive_a_save() {
    let gbk = fixture("gbk-names.sgf");
    let utf16 = "\u{feff}(;B[aa])(;CA[gbk]GN[李明])".encode_utf16().flat_map(u16::to_le_bytes);
    for (bytes, charset, second) in [
        (fixture("resaved-utf8.sgf"), "utf-8", "Сушков – Артемьев"),
        ([&gbk[..], b"\r\n", &gbk[..gbk.len() - 7], b")"].concat(), "gbk", "李明 – 王伟"),
        (b"(;CA[UTF-8]C[\xcc\xec])(;GN[\xc0\xee])".to_vec(), "gbk", "李"),
        (utf16.collect(), "utf-8", "李明"),
    ] {
        for games in [Collection::parse(&bytes).unwrap(), read_as(charset, &bytes)] {
            let (_folder, path) = file("c.sgf", &bytes);
            let mut game = games.game(0).unwrap();
            let stored = games.fingerprint(0).to_string().parse().ok();
            let saved = game.save(&path, stored).unwrap();
            assert_eq!(fs::read(saved.backup.unwrap()).unwrap(), bytes);
            play(&mut game, "a1");
            assert_eq!(game.save(&path, Some(saved.fingerprint)).unwrap().backup, None);
            let now = read_as(charset, &fs::read(&path).unwrap());
            assert_eq!((now.len(), now.game(0).unwrap().details()), (2, game.details()));
            assert_eq!(now.game(1).unwrap().details().title().unwrap(), second);
        }
    }
}

#[test]
fn a_large_database_reads_the_same_wherever_it_is_cut() {
    const GAMES: usize = 12_000;
    // A comment or a variation can look like the root of a game.
    for middle in ["", "C[see (;GM[4\\];B[aa\\])]", "(;MN[2]W[bb])(;MN[2]W[cc])"] {
        let game = |index| format!("(;GM[4]GN[{index}]PC[{:40}];B[aa]{middle})\n", "");
        let text: String = (0..GAMES).map(game).collect();
        let games = Collection::parse((text.clone() + "(;B[aa];B[bb])").as_bytes()).unwrap();
        let catalogue = Catalogue::new(&games, &Control::new());
        let names = catalogue.summaries().map(|(_, it)| it.details.name.clone().unwrap());
        assert!(names.eq((0..GAMES).map(|index| index.to_string())));
        let error = catalogue.first_error().unwrap().to_string();
        assert_eq!(error, "game 12001, line 12001: X moves out of turn");
        let broken = text.replace("GN[9000]", "GN[9000]!");
        let error = Collection::parse(broken.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 9001:"), "{error}");
    }
}
