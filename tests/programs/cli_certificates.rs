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
fn a_charset_is_heeded_unless_a_byte_order_mark_names_another() {
    let folder = tempfile::tempdir().unwrap();
    let at = |line: &str| within(folder.path(), line);
    object(at("solve --certificate proof.txt"));
    let text = fs::read_to_string(folder.path().join("proof.txt")).unwrap();
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    fs::write(folder.path().join("wide.txt"), wide).unwrap();
    fs::write(folder.path().join("marked.txt"), format!("\u{feff}{text}")).unwrap();
    assert!(refusal(at("verify wide.txt"), 2).contains("proves nothing: line 1"));
    for name in ["wide.txt", "marked.txt"] {
        assert_eq!(object(at(&format!("verify {name} --charset utf-16be")))["value"], "draw");
    }
    assert!(refusal(at("verify proof.txt --charset klingon"), 2).contains("a charset"));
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

#[test]
fn a_certificate_keeps_the_file_that_it_replaces() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.sgf"), "(;GM[4])").unwrap();
    let output = within(folder.path(), "solve --certificate games.sgf").output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("kept as games.sgf.1.bak"));
    assert_eq!(fs::read_to_string(folder.path().join("games.sgf.1.bak")).unwrap(), "(;GM[4])");
    assert_eq!(object(within(folder.path(), "verify games.sgf"))["valid"], true);
}

#[test]
fn no_message_can_steer_the_terminal() {
    const ESCAPES: &str = "\u{1b}[2K\u{9b}1G\u{7}\u{202e}";
    let folder = tempfile::tempdir().unwrap();
    let proof = include_str!("../data/release_0_1/4x4k4.txt");
    let mut lines = Vec::from(
        ["verify ", "inspect --board ", "inspect --moves ", "inspect --", "show "]
            .map(|it| format!("{it}{ESCAPES}")),
    );
    for (number, step) in proof.lines().enumerate().take(8) {
        let keyword = step.split(' ').next().unwrap();
        let damaged = proof.replacen(step, &format!("{keyword} {ESCAPES}"), 1);
        fs::write(folder.path().join(number.to_string()), damaged).unwrap();
        lines.push(format!("verify {number}"));
    }
    for line in lines {
        let message = refusal(within(folder.path(), &line), 2);
        assert!(message.starts_with("error: "), "{message:?}");
        assert!(!message.contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']), "{message:?}");
    }
}

/// `steps`, each repeated, on the largest board. A file of gzip may have many members.
#[cfg(target_os = "linux")]
fn refusal_within(kilobytes: u32, k: usize, steps: &[(String, usize)]) -> String {
    use std::io::Write;

    let rows = vec![".".repeat(22); 22].join("/");
    let heading = format!(
        "tictactree-certificate 1\nboard 22x22k{k}\nrule freestyle\nposition {rows}\nturn x\nvalue draw\nstrategy x\n"
    );
    let mut file = tempfile::Builder::new().suffix(".gz").tempfile().unwrap();
    for (text, times) in [(heading, 1)].iter().chain(steps) {
        let mut member = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        member.write_all(text.as_bytes()).unwrap();
        file.write_all(&member.finish().unwrap().repeat(*times)).unwrap();
    }
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("ulimit -v {kilobytes}; exec \"$0\" verify \"$1\""));
    command.arg(env!("CARGO_BIN_EXE_tictactree-cli")).arg(file.path());
    refusal(command, 2)
}

#[cfg(target_os = "linux")]
#[test]
fn checking_takes_bounded_memory() {
    let many = [("choose a1, b1\n".repeat(1_000), 4_000)];
    assert!(refusal_within(1_000_000, 3, &many).contains("more than the limit of 384 MiB"));
    assert!(refusal_within(200_000, 3, &many).contains("no memory left"));
    // Nested steps of almost 1 MiB each, on a pattern that makes no long line.
    let name =
        |column: u8, row| format!("{}{}{row}\n", char::from(b'a' + column), "0".repeat(1_000_000));
    let pair = |(column, row): (u8, u8)| {
        let [own, other] = if row % 2 == 0 { [column, column + 2] } else { [column + 2, column] };
        (format!("play {}if {}", name(own, row), name(other, row)), 1)
    };
    let cells = (1..=8).flat_map(|row| [0, 1, 4, 5, 8, 9, 12, 13].map(|column| (column, row)));
    let deep: Vec<_> = cells.map(pair).collect();
    assert!(refusal_within(120_000, 8, &deep).contains("line 136: the certificate is cut short"));
    assert!(refusal_within(120_000, 8, &[("a".repeat(1 << 20), 500)]).contains("over 1 MiB long"));
}

#[test]
fn certificates_of_release_0_1_hold() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/release_0_1");
    for (name, board, value) in [
        ("4x4k4.txt", "4x4k4", "draw"),
        ("5x5k4.txt.gz", "5x5k4", "draw"),
        ("6x5k4.txt", "6x5k4", "win"),
    ] {
        let checked = object(within(&folder, &format!("verify {name}")));
        assert_eq!((&checked["board"], &checked["value"]), (&json!(board), &json!(value)));
    }
}
