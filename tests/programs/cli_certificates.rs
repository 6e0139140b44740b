//! `solve --certificate` and `verify`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::cli::{command, object, refusal};

fn within(folder: &Path, line: &str) -> Command {
    let mut command = command(line);
    command.current_dir(folder);
    command
}

#[test]
fn a_written_proof_is_valid_plain_or_compressed_and_a_damaged_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let at = |line: &str| within(folder.path(), line);
    for name in ["proof.txt", "proof.txt.gz"] {
        let solved = object(at(&format!("solve --board 5x5k4 --certificate {name}")));
        assert_eq!((&solved["value"], &solved["certificate"]), (&json!("draw"), &json!(name)));
        let checked = object(at(&format!("verify {name}")));
        let fields = ["valid", "board", "value"].map(|field| checked[field].clone());
        assert_eq!(fields, [json!(true), json!("5x5k4"), json!("draw")]);

        let bytes = fs::read(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name), &bytes[..bytes.len() / 2]).unwrap();
        let output = at(&format!("verify {name} --json")).output().unwrap();
        let checked: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &checked["valid"]), (Some(2), &json!(false)));
        assert_eq!(checked["value"], "unknown");
        assert!(refusal(at(&format!("verify {name}")), 2).contains("proves nothing: line "));
    }
}

#[test]
fn no_file_is_left_where_there_is_no_proof() {
    let folder = tempfile::tempdir().unwrap();
    let at = |line: &str| within(folder.path(), &format!("solve --certificate p.txt {line}"));
    assert!(refusal(at("--rule renju"), 2).contains("no certificates for renju"));
    assert!(refusal(at("--rule gravity"), 2).contains("no certificates for gravity"));
    assert!(refusal(at("--position xxx/oo./..."), 2).contains("the game is over"));
    let output = at("--board 9x9k5 --time 0.05 --json").output().unwrap();
    let stopped: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&stopped["value"], &stopped["certificate"]), (&json!("unknown"), &Value::Null));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
