//! `solve --checkpoint`.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use crate::cli::{command, object, refusal};

#[test]
fn a_killed_proof_goes_on_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let solve = |flags: &str| {
        let mut command = command(format!("solve --board 8x8k5 --threads 1 {flags}").trim_end());
        command.arg("--checkpoint").arg(&path);
        command
    };
    let mut running = solve("").stdout(Stdio::null()).spawn().unwrap();
    while fs::metadata(&path).map_or(0, |it| it.len()) < 1000 {
        assert!(running.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(50));
    }
    running.kill().unwrap();
    running.wait().unwrap();
    assert!(object(solve("--time 0.05"))["resumed"].as_u64().unwrap() > 20);
}

#[test]
fn a_file_that_cannot_serve_is_named_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |flags: &str| {
        let mut command = command(&format!("solve {flags}"));
        command.current_dir(folder.path());
        command
    };
    assert_eq!(object(solve("--checkpoint a --certificate b"))["resumed"], 0);
    assert!(refusal(solve("--checkpoint a --board 4x4k4"), 2).contains("another position: 3x3k3"));
    assert!(
        refusal(solve("--checkpoint b"), 2).contains("b as a checkpoint: it is not a checkpoint")
    );
    let saved = fs::read(folder.path().join("a")).unwrap();
    for files in ["a --certificate a", "./a --certificate a", "./x --certificate x"] {
        assert!(refusal(solve(&format!("--checkpoint {files}")), 2).contains("a file each"));
    }
    assert_eq!(fs::read(folder.path().join("a")).unwrap(), saved);
    assert!(!folder.path().join("x").exists());
    assert!(
        refusal(solve("--checkpoint c --rule gravity"), 2).contains("no checkpoints for gravity")
    );
    assert!(refusal(solve("--checkpoint missing/c"), 1).contains("missing/c"));
}

#[test]
fn a_checkpoint_of_release_0_1_still_holds_its_proof() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), include_bytes!("../data/release_0_1/5x5k4.checkpoint"))
        .unwrap();
    let mut solve = command("solve --board 5x5k4 --checkpoint a");
    solve.current_dir(folder.path());
    let solved = object(solve);
    assert_eq!((&solved["value"], &solved["resumed"]), (&"draw".into(), &1132.into()));
    assert!(solved["nodes"].as_u64() < Some(50), "{solved}");
}
