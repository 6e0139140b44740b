use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

pub fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactree-cli"));
    command.args(line.split(' '));
    command
}

pub fn object(mut command: Command) -> Value {
    let Output { status, stdout, stderr } = command.arg("--json").output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    serde_json::from_slice(&stdout).unwrap()
}

pub fn run(line: &str) -> Value {
    object(command(line))
}

pub fn refusal(mut command: Command, status: i32) -> String {
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{command:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn move_reports_its_choice_and_a_seed_repeats_it() {
    for player in [
        "--level beginner",
        "--level master",
        "--level 1234",
        "--algorithm minimax",
        "--algorithm alpha-beta --depth 2",
    ] {
        let answer = run(&format!("move {player} --position o-x/x--/xoo"));
        assert_eq!((&answer["best"], &answer["value"]), (&json!("b2"), &json!("win")), "{player}");
        assert!(answer["depth"].is_u64() && answer["nodes"].is_u64() && answer["seconds"].is_f64());
    }
    assert_eq!(run("move --algorithm alpha-beta")["nodes"], 20_866);
    let [first, second] =
        [(); 2].map(|()| run("move --board 15x15 --moves h8 --level master --seed 5"));
    assert_eq!((&first["best"], &first["nodes"]), (&second["best"], &second["nodes"]));
}

#[test]
fn solve_gives_every_move_and_the_distance() {
    let answer = run("solve --position o.x/x../xoo --all-moves --distance");
    assert_eq!(
        (&answer["moves"], &answer["plies"]),
        (&json!({ "b2": "win", "b3": "loss", "c2": "loss" }), &json!(1))
    );
    let answer = run("solve --board 9x9k5 --time 0 --threads 2 --memory 1");
    assert_eq!((&answer["value"], &answer["best"]), (&json!("unknown"), &Value::Null));
}

#[test]
fn compare_has_a_row_for_each_algorithm() {
    let rows = run("compare --time 600")["rows"].clone();
    let column = |name: &str| {
        rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect::<Value>()
    };
    assert_eq!(
        column("algorithm"),
        json!(["minimax", "alpha-beta", "alpha-beta-ordered", "alpha-beta-table", "solver"])
    );
    assert_eq!(
        (column("value"), column("free"), column("finished")),
        (json!(vec!["draw"; 5]), json!(vec![9; 5]), json!(vec![true; 5]))
    );
    assert_eq!(
        (&rows[0]["nodes"], &rows[1]["nodes"], &rows[0]["board"]),
        (&json!(549_946), &json!(18_297), &json!("3x3k3"))
    );
    let csv = command("compare --sweep --board 3x3 --samples 1 --time 600 --csv")
        .output()
        .unwrap()
        .stdout;
    assert_eq!(String::from_utf8(csv).unwrap().lines().count(), 1 + 9 * 5);
}

#[test]
fn tree_exports_the_papers_example() {
    assert_eq!(
        run("tree --algorithm minimax --position o.x/x../xoo")["tree"].as_array().unwrap().len(),
        10
    );
}

#[test]
fn match_gives_a_score_with_its_error() {
    let answer = run("match master blocker --games 20 --seed 1 --mistakes");
    assert_eq!(
        (&answer["games"], &answer["losses"], &answer["mistakes"][0]["losing"]),
        (&json!(20), &json!(0), &json!(0))
    );
    assert!(answer["score"].as_f64() > Some(0.5) && answer["error"].as_f64() > Some(0.0));
}

/// Any change to the engine's search or weights changes this. Accept it on a match.
#[test]
fn the_node_signature_is_pinned() {
    assert_eq!(run("bench")["signature"], 41_514_635);
}

#[test]
fn show_convert_and_review_work_on_files() {
    let folder = tempfile::tempdir().unwrap();
    let here = |line| {
        let mut command = command(line);
        command.current_dir(folder.path());
        command
    };
    std::fs::write(
        folder.path().join("two.SGF"),
        "(;SZ[3];B[aa];W[bb];B[cc];W[ac];B[ca];W[ba];B[cb])(;B[hh]C[note];W[ih])",
    )
    .unwrap();
    let games = object(here("show two.SGF"))["games"].clone();
    assert_eq!(
        (&games[0]["board"], &games[0]["result"], &games[1]["moves"]),
        (&json!("3x3k3"), &json!("x"), &json!(["h8", "i8"]))
    );
    assert_eq!(object(here("review two.SGF"))["decisive"]["move"], "a1");

    assert!(refusal(here("convert two.SGF out.psq"), 2).contains("--game"));
    assert!(refusal(here("convert two.SGF out.psq --game 1"), 2).contains("five in a row"));
    assert!(!folder.path().join("out.psq").exists());
    assert_eq!(object(here("convert two.SGF out.PSQ --game 2"))["omitted"], json!(["comments"]));
    assert_eq!(object(here("show out.PSQ"))["games"][0]["moves"], games[1]["moves"]);
    assert!(refusal(here("convert two.SGF missing/out.sgf"), 1).contains("cannot write"));
    assert!(refusal(here("show missing.sgf"), 2).contains("missing.sgf"));
}

#[test]
fn bad_input_has_status_two_and_names_its_cause() {
    for (line, cause) in [
        ("solve --board 2x9", "side of 2"),
        ("solve --position xx./.../...", "counts"),
        ("tree --position xxx/ooo/...", "two winners"),
        ("compare --position x../../...", "row 2"),
        ("solve --board 4x4 --position .../.../...", "3x3"),
        ("solve --moves b2,b2", "move 2: b2 is already taken"),
        ("inspect --moves pass,b2,b2", "move 3: b2 is already taken"),
        ("inspect --position xx./.../...", "--turn"),
        ("inspect --position xxx/.../... --turn x", "cannot be X's turn"),
        ("inspect --position xxx/ooo/... --turn x", "two winners"),
        ("inspect --position x../.?./... --turn x", "row 2"),
        ("inspect --position .../.../... --turn x --board 4x4", "3x3"),
        ("inspect --turn black", "x or o"),
        ("inspect --rule chess", "freestyle, standard"),
        ("inspect --rule freestyle --exact", "contradicts"),
        ("compare --sweep --rule freestyle --exact", "contradicts"),
        ("compare --sweep --turn o", "--turn"),
        ("match easy easy --openings --turn o", "--turn"),
        ("solve --moves h8", "off the 3x3k3 board"),
        ("solve --time -1", "seconds"),
        ("solve --time nan", "seconds"),
        ("solve --threads 0", "threads"),
        ("move --position xxx/oo./...", "game is over"),
        ("move --level wizard", "beginner"),
        ("move --algorithm minimax --depth 0", "depth"),
        ("match human easy", "level"),
        ("match 1200 3101", "200 to 3100"),
        ("move --level -5", "200 to 3100"),
    ] {
        let message = refusal(command(line), 2);
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("tree --algorithm minimax --format dot")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_tree_file_has_the_format_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let [mut svg, mut png] = ["tree --depth 1 -o t.svg", "tree --depth 1 -o t.png"].map(command);
    svg.current_dir(folder.path());
    png.current_dir(folder.path());
    assert_eq!(object(svg)["nodes"], 10);
    assert!(std::fs::read_to_string(folder.path().join("t.svg")).unwrap().starts_with("<svg"));
    assert!(refusal(png, 2).contains("not a tree format"));
}

#[test]
fn what_could_not_be_measured_is_said() {
    let counts = run("match easy easy --board 9x9 --games 1 --mistakes --time 0 --seed 1");
    assert!(counts["mistakes"][0]["unproven"].as_u64() > Some(0));
    assert_eq!(run("move --board 9x9 --algorithm minimax --time 0")["finished"], false);
    assert!(
        refusal(command("compare --sweep --board 9x9k3 --samples 1"), 2).contains("smaller board")
    );
}
