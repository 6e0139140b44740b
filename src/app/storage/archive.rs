//! The list of games: a file for each, so that windows never contend for one.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tictactree::{Mark, Outcome, Player, Record, RecordFormat, Rules, Standing};

use crate::app::explain::Explain;
use crate::app::session::Session;
use crate::app::words::Phrase;

/// Who played X and O here, in an SGF property of our own. `PB` and `PW` may be another file's.
pub(super) const PLAYERS_KEY: &str = "KP";

pub(super) fn record_with_players(session: &Session) -> Record {
    let mut record = session.record();
    record.set_note(PLAYERS_KEY, &format!("{} {}", session.players[0], session.players[1]));
    record
}

pub(super) fn players_in(record: &Record) -> Option<[Player; 2]> {
    let names = record.note(PLAYERS_KEY)?;
    let (x, o) = names.split_once(' ')?;
    Some([x.parse().ok()?, o.parse().ok()?])
}

pub(super) fn add(folder: &Path, session: &Session) -> io::Result<()> {
    let (mut record, now) = (record_with_players(session), jiff::Zoned::now());
    if session.is_exploring() {
        record.set_note(PLAYERS_KEY, &format!("{0} {0}", Player::Human));
    }
    if session.source.is_none() {
        record.set_note("DT", &now.date().to_string());
    }
    // Names sort by time, and the random end keeps two windows apart.
    let name = format!("{}-{:04x}.sgf", now.strftime("%Y-%m-%d_%H-%M-%S-%6f"), fastrand::u16(..));
    super::write(&folder.join(name), &RecordFormat::Sgf.write(&[record]).map_err(io::Error::other)?)
}

pub struct Listed {
    /// The title of a game that came from a file.
    pub title: Option<String>,
    pub rules: Rules,
    pub players: Option<[Player; 2]>,
    pub outcome: Option<Outcome>,
    pub moves: usize,
}

impl Listed {
    /// The person's mark and the computer, in a game between the two.
    pub fn person_and_opponent(&self) -> Option<(Mark, Player)> {
        match self.players? {
            [Player::Human, Player::Human] => None,
            [Player::Human, computer] => Some((Mark::X, computer)),
            [computer, Player::Human] => Some((Mark::O, computer)),
            _ => None,
        }
    }
}

#[derive(Resource, Default)]
pub struct Archive {
    /// The newest first. A file that cannot be read is listed with the cause.
    pub games: Vec<(PathBuf, Result<Listed, Phrase>)>,
    /// The person's results by board and opponent; the opponent's rank keeps the levels in order.
    pub results: BTreeMap<(Rules, usize), (Player, Standing)>,
}

impl Archive {
    pub(super) fn read(folder: &Path) -> Self {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries
            .map(|entry| entry.path())
            .filter(|path| RecordFormat::of_path(path).is_ok())
            .collect();
        paths.sort();
        let mut archive = Self::default();
        for path in paths.into_iter().rev() {
            let listed = Record::open(&path).map_err(|error| error.explain()).map(|records| {
                let game = records[0].game();
                let is_ours =
                    records[0].player(Mark::X).is_some_and(|name| name.parse::<Player>().is_ok());
                Listed {
                    title: records[0].title().filter(|_| !is_ours),
                    rules: game.rules(),
                    players: players_in(&records[0]),
                    outcome: game.position().outcome(),
                    moves: game.ply(),
                }
            });
            listed.iter().for_each(|listed| archive.count(listed));
            archive.games.push((path, listed));
        }
        archive
    }

    fn count(&mut self, listed: &Listed) {
        let Some(((mark, opponent), outcome)) = listed.person_and_opponent().zip(listed.outcome)
        else {
            return;
        };
        let Some((rank, named)) =
            Player::all().enumerate().find(|(_, player)| player.name() == opponent.name())
        else {
            return;
        };
        self.results
            .entry((listed.rules, rank))
            .or_insert((named, Standing::default()))
            .1
            .add(outcome, mark);
    }
}
