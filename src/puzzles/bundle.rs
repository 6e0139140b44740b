//! The puzzles that come with the game, which `scripts/puzzles` generates.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::id::PuzzleId;
use super::model::Puzzle;
use super::theme::Theme;

/// Small boards, Gravity and Gomoku, in the order in which the daily puzzle visits them.
const FILES: [&str; 3] = [
    include_str!("../../assets/puzzles/small.txt"),
    include_str!("../../assets/puzzles/gravity.txt"),
    include_str!("../../assets/puzzles/gomoku.txt"),
];
/// Renju, Standard, and those that fill the themes up. They are never the daily puzzle.
const MORE: &str = include_str!("../../assets/puzzles/more.txt");
const DAILY_RATINGS: RangeInclusive<u16> = 800..=1400;

struct Bundle {
    puzzles: Vec<Puzzle>,
    themes: HashMap<PuzzleId, Vec<Theme>>,
    /// For each file, the places of its daily puzzles in their order.
    daily: [Vec<usize>; FILES.len()],
}

static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| {
    let (mut puzzles, mut themes) = (Vec::<Puzzle>::new(), HashMap::new());
    let mut read = |line: &str| {
        let puzzle: Puzzle = line.parse().expect("a test reads every line");
        let names =
            line.split_once('#').into_iter().flat_map(|(_, names)| names.split_whitespace());
        themes.insert(puzzle.id, names.filter_map(|name| name.parse().ok()).collect());
        puzzle
    };
    let daily = FILES.map(|file| {
        let first = puzzles.len();
        puzzles.extend(file.lines().map(&mut read));
        let is_middling = |&place: &usize| DAILY_RATINGS.contains(&puzzles[place].rating);
        let mut places: Vec<usize> = (first..puzzles.len()).filter(is_middling).collect();
        // An id is a hash, so this shuffles them.
        places.sort_unstable_by_key(|&place| puzzles[place].id);
        places
    });
    puzzles.extend(MORE.lines().map(read));
    Bundle { puzzles, themes, daily }
});

impl PuzzleId {
    /// The themes of the bundled puzzle with this id, which take no search.
    pub fn bundled_themes(self) -> &'static [Theme] {
        BUNDLE.themes.get(&self).map_or(&[], Vec::as_slice)
    }
}

impl Puzzle {
    /// The puzzles that come with the game: small boards, Gravity, Gomoku, Renju and Standard.
    pub fn bundled() -> &'static [Self] {
        &BUNDLE.puzzles
    }

    /// The bundled puzzle of a day, which is of middling difficulty. The three kinds of board take
    /// turns, and no puzzle returns within a year.
    pub fn daily(days_since_1970: i64) -> &'static Self {
        let kinds = FILES.len() as i64;
        let places = &BUNDLE.daily[days_since_1970.rem_euclid(kinds) as usize];
        let round = days_since_1970.div_euclid(kinds).rem_euclid(places.len() as i64);
        &BUNDLE.puzzles[places[round as usize]]
    }
}
