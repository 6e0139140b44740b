//! The person's own file of problems. In each the side to move is to win.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tictactree::formats::Decoding;
use tictactree::puzzles::{Aim, Step};
use tictactree::support::files::Store;
use tictactree::{Control, GameState, Match, Puzzle, Rule, Rules, Variant};

use crate::app::platform::files::Files;
use crate::app::services::explain::Explain;
use crate::app::services::file_chooser::{ChooseFile, FileUsed};
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::notices::{Notice, Topic};
use crate::app::services::pasted::{self, PastedGames};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{
    AsText, Disk, Keyed, StoredList, file_name, stored_list_plugin,
};
use crate::app::theme::context::UiContext;

const MOST_PROBLEMS: usize = 2_000;
const MAX_MEBIBYTES: usize = 16;
const EXTENSIONS: &[&str] = &["sgf", "txt", "psq", "pos", "rec", "rif", "xml", "sav"];

pub fn plugin(app: &mut App) {
    app.add_plugins(stored_list_plugin::<ProblemSet>)
        .add_message::<ProblemRequest>()
        .add_message::<ProblemsChanged>();
    app.add_systems(Update, obey.in_set(Stage::Request));
}

#[derive(Message, Clone, Debug)]
pub enum ProblemRequest {
    Choose,
    Open(PathBuf),
    /// For a file that does not name its rule.
    SetRule(Rule),
}

#[derive(Message, Clone, Copy)]
pub struct ProblemsChanged;

/// A copy of the file's problems, so that they are there after a restart, in a browser too.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ProblemSet {
    pub name: String,
    pub is_rule_assumed: bool,
    problems: Vec<Problem>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Problem {
    Puzzle(Box<AsText<Puzzle>>),
    Position { rule: Rule, board: String, position: String, turn: tictactree::Mark },
}

impl Keyed for ProblemSet {
    const LIST: &str = "problems";
    const IS_PERSONAL: bool = true;

    fn has_key_of(&self, _: &Self) -> bool {
        true
    }
}

impl ProblemSet {
    pub fn count(&self) -> usize {
        self.problems.len()
    }

    /// `None` if there is no such problem, or if the rule that was chosen does not allow it.
    pub fn step(&self, place: usize) -> Option<Step> {
        match self.problems.get(place)? {
            Problem::Puzzle(puzzle) => Some(puzzle.0.step()),
            Problem::Position { rule, board, position, turn } => {
                let start =
                    GameState::parse_with_turn(position, Rules::parse(board, *rule).ok()?, *turn)
                        .ok()?;
                start.outcome().is_none().then_some(Step { start, last_move: None, aim: Aim::Win })
            }
        }
    }
}

/// A game that begins with stones has its solution as moves. Otherwise the moves lead up to it.
fn problem_in(game: &Match) -> Option<Problem> {
    let is_set_up = game.start().marks().next().is_some();
    let state = if is_set_up { game.start().clone() } else { game.state_at(game.main_end()) };
    let (rules, is_open) =
        (state.rules(), state.outcome().is_none() && state.marks().next().is_some());
    is_open.then(|| Problem::Position {
        rule: rules.rule(),
        board: rules.to_string(),
        position: state.to_string(),
        turn: state.turn(),
    })
}

/// The set, and how many of the file's games are not in it.
fn read(path: &Path, control: &Control) -> Result<(ProblemSet, usize), Phrase> {
    let bytes = Files.read(path, MAX_MEBIBYTES << 20).map_err(|error| error.explain())?;
    let text = tictactree::support::decode_text(&bytes);
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let fits = |count| {
        (count <= MOST_PROBLEMS)
            .then_some(())
            .ok_or(phrase("problems-too-many").count("limit", MOST_PROBLEMS))
    };
    let mut is_rule_assumed = false;
    let mut from_game = |game: Match| {
        is_rule_assumed |= game.is_rule_assumed();
        problem_in(&game)
    };
    let found: Vec<Option<Problem>> =
        if lines.clone().take(1).any(|line| line.parse::<Puzzle>().is_ok()) {
            fits(lines.clone().count())?;
            lines.map(|line| Some(Problem::Puzzle(Box::new(AsText(line.parse().ok()?))))).collect()
        } else {
            let games = tictactree::formats::Collection::open_in(&Files, path, Decoding::default());
            match games
                .map(PastedGames::File)
                .or_else(|error| pasted::read(&text, Rules::GOMOKU).or(Err(error.explain())))?
            {
                PastedGames::SetUp(game) => vec![from_game(*game)],
                PastedGames::File(games) => {
                    fits(games.len())?;
                    let places = (0..games.len()).take_while(|_| !control.is_stopped());
                    places.map(|place| from_game(games.game(place).ok()?)).collect()
                }
            }
        };
    let (count, problems) = (found.len(), found.into_iter().flatten().collect::<Vec<_>>());
    let unusable = count - problems.len();
    if problems.is_empty() {
        return Err(phrase("problems-none"));
    }
    Ok((ProblemSet { name: file_name(path), is_rule_assumed, problems }, unusable))
}

fn obey(
    mut requests: MessageReader<ProblemRequest>,
    mut reading: Local<Option<Job<(PathBuf, Result<(ProblemSet, usize), Phrase>)>>>,
    mut stored: ResMut<StoredList<ProblemSet>>,
    cx: UiContext,
    jobs: Jobs,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    let mut changed = None;
    for request in requests.read().cloned() {
        match request {
            ProblemRequest::Choose => {
                let filters =
                    vec![(cx.say("format-games"), EXTENSIONS), (cx.say("format-any"), &["*"])];
                cx.send(ChooseFile::new(
                    cx.say("open-problems"),
                    filters,
                    None,
                    ProblemRequest::Open,
                ));
            }
            ProblemRequest::Open(path) => {
                *reading =
                    Some(jobs.start(async move |control| (path.clone(), read(&path, control))))
            }
            ProblemRequest::SetRule(chosen) => {
                changed = stored.entries().last().cloned();
                for problem in changed.iter_mut().flat_map(|set| &mut set.problems) {
                    if let Problem::Position { rule, .. } = problem {
                        *rule = chosen;
                    }
                }
            }
        }
    }
    if let Some(Ok((path, read))) = finish(&mut reading) {
        commands.write_message(Notice::Solved(Topic::Reading));
        let problem = match read {
            Ok((set, unusable)) => {
                changed = Some(set);
                (unusable > 0).then(|| phrase("problems-left-out").count("count", unusable))
            }
            Err(cause) => {
                Some(phrase("cannot-open").with("file", file_name(&path)).nest("cause", cause))
            }
        };
        problem
            .into_iter()
            .for_each(|it| _ = commands.write_message(Notice::Problem(Topic::Reading, it)));
        commands.write_message(FileUsed(path));
    }
    if let Some(set) = changed {
        stored.put(set, &disk);
        commands.write_message(ProblemsChanged);
    }
}
