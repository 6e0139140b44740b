//! Reads the list of games, and counts the person's results from it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tictactree::formats::Summary;
use tictactree::game::{Character, Origin, Player, Standing};
use tictactree::rules::Outcome;
use tictactree::{Mark, Match, Rules, Variant};

use super::reading::Offer;
use crate::app::services::explain::Explain;
use crate::app::services::jobs::{Job, Jobs, finish};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::screen::{Screen, StudyPage, Studying};
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, Folders, Reload, open_games};
use crate::app::session;
use crate::app::session::live::{can_go_on, is_conceded};
use crate::app::session::stored::listed_files;
use crate::app::theme::names;

pub fn plugin(app: &mut App) {
    app.init_resource::<Archive>().add_observer(notice_new_entry);
    let expire = |mut archive: ResMut<Archive>| archive.is_stale = true;
    app.add_systems(OnEnter(Screen::Games), expire).add_systems(OnEnter(StudyPage::Games), expire);
    app.add_systems(PreUpdate, expire.run_if(on_message::<Reload>));
    let is_shown = |studying: Studying| {
        *studying.screen.get() == Screen::Games || studying.page() == Some(StudyPage::Games)
    };
    app.add_systems(Update, refresh.run_if(is_shown).in_set(Stage::Follow));
}

pub struct Listed {
    pub title: Phrase,
    pub rules: Rules,
    /// The person's mark and the opponent, if the game counts towards the results.
    pub counted: Option<(Mark, Player)>,
    pub outcome: Option<Outcome>,
    /// The winner, if they gave a name.
    pub winner: Option<String>,
    pub can_go_on: bool,
    pub is_conceded: bool,
    pub moves: usize,
    /// For a game that was played here.
    summary: Option<Summary>,
}

impl Listed {
    fn of(game: &Match) -> Self {
        let lineup = game.lineup().filter(|_| game.origin() == Origin::Played);
        let counted = match lineup {
            Some([Player::Human, computer @ Player::Computer(_)]) => Some((Mark::X, computer)),
            Some([computer @ Player::Computer(_), Player::Human]) => Some((Mark::O, computer)),
            _ => None,
        };
        let outcome = game.result().map(|result| result.outcome);
        let is_from_the_start = game.start().marks().next().is_none() && !can_go_on(game);
        let title = match (game.origin(), names::heading(game)) {
            (Origin::Played, _) if outcome.is_some() && lineup.is_none() => phrase("mixed-players"),
            (Origin::Played, _) => names::pairing(game),
            (Origin::File, Some(title)) => title,
            (Origin::SetUp, None) if is_from_the_start => phrase("own-analysis"),
            (Origin::SetUp, Some(title)) if !is_from_the_start => {
                phrase("from-position").nest("title", title)
            }
            (Origin::SetUp, Some(title)) => phrase("copy-of").nest("title", title),
            (origin, _) => phrase(format!("origin-{origin}")),
        };
        Self {
            title,
            rules: game.rules(),
            counted,
            outcome,
            winner: game
                .result()
                .and_then(|it| names::person(game, it.winner()?))
                .map(String::from),
            can_go_on: can_go_on(game),
            is_conceded: is_conceded(game),
            moves: game.number_of(game.main_end()),
            summary: (game.origin() == Origin::Played).then(|| Summary::of(game)),
        }
    }
}

/// A file of the list, or why it cannot be read.
type Entry = (PathBuf, Result<Listed, Phrase>);

#[derive(Resource, Default)]
pub struct Archive {
    /// The newest first.
    pub games: Vec<Entry>,
    /// The person's results by board and opponent; the opponent's rank keeps the levels in order.
    pub results: BTreeMap<(Rules, usize), (Player, Standing)>,
    /// The games that were played here, once the list has been read.
    pub own: Option<Offer>,
    pub reading: Option<Job<Vec<Entry>>>,
    is_stale: bool,
}

impl Archive {
    fn of(games: Vec<Entry>) -> Self {
        let mut results = BTreeMap::new();
        for listed in games.iter().filter_map(|(_, listed)| listed.as_ref().ok()) {
            let Some(((mark, opponent), outcome)) = listed.counted.zip(listed.outcome) else {
                continue;
            };
            // A rating counts with its nearest character, and an algorithm without its depth limit.
            let named = match names::face(opponent) {
                Some(character) => {
                    Some((character as usize, Player::Computer(character.computer())))
                }
                None => (Character::ALL.len()..)
                    .zip(Player::all())
                    .find(|(_, it)| it.name() == opponent.name()),
            };
            if let Some((rank, named)) = named {
                let (_, standing) =
                    results.entry((listed.rules, rank)).or_insert((named, Standing::default()));
                standing.add(outcome, mark);
            }
        }
        let own = games.iter().filter_map(|(path, listed)| {
            Some((path.clone(), listed.as_ref().ok()?.summary.clone()?))
        });
        Self { own: Some(Offer::of_list(own.collect())), games, results, ..default() }
    }
}

fn read(folder: &Path) -> Vec<Entry> {
    let entry = |path: PathBuf| {
        let game = open_games(&path).and_then(|games| games.game(0));
        (path, game.map(|game| Listed::of(&game)).map_err(|error| error.explain()))
    };
    listed_files(folder).into_iter().map(entry).collect()
}

fn notice_new_entry(_: On<session::Listed>, mut archive: ResMut<Archive>) {
    archive.is_stale = true;
}

fn refresh(mut archive: ResMut<Archive>, folders: If<Res<Folders>>, disk: Res<Disk>, jobs: Jobs) {
    if std::mem::take(&mut archive.is_stale) {
        let folder = folders.games();
        let writes = disk.caught_up();
        archive.reading = Some(jobs.start(async move |_| {
            writes.await;
            read(&folder)
        }));
    }
    if let Some(Ok(games)) = finish(&mut archive.reading) {
        *archive = Archive::of(games);
    }
}
