//! Reads games from files and from pasted text.

use std::path::PathBuf;

use bevy::prelude::*;
use tictactree::{Game, Position, Record, RecordError, Rules, parse_moves};

use super::file_name;
use crate::app::action::Action;
use crate::app::explain::Explain;
use crate::app::jobs::{Job, Jobs, finish};
use crate::app::notices::Notices;
use crate::app::screen::{Dialog, Screen};
use crate::app::session::{Session, Source};
use crate::app::words::{Phrase, phrase};

#[derive(Resource, Default)]
pub struct Opening(pub Option<Job<Result<Opened, Phrase>>>);

/// The games that could be read, and what is wrong with the others.
pub struct Opened(Source, Option<Phrase>);

pub fn start(
    mut actions: MessageReader<Action>,
    mut opening: ResMut<Opening>,
    session: Res<Session>,
    screen: Res<Screen>,
    jobs: Res<Jobs>,
) {
    for action in actions.read() {
        match action.clone() {
            Action::Open(path) => opening.0 = Some(jobs.start(|_| read(path))),
            Action::Paste(text) if screen.tab.shows_board() => {
                let rules = session.game.rules();
                opening.0 = Some(jobs.start(move |_| {
                    read_pasted(&text, rules)
                        .map(|source| Opened(source, None))
                        .map_err(|cause| phrase("cannot-paste").nest("cause", cause))
                }));
            }
            _ => {}
        }
    }
}

fn read(path: PathBuf) -> Result<Opened, Phrase> {
    let problem = |key: &str, error: &RecordError| {
        phrase(key).with("file", file_name(&path)).nest("cause", error.explain())
    };
    let (mut records, mut errors) = (Vec::new(), Vec::new());
    for game in Record::open_each(&path).map_err(|error| problem("cannot-open", &error))? {
        match game {
            Ok(record) => records.push(record),
            Err(error) => errors.push(error),
        }
    }
    let (warning, path) = match errors.first() {
        Some(error) if records.is_empty() => return Err(problem("cannot-open", error)),
        // Without its path, saving cannot be mistaken for rewriting the whole collection.
        Some(error) => (Some(problem("opened-without", error).count("count", errors.len())), None),
        None => (None, Some(path)),
    };
    Ok(Opened(Source { records: records.into(), index: 0, path }, warning))
}

/// Reads a game file's text, a position or a list of moves. The last two keep `rules` if they fit.
pub fn read_pasted(text: &str, rules: Rules) -> Result<Source, Phrase> {
    match Record::parse(text.as_bytes()) {
        Ok(records) => return Ok(Source { records: records.into(), index: 0, path: None }),
        Err(RecordError::UnknownFormat | RecordError::Empty) => {}
        Err(error) => return Err(error.explain()),
    }
    // Every cell's name has a digit other than 0, and no position has.
    let game = if text.contains(|symbol| ('1'..='9').contains(&symbol)) {
        let moves = parse_moves(text).map_err(|error| error.explain())?;
        let fits = |rules: &Rules| moves.iter().all(|&cell| rules.contains(cell));
        let rules = [rules, Rules::GOMOKU].into_iter().find(fits).unwrap_or(rules);
        Game::from_moves(rules, &moves).map_err(|error| error.explain())?
    } else {
        let implied = Position::implied_rules(text).map_err(|error| error.explain())?;
        let same_size = (implied.width(), implied.height()) == (rules.width(), rules.height());
        Game::from_position(
            Position::parse(text, if same_size { rules } else { implied })
                .map_err(|error| error.explain())?,
        )
    };
    Ok(Source::single(Record::new(&game)))
}

pub fn collect(
    mut opening: ResMut<Opening>,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
) {
    let Opened(source, warning) = match finish(&mut opening.0) {
        Some(Ok(opened)) => opened,
        Some(Err(problem)) => return notices.problem(problem),
        None => return,
    };
    warning.into_iter().for_each(|warning| notices.problem(warning));
    actions.write(match source.records.len() {
        1 => Action::Load(source),
        _ => Action::Ask(Some(Dialog::PickGame(source))),
    });
}
