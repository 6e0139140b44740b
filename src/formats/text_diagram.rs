//! Reads a board as books, forums and other programs print it.

use crate::rules::{Cell, GameState, Mark, PositionError, Rule, Rules, Variant};

/// A diagram is a page at most. Longer text is something else.
const MAX_BYTES: usize = 16 << 10;
const MIN_SIDE: usize = 3;
const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
const BARS: [char; 3] = ['|', '│', '║'];

/// A board that is drawn in text, with or without coordinates.
///
/// ```
/// use tictactree::formats::TextDiagram;
/// use tictactree::Rules;
///
/// let diagram = TextDiagram::find(" X | O |  \n---+---+---\n   | X |  \n---+---+---\n   |   |  ").unwrap()?;
/// assert_eq!(diagram.state(diagram.rules(Rules::GOMOKU)?, None)?.to_string(), "xo./.x./...");
/// # Ok::<(), tictactree::rules::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextDiagram {
    marks: Vec<(Cell, Mark)>,
    /// The columns and rows up to the last that is shown.
    reach: (usize, usize),
    /// Its coordinates do not begin at a1.
    is_cropped: bool,
    has_row_numbers: bool,
    caption: Caption,
}

/// What the words around a diagram say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Caption {
    board: Option<String>,
    rule: Option<Rule>,
    turn: Option<Mark>,
    suffix: Option<String>,
}

impl Caption {
    fn read(&mut self, line: &str) {
        let line = line.to_lowercase();
        let (line, suffix) =
            line.split_once('@').map_or((line.as_str(), None), |(line, it)| (line, Some(it)));
        let words = line.split(|it: char| !it.is_alphanumeric() && it != '-');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let board = words.iter().find(|word| word.parse::<Rules>().is_ok());
        self.board = self.board.take().or(board.map(|&word| word.into()));
        self.rule = self.rule.or(words.iter().find_map(|&word| match word {
            "рэндзю" | "рендзю" => Some(Rule::Renju),
            "каро" => Some(Rule::Caro),
            _ => word.parse().ok(),
        }));
        if matches!(self.rule, Some(Rule::Vanishing | Rule::Ultimate)) {
            self.suffix = self.suffix.take().or(suffix.map(|suffix| suffix.trim().into()));
        }
        let side = |word: &str| match word {
            "x" | "black" | "чёрных" | "черных" | "крестиков" => Some(Mark::X),
            "o" | "white" | "белых" | "ноликов" => Some(Mark::O),
            _ => None,
        };
        let turn = (0..words.len()).find_map(|index| match words[index..] {
            [word, "to", "move" | "play" | "win", ..]
            | [word, "moves" | "plays", ..]
            | ["ход", word, ..] => side(word),
            _ => None,
        });
        self.turn = self.turn.or(turn);
    }
}

/// `Some(None)` is a free cell.
fn content(symbol: char) -> Option<Option<Mark>> {
    Some(match symbol {
        'x' | 'X' | '×' | '✕' | 'х' | 'Х' | '●' | '⚫' | '❌' | '@' | '#' | 'b' | 'B' => {
            Some(Mark::X)
        }
        'o' | 'O' | '0' | 'о' | 'О' | '○' | '◯' | '⚪' | '⭕' | 'w' | 'W' => Some(Mark::O),
        '.' | '-' | '_' | '·' | '•' | '・' | '+' | ',' | '*' | '⬜' | '➕' => None,
        '┼' | '├' | '┤' | '┬' | '┴' | '┌' | '┐' | '└' | '┘' | '╋' | '┠' | '┨' | '┯' | '┷' | '┏'
        | '┓' | '┗' | '┛' => None,
        _ => return None,
    })
}

struct Row {
    number: Option<usize>,
    cells: Vec<Option<Mark>>,
    has_bars: bool,
}

/// Splits a number off the front. Since 0 can be a mark, none begins with it.
fn leading_number(text: &str) -> (Option<usize>, &str) {
    let rest = text.trim_start_matches(DIGITS);
    match text[..text.len() - rest.len()].parse() {
        Ok(number) if !text.starts_with('0') => {
            (Some(number), rest.strip_prefix(':').unwrap_or(rest))
        }
        _ => (None, text),
    }
}

impl Row {
    /// The first symbol that no cell is written with, if there is one.
    fn read(line: &str) -> Result<Self, char> {
        let (before, rest) = leading_number(line.trim_start());
        let (front, last_word) = rest.split_at(rest.trim_end().trim_end_matches(DIGITS).len());
        let after = leading_number(last_word).0;
        let rest = if after.is_some() { front } else { rest };
        let number = before.or(after);
        let is_filler =
            |it: &char| it.is_whitespace() || "()[]<>─\u{fe0f}\u{feff}\u{200b}".contains(*it);
        let rest: String = rest.replace('…', "...").chars().filter(|it| !is_filler(it)).collect();
        let cells = |field: &str| field.chars().map(|it| content(it).ok_or(it)).collect();
        let mut fields: Vec<Vec<_>> = rest.split(BARS).map(cells).collect::<Result<_, _>>()?;
        let has_bars = fields.len() > 1;
        // With a line after each cell, a blank is a free cell, unless it lies outside the frame.
        let is_ruled = has_bars && fields.iter().all(|field| field.len() <= 1);
        let is_framed = fields[0].is_empty() && fields[fields.len() - 1].is_empty();
        if is_ruled && is_framed && fields.len() > MIN_SIDE + 1 {
            fields.pop();
            fields.remove(0);
        }
        let cells = if is_ruled {
            fields.iter().map(|field| field.first().copied().flatten()).collect()
        } else {
            fields.concat()
        };
        Ok(Self { number, cells, has_bars })
    }
}

/// The first column, if the line is consecutive letters. Go's boards skip the letter i.
fn first_column(line: &str) -> Option<usize> {
    let letters: Vec<u8> =
        line.to_lowercase().replace(BARS, "").split_whitespace().flat_map(str::bytes).collect();
    let follows = |pair: &[u8]| pair[1] == pair[0] + 1 || pair == b"hj";
    let is_header = letters.len() >= MIN_SIDE
        && letters.iter().all(u8::is_ascii_lowercase)
        && letters.windows(2).all(follows);
    is_header.then(|| usize::from(letters[0] - b'a'))
}

/// Columns that are numbered, as in `1 2 3`.
fn is_numbers(line: &str) -> bool {
    let is_allowed = |it: char| it.is_ascii_digit() || it.is_whitespace() || BARS.contains(&it);
    line.contains(&DIGITS[1..]) && line.chars().all(is_allowed)
}

/// Whether the line is mostly cells, so that passing over it as a caption would lose a row.
fn is_mistyped_row(line: &str) -> bool {
    let symbols = line.trim_matches(|it: char| it.is_ascii_digit() || it.is_whitespace()).chars();
    let (cells, others): (Vec<char>, Vec<char>) = symbols
        .filter(|it| !it.is_whitespace() && !BARS.contains(it))
        .partition(|&it| content(it).is_some());
    cells.len() > others.len()
}

fn is_border(line: &str) -> bool {
    line.contains(['-', '─', '=', '═'])
        && line.chars().all(|it| it.is_whitespace() || "-─=═+|:┼├┤┬┴┌┐└┘╔╗╚╝".contains(it))
}

impl TextDiagram {
    /// A diagram of `state`, under a line that gives the board, the rule and the side to move.
    pub fn write(state: &GameState) -> String {
        let (rules, text) = (state.rules(), state.to_string());
        let (rows, suffix) = text.split_at(text.find('@').unwrap_or(text.len()));
        let caption = format!("{rules} {}, {} to move {suffix}", rules.rule(), state.turn());
        format!("{}\n{}", caption.trim_end(), rows.trim_end().replace('/', "\n"))
    }

    /// `None` if `text` holds no diagram of at least three rows, each on its own line.
    ///
    /// # Errors
    /// The diagram has rows of different lengths, a symbol that means nothing, or too many cells.
    pub fn find(text: &str) -> Option<Result<Self, PositionError>> {
        let lines = text.split(['\n', '\r']).filter(|_| text.len() <= MAX_BYTES);
        // Quotes in mail, and the diagrams of Go's wikis.
        let lines = lines
            .map(|line| line.trim_start_matches(['>', '$', '\u{feff}']))
            .filter(|line| !line.trim().is_empty());
        let mut caption = Caption::default();
        let mut left = 0;
        let mut rows: Vec<(Row, &str)> = Vec::new();
        // The first row with a symbol that means nothing.
        let mut stray = None;
        // A quoted title is never a row, and counts only for what the other lines do not say.
        let is_quoted = |line: &&str| line.trim().starts_with('“') && line.trim().ends_with('”');
        let (titles, lines): (Vec<&str>, Vec<&str>) = lines.partition(is_quoted);
        for line in lines.into_iter().filter(|line| !is_numbers(line)) {
            match (first_column(line), Row::read(line)) {
                (Some(column), _) => left = column,
                (None, Ok(row)) if row.cells.len() > 1 => rows.push((row, line)),
                (None, Ok(_)) => {}
                (None, Err(_)) if is_border(line) => {}
                (None, Err(symbol)) => {
                    caption.read(line);
                    stray = stray.or(is_mistyped_row(line).then_some((rows.len() + 1, symbol)));
                }
            }
        }
        titles.into_iter().for_each(|title| caption.read(title));
        // Dashes are free cells, unless the other rows show that they are the grid.
        let is_framed = rows
            .iter()
            .any(|(row, line)| row.number.is_some() || (row.has_bars && !is_border(line)));
        let width = rows.iter().find(|(_, line)| !is_border(line)).map(|(row, _)| row.cells.len());
        rows.retain(|(row, line)| match is_framed {
            _ if row.number.is_some() || !is_border(line) => true,
            true => row.has_bars && !line.contains(['+', ':']) && !line.contains("--"),
            false => width.is_none_or(|width| width == row.cells.len()),
        });
        let rows: Vec<Row> = rows.into_iter().map(|(row, _)| row).collect();
        if rows.len() + usize::from(stray.is_some()) < MIN_SIDE {
            return None;
        }
        Some(match stray {
            Some((row, symbol)) => Err(PositionError::Symbol { row, symbol }),
            None => Self::of_rows(&rows, left, caption),
        })
    }

    fn of_rows(rows: &[Row], left: usize, caption: Caption) -> Result<Self, PositionError> {
        let expected = rows[0].cells.len();
        if let Some((row, odd)) = (1..).zip(rows).find(|(_, row)| row.cells.len() != expected) {
            return Err(PositionError::Ragged { row, found: odd.cells.len(), expected });
        }
        // Rows that are numbered downwards stay as they are drawn.
        let numbers: Vec<usize> = rows.iter().filter_map(|row| row.number).collect();
        let counts_upwards = numbers.first() > numbers.last();
        if let Some(pair) = numbers.windows(2).find(|pair| pair[0].abs_diff(pair[1]) != 1) {
            return Err(PositionError::RowNumbers { before: pair[0], after: pair[1] });
        }
        let bottom =
            rows[rows.len() - 1].number.filter(|_| counts_upwards).map_or(0, |number| number - 1);
        let reach = (left + expected, bottom.saturating_add(rows.len()));
        Rules::sized(reach.0, reach.1, Rule::Freestyle)?;
        let placed = rows.iter().rev().zip(bottom..).flat_map(|(row, height)| {
            let cells = row.cells.iter().zip(left..);
            cells.filter_map(move |(&mark, column)| Some((Cell::at(column, height), mark?)))
        });
        let (is_cropped, has_row_numbers) = (left + bottom > 0, !numbers.is_empty());
        Ok(Self { marks: placed.collect(), reach, is_cropped, has_row_numbers, caption })
    }

    /// The marks, whether or not a game can lead to them.
    pub fn marks(&self) -> &[(Cell, Mark)] {
        &self.marks
    }

    /// The side to move, if the text says "Black to move" or the like.
    pub fn turn(&self) -> Option<Mark> {
        self.caption.turn
    }

    /// Whether the text names the rule.
    pub fn names_rule(&self) -> bool {
        self.caption.rule.is_some()
    }

    /// The board and the rule that the text names. Where it is silent, they are those of `usual` if
    /// the diagram fits that board. A cropped diagram otherwise lies on 15×15, or on 20×20.
    ///
    /// # Errors
    /// The diagram does not fit the board that it names, or the rule needs another board.
    pub fn rules(&self, usual: Rules) -> Result<Rules, PositionError> {
        let (width, height) = self.reach;
        let holds = |rules: &Rules| width <= rules.width() && height <= rules.height();
        let is_same_size = |rules: &Rules| (rules.width(), rules.height()) == self.reach;
        let fits = |rules: &Rules| is_same_size(rules) || (self.is_cropped && holds(rules));
        let rule = self.caption.rule;
        let rules = match &self.caption.board {
            Some(board) => {
                let own = Rules::parse(board, rule.unwrap_or(Rule::Freestyle))?;
                if rule.is_none() && own.with_rule(usual.rule()) == Ok(usual) { usual } else { own }
            }
            None if fits(&usual) && rule.is_none_or(|rule| usual.with_rule(rule).is_ok()) => {
                usual.with_rule(rule.unwrap_or(usual.rule()))?
            }
            None => {
                let is_enough = |&side: &usize| self.is_cropped && side >= width.max(height);
                let side = [15, 20, Rules::MAX_SIDE].into_iter().find(is_enough);
                let (width, height) = side.map_or(self.reach, |side| (side, side));
                Rules::sized(width, height, rule.unwrap_or(Rule::Freestyle))?
            }
        };
        // Only coordinates can say where on a larger board the diagram lies.
        let has_place = |rules: &Rules| fits(rules) || (self.has_row_numbers && holds(rules));
        Some(rules).filter(has_place).ok_or(PositionError::Size { width, height, rules })
    }

    /// The position under `rules`. Without `turn`, the text or else the counts give the side to move.
    ///
    /// # Errors
    /// The marks are not possible under `rules`, or nothing gives the side to move.
    pub fn state(&self, rules: Rules, turn: Option<Mark>) -> Result<GameState, PositionError> {
        let suffix = self.caption.suffix.as_deref();
        GameState::with_suffix(rules, self.marks.clone(), turn.or(self.turn()), suffix)
    }
}
