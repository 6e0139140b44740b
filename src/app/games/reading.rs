//! Turns a file or pasted text into a game, or a choice of games. Runs in a job.

use std::path::{Path, PathBuf};

use std::sync::Arc;

use tictactree::book::Book;
use tictactree::formats::{
    Catalogue, Collection, Decoding, Fingerprint, Library, LibraryFormat, Link, LinkError, Passage,
    Summary,
};
use tictactree::game::Origin;
use tictactree::support::files::Store;
use tictactree::support::{Charset, decode_text};
use tictactree::{Control, Match, Rule, Rules};

use crate::app::platform::files::{self, Files};
use crate::app::services::explain::Explain;
use crate::app::services::pasted::{self, PastedGames};
use crate::app::services::phrase::{Phrase, phrase};
use crate::app::services::storage::{file_name, open_games};
use crate::app::session::book_file::{BookFile, cannot_open};
use crate::app::session::live::can_go_on;
use crate::app::session::{GameFile, Loaded, Source};

/// A larger file is more than a link and a few words.
const LINK_FILE_BYTES: usize = 4 * Link::MAX_LENGTH;
/// An SGF game with so many moves in its variations is an opening book.
const LEAST_BOOK: usize = 2000;

pub struct Opened {
    pub found: Found,
    /// What could not be read.
    pub warning: Option<Phrase>,
    /// Where the game is to be shown, if not at its end.
    pub passage: Option<Passage>,
}

pub enum Found {
    One(Box<Loaded>),
    Several(Offer),
    /// The game that was on the board, and the others of its file.
    Again(Box<Loaded>, Offer),
    /// A link to something other than a game, such as a student's task.
    Link(Link),
    Book(BookFile),
}

/// How a file is to be read.
#[derive(Clone, Default)]
pub struct ReadOptions {
    pub decoding: Decoding,
    pub rule: Option<Rule>,
    /// The game to show, as an earlier reading found it and as it has been edited since.
    pub game: Option<(Fingerprint, Match)>,
}

/// Where games were read from.
#[derive(Clone)]
enum Place {
    Clipboard,
    File(PathBuf),
    List(PathBuf),
}

/// Where the games on offer are.
#[derive(Clone)]
enum Stock {
    OneFile(Arc<Collection>, Place),
    /// The list's file of each.
    Listed(Arc<[PathBuf]>),
}

/// Games to pick from. A clone is cheap.
#[derive(Clone)]
pub struct Offer {
    stock: Stock,
    pub catalogue: Arc<Catalogue>,
    /// How many of them are legal play.
    pub count: usize,
    /// If only the games through one position are wanted: those, in the catalogue's order.
    pub passages: Option<Arc<[Passage]>>,
}

impl Offer {
    pub fn of_list(games: Vec<(PathBuf, Summary)>) -> Self {
        let (paths, summaries): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        Self {
            count: paths.len(),
            stock: Stock::Listed(paths.into()),
            catalogue: Arc::new(summaries.into_iter().collect()),
            passages: None,
        }
    }

    /// `passages` are in the catalogue's order.
    pub fn only(&self, passages: Vec<Passage>) -> Self {
        Self { count: passages.len(), passages: Some(passages.into()), ..self.clone() }
    }

    pub fn passage(&self, index: usize) -> Option<Passage> {
        let passages = self.passages.as_ref()?;
        Some(passages[passages.binary_search_by_key(&index, |passage| passage.game).ok()?])
    }

    /// The file of a game from the list.
    pub fn listed_path(&self, index: usize) -> Option<&Path> {
        if let Stock::Listed(paths) = &self.stock { Some(paths.get(index)?) } else { None }
    }

    pub fn pick(&self, index: usize) -> Result<Opened, Phrase> {
        let opened = match &self.stock {
            Stock::OneFile(games, place) => place.load(games, index),
            Stock::Listed(paths) => {
                let place = Place::List(paths[index].clone());
                let games =
                    open_games(&paths[index]).map_err(|error| place.problem(error.explain()))?;
                place.load(&games, 0)
            }
        };
        Ok(Opened { passage: self.passage(index), ..opened? })
    }

    /// The charset of the file, if that may be the wrong one.
    pub fn charset(&self) -> Option<Charset> {
        match &self.stock {
            Stock::OneFile(games, Place::File(_) | Place::List(_)) => games.fingerprint(0).charset,
            _ => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.stock {
            Stock::OneFile(_, Place::File(path) | Place::List(path)) => Some(path),
            _ => None,
        }
    }
}

impl Place {
    fn load(&self, games: &Collection, index: usize) -> Result<Opened, Phrase> {
        let mut game = games.game(index).map_err(|error| self.problem(error.explain()))?;
        let game_file = |path: &Path| GameFile::new(path.into(), Some(games.fingerprint(index)));
        let source = match self {
            Self::Clipboard => Source::Copy,
            Self::File(path) => Source::File(game_file(path)),
            Self::List(path) => Source::List(game_file(path)),
        };
        // Whatever a file says, only the list vouches that a game was played here.
        if !matches!(self, Self::List(_)) {
            game.set_origin(Origin::File);
        }
        if !(matches!(self, Self::List(_)) && can_go_on(&game)) {
            game.go_to(game.main_end());
        }
        let warning = games.is_lossy().then(|| phrase("opened-garbled"));
        Ok(Opened { found: Found::One(Box::new(Loaded { game, source })), warning, passage: None })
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
                stock: Stock::OneFile(games.into(), self),
                passages: None,
                catalogue: catalogue.into(),
                count: legal.len(),
            }),
        };
        Ok(Opened { found, warning, passage: None })
    }
}

pub fn read_file(
    path: PathBuf,
    ReadOptions { decoding, rule, game }: ReadOptions,
    list_folder: Option<PathBuf>,
    control: &Control,
) -> Result<Opened, Phrase> {
    let path = files::absolute(&path);
    let is_listed = list_folder.is_some_and(|list| files::is_in(&list, &path));
    let earlier = game.and_then(|(game, edited)| {
        let games =
            Collection::open_in(&Files, &path, Decoding { charset: game.charset, ..decoding })
                .ok()?;
        let index = games.find(game)?;
        Some((index, rule.into_iter().fold(games, Collection::with_rule).game(index).ok()?, edited))
    });
    let text =
        Files.read(&path, LINK_FILE_BYTES).map(|bytes| decode_text(&bytes)).unwrap_or_default();
    // A game's comment may hold a link too.
    if let Some(Ok(link)) = Link::find(&text).filter(|_| !text.contains("(;"))
        && matches!(link.game(), Err(LinkError::NoGame))
    {
        return Ok(Opened { found: Found::Link(link), warning: None, passage: None });
    }
    let library =
        Library::open_if_one(&Files, &path, decoding).map_err(|it| cannot_open(&path, &it))?;
    let is_book = |it: &Library| {
        let is_large = it.format() == Some(LibraryFormat::RenLib) || it.moves() >= LEAST_BOOK;
        let is_analysed = Files.is_file(&Book::verdicts_path(&files::lasting_place(&path)));
        !is_listed && earlier.is_none() && (is_analysed || (is_large && it.has_branches()))
    };
    if let Some(library) = library.filter(is_book) {
        return Ok(Opened {
            found: Found::Book(BookFile::new(library, path, rule)?),
            warning: None,
            passage: None,
        });
    }
    let games = Collection::open_in(&Files, &path, decoding);
    let place = if is_listed { Place::List(path) } else { Place::File(path) };
    let games = games.map_err(|error| place.problem(error.explain()))?;
    let mut opened = place.survey(rule.into_iter().fold(games, Collection::with_rule), control)?;
    if let (Found::Several(offer), Some(&(index, ..))) = (&opened.found, earlier.as_ref())
        && offer.catalogue.summary(index).is_some()
        && let Found::One(loaded) = offer.pick(index)?.found
    {
        opened.found = Found::Again(loaded, offer.clone());
    }
    if let (Found::One(loaded) | Found::Again(loaded, _), Some((_, misread, edited))) =
        (&mut opened.found, earlier)
        && let Some(corrected) = edited.with_text_corrected(&misread, &loaded.game)
    {
        loaded.game = corrected;
    }
    Ok(opened)
}

pub fn read_pasted(text: &str, rules: Rules, control: &Control) -> Result<Opened, Phrase> {
    match pasted::read(text, rules).map_err(|cause| Place::Clipboard.problem(cause))? {
        PastedGames::File(games) => Place::Clipboard.survey(games, control),
        PastedGames::SetUp(game) => {
            let loaded = Loaded { game: *game, source: Source::Copy };
            Ok(Opened { found: Found::One(Box::new(loaded)), warning: None, passage: None })
        }
    }
}
