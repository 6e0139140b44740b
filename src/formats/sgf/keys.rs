//! The names of properties. Those that begin with K are ours, and `docs/reference/files.md` lists them.

/// The names of those who had X and O.
pub const NAMES: [&str; 2] = ["PB", "PW"];
/// Comments, labels and other marks on a position.
pub const NOTES: [&str; 8] = ["C", "GC", "N", "LB", "TR", "SQ", "CR", "MA"];

pub const VERSION: &str = "KV";
pub const LINE_LENGTH: &str = "KR";
pub const EXACT: &str = "KX";
/// What the set-up needs beyond its marks, as after the `@` of a position's text.
pub const SUFFIX: &str = "KA";
pub const ORIGIN: &str = "KG";
/// Who sits in the seats that hold X and O at the start.
pub const SEATS: &str = "KP";
/// Why the game ended, where `RE` has no way to say it.
pub const ENDING: &str = "KD";
/// How many moves were a given opening, where the thinking times do not show it.
pub const GIVEN: &str = "KN";
/// On the last node of the cursor's line: how many moves precede the cursor.
pub const CURSOR: &str = "KC";
/// Who makes this mark's moves from this one on. Empty for nobody here.
pub const MAKER: &str = "KM";
/// The rule by which the game begins.
pub const OPENING: &str = "KB";
/// The rule is only what we assumed when the game was first read.
pub const ASSUMED: &str = "KQ";
/// An opening's choice or offer, in a node of its own.
pub const CHOICE: &str = "KH";
/// Those nodes, folded into the one before them.
pub const CHOICES: &str = "KL";
/// The review's verdict on a move.
pub const GRADE: &str = "KJ";
/// In a book: what our analysis has found about the position.
pub const VERDICT: &str = "KY";
/// From RenLib: the flags that SGF has no property for, as a hexadecimal number.
pub const RENLIB_FLAGS: &str = "KZ";

/// From psq: a move's thinking time in milliseconds.
pub const TIME: &str = "KT";
/// From psq: the header's fields after the size.
pub const HEADER: &str = "KI";
/// From psq: the lines after the moves.
pub const FOOTER: &str = "KF";

/// Moves that were taken back, as the first release stored them.
pub const UNDONE: &str = "KU";
/// The true main line, in a game that the first release stored while it was on another.
pub const OLD_MAIN_LINE: &str = "KO";
/// That line's result.
pub const OLD_RESULT: &str = "KE";
/// The window's own state.
pub const WINDOW_STATE: &str = "KS";
/// The rest of that, as JSON.
pub const WINDOW_FIELDS: &str = "KW";

/// Those that speak of one game, and so have no place in a book.
pub const OF_A_GAME: [&str; 23] = [
    VERSION,
    LINE_LENGTH,
    EXACT,
    SUFFIX,
    ORIGIN,
    SEATS,
    ENDING,
    GIVEN,
    CURSOR,
    MAKER,
    OPENING,
    ASSUMED,
    CHOICE,
    CHOICES,
    GRADE,
    TIME,
    HEADER,
    FOOTER,
    UNDONE,
    OLD_MAIN_LINE,
    OLD_RESULT,
    WINDOW_STATE,
    WINDOW_FIELDS,
];
