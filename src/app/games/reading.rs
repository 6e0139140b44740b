//! Turns a file or pasted text into a game for the table, or a choice of games. Runs in a job.

use std::path::{Path, PathBuf};

use std::sync::Arc;

use tictactree::{Catalogue, Collection, Control, Origin, Rules};

use crate::app::services::explain::Explain;
use crate::app::services::pasted::{self, PastedGames};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::storage::file_name;
use crate::app::table::keeping::forget_window_state;
use crate::app::table::{GameFile, Loaded, Source};

pub struct Opened {
    pub found: Found,
    /// What could not be read.
    pub warning: Option<Phrase>,
}

pub enum Found {
    One(Box<Loaded>),
    Several(Offer),
}

/// Where games were read from.
#[derive(Clone)]
enum Place {
    Clipboard,
    File(PathBuf),
    List(PathBuf),
}

/// The games of one file. A clone is cheap.
#[derive(Clone)]
pub struct Offer {
    games: Arc<Collection>,
    place: Place,
    pub catalogue: Arc<Catalogue>,
    /// How many of them are legal play.
    pub count: usize,
}

impl Offer {
    pub fn pick(&self, index: usize) -> Result<Opened, Phrase> {
        self.place.load(&self.games, index)
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.place {
            Place::Clipboard => None,
            Place::File(path) | Place::List(path) => Some(path),
        }
    }
}

impl Place {
    fn load(&self, games: &Collection, index: usize) -> Result<Opened, Phrase> {
        let mut game = games.game(index).map_err(|error| self.problem(error.explain()))?;
        let game_file = |path: &Path| GameFile::new(path.into(), Some(games.fingerprint(index)));
        let source = match self {
            Self::Clipboard => Source::Clipboard,
            Self::File(path) => Source::File(game_file(path)),
            Self::List(path) => Source::List(game_file(path)),
        };
        forget_window_state(&mut game);
        // Whatever a file says, only the list vouches that a game was played here.
        if !matches!(self, Self::List(_)) {
            game.set_origin(Origin::File);
        }
        let warning = games.is_lossy().then(|| phrase("opened-garbled"));
        Ok(Opened { found: Found::One(Box::new(Loaded { game, source })), warning })
    }

    fn problem(&self, cause: Phrase) -> Phrase {
        match self {
            Self::Clipboard => phrase("cannot-paste"),
            Self::File(path) | Self::List(path) => {
                phrase("cannot-open").with("file", file_name(path))
            }
        }
        .nest("cause", cause)
    }

    /// Loads the only game that is legal play, or offers them if there are several.
    fn survey(self, games: Collection, control: &Control) -> Result<Opened, Phrase> {
        if games.len() == 1 {
            return self.load(&games, 0);
        }
        let catalogue = Catalogue::new(&games, control);
        let legal = catalogue.search("", |_| true);
        let warning = catalogue.first_error().map(|error| {
            phrase("opened-without")
                .count("count", games.len() - legal.len())
                .nest("cause", error.explain())
        });
        let found = match legal[..] {
            // With no legal game at all, the first one's fault is the answer.
            [] | [_] => self.load(&games, legal.first().copied().unwrap_or(0))?.found,
            _ => Found::Several(Offer {
                games: games.into(),
                place: self,
                catalogue: catalogue.into(),
                count: legal.len(),
            }),
        };
        Ok(Opened { found, warning })
    }
}

pub fn read_file(
    path: PathBuf,
    list_folder: Option<PathBuf>,
    control: &Control,
) -> Result<Opened, Phrase> {
    let path = std::path::absolute(&path).unwrap_or(path);
    let real = |folder: &Path| folder.canonicalize().ok();
    let is_listed = list_folder
        .as_deref()
        .and_then(real)
        .is_some_and(|list| Some(list) == path.parent().and_then(real));
    let games = Collection::open(&path);
    let place = if is_listed { Place::List(path) } else { Place::File(path) };
    let games = games.map_err(|error| place.problem(error.explain()))?;
    place.survey(games, control)
}

pub fn read_pasted(text: &str, rules: Rules, control: &Control) -> Result<Opened, Phrase> {
    match pasted::read(text, rules).map_err(|cause| Place::Clipboard.problem(cause))? {
        PastedGames::File(games) => Place::Clipboard.survey(games, control),
        PastedGames::SetUp(game) => {
            let loaded = Loaded { game: *game, source: Source::Clipboard };
            Ok(Opened { found: Found::One(Box::new(loaded)), warning: None })
        }
    }
}
