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
pub struct Opening(pub Option<Job<Result<Source, Phrase>>>);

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
                        .map_err(|cause| phrase("cannot-paste").nest("cause", cause))
                }));
            }
            _ => {}
        }
    }
}

fn read(path: PathBuf) -> Result<Source, Phrase> {
    match Record::open(&path) {
        Ok(records) => Ok(Source { records: records.into(), index: 0, path: Some(path) }),
        Err(error) => {
            Err(phrase("cannot-open").with("file", file_name(&path)).nest("cause", error.explain()))
        }
    }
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
    let action = match finish(&mut opening.0) {
        Some(Ok(source)) if source.records.len() > 1 => Action::Ask(Some(Dialog::PickGame(source))),
        Some(Ok(source)) => Action::Load(source),
        Some(Err(problem)) => return notices.problem(problem),
        None => return,
    };
    actions.write(action);
}
