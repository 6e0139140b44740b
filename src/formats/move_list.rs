//! Moves as people write and share them: cells, columns, pairs of numbers, or links.

use super::error::{Fault, RecordError, excerpt};
use super::foreign_link;
use super::transcript::{Transcript, score};
use crate::game::Match;
use crate::rules::{GameState, Move, NotationError, Rule, Rules, Variant};
use crate::support::text::filled_lines;

/// The board of Gomocup's other freestyle league, for pairs that leave 15×15.
const LARGE_SIDE: usize = 20;
/// A word this short with a letter and a digit is taken for a mistyped cell, not for prose.
const LONGEST_TYPO: usize = 4;
/// A line that begins with one of these heads a game.
const HEADINGS: [&str; 4] = ["game", "round", "партия", "тур"];
/// What scripts and spreadsheets write in place of a number.
const NOT_NUMBERS: [&str; 8] =
    ["nan", "inf", "null", "none", "undefined", "#n/a", "#ref!", "#value!"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    /// Such as `h8`.
    Cells,
    /// Gravity's. A solver's score may follow those of a line.
    Columns { has_scores: bool },
    /// `x,y` from the top left as in the protocol, or from the centre as in Gomocup's openings.
    Pairs { board: Rules, origin: usize },
    /// To other sites.
    Links,
}

impl Match {
    /// The moves up to the cursor, under a line that names the board and the rule. `None` if that
    /// would be another game, since this one was set up, was begun by O or has an opening rule.
    pub fn move_list(&self) -> Option<String> {
        let rules = self.rules();
        let moves: Vec<_> = self.turns_to(self.cursor()).map(|turn| turn.played).collect();
        let is_plain = *self.start() == GameState::new(rules)
            && self.opening_rule().is_none()
            && moves.iter().all(|played| played.is_numbered())
            && moves.iter().any(|played| played.cell().is_some());
        let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
        is_plain.then(|| format!("{rules} {}\n{}", rules.rule(), moves.join(" ")))
    }
}

pub fn read(text: &str) -> Result<Vec<Transcript>, RecordError> {
    let has_small_cells = words(text).any(|it| !it.contains(char::is_uppercase) && has_moves(it));
    let is_prose = move |line: &str| caption(line).is_some() || is_prose(line, has_small_cells);
    // Skips ruled lines, code fences, and a spreadsheet's empty rows and `x,y` heading.
    let lines = filled_lines(text).filter(|&(_, line)| {
        line.contains(|it: char| it == '*' || (it.is_alphanumeric() && !"xyXY".contains(it)))
    });
    // A label, as in `Game 1: h8 i9`, counts as a line of its own.
    let lines = lines.flat_map(|(number, line)| {
        let labelled = line.split_once(':').filter(|(it, rest)| is_prose(it) && has_moves(rest));
        let (label, rest) = labelled.map_or((None, line), |(it, rest)| (Some(it), rest.trim()));
        label.into_iter().chain([rest]).map(move |part| (number, part))
    });
    let data = lines.clone().map(|(_, line)| line).filter(|line| !is_prose(line));
    let (notation, is_game_per_line) = Notation::of(data).ok_or(RecordError::UnknownFormat)?;
    let is_pairs = matches!(notation, Notation::Pairs { .. });

    let mut games = Vec::new();
    let mut current: Option<Reader> = None;
    let (mut prose, mut named, mut follows_gap, mut previous) = (Vec::new(), None, false, 0);
    for (number, line) in lines {
        follows_gap |= prose.is_empty() && number > std::mem::replace(&mut previous, number) + 1;
        if is_prose(line) && !(is_pairs && is_damaged_pair(line)) {
            match caption(line) {
                Some(rules) => named = Some(rules.map_err(|fault| fault.at(number))?),
                None => prose.push(line),
            }
            continue;
        }
        let is_over =
            |reader: &mut Reader| is_game_per_line || reader.ends_before(&prose, follows_gap, line);
        current.take_if(is_over).map(|done| done.finish(&mut games)).transpose()?;
        let reader = current.get_or_insert_with(|| Reader::new(notation, named, &prose, number));
        reader.prose.append(&mut prose);
        reader.read(notation, line, number)?;
        if is_pairs && is_game_per_line {
            reader.game.given = reader.game.moves.len();
        }
        (follows_gap, previous) = (false, number);
    }
    let mut last = current.ok_or(RecordError::UnknownFormat)?;
    last.prose.append(&mut prose);
    last.finish(&mut games)?;
    let has_play = |game: &Transcript| {
        game.fault.is_some() || game.moves.iter().any(|played| played.cell().is_some())
    };
    if games.iter().any(has_play) { Ok(games) } else { Err(RecordError::UnknownFormat) }
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|symbol: char| symbol.is_whitespace() || ",;|\"“”".contains(symbol))
        .filter(|word| !word.is_empty())
}

fn has_moves(text: &str) -> bool {
    Move::parse_list(text).is_ok_and(|moves| !moves.is_empty())
}

/// The rules in a line that names a rule, perhaps a board, and nothing else.
fn caption(line: &str) -> Option<Result<Rules, Fault>> {
    let (board, rule) = match words(line).take(3).collect::<Vec<_>>()[..] {
        [rule] => (None, rule),
        [board, rule] | [rule, board] if board.parse::<Rules>().is_ok() => (Some(board), rule),
        _ => return None,
    };
    let rule: Rule = rule.parse().ok()?;
    let usual = if rule.is_in_a_row() { Rules::GOMOKU } else { Rules::usual(rule) };
    Some(board.map_or(usual.with_rule(rule), |it| Rules::parse(it, rule)).map_err(Fault::from))
}

/// A title or a remark: it has a real word, and nothing that could be meant as a move. After its
/// first word it may name a class or a group, even `B2` if the moves are in small letters.
fn is_prose(line: &str, has_small_cells: bool) -> bool {
    let is_word = |word: &str| {
        let letters = word.chars().filter(|it| it.is_alphabetic()).count();
        (letters > 2 || (letters > 0 && !word.is_ascii())) && !has_moves(word)
    };
    let is_title = words(line).next().is_some_and(is_word);
    let is_move = |word: &str| match has_moves(word) {
        true => !(is_title && has_small_cells && word.contains(char::is_uppercase)),
        false => {
            !is_title
                && word.starts_with(char::is_alphabetic)
                && word.contains(|it: char| it.is_ascii_digit())
                && word.chars().count() <= LONGEST_TYPO
        }
    };
    foreign_link::find(line).is_none()
        && words(line).any(is_word)
        && !words(line).any(is_move)
        && !begins_with_cells(line)
}

/// Such as `h8i9jj10`, whatever follows them.
fn begins_with_cells(line: &str) -> bool {
    has_moves(&line.split_inclusive(|it: char| it.is_ascii_digit()).take(2).collect::<String>())
}

fn pairs(line: &str) -> Option<Vec<[i8; 2]>> {
    let numbers: Vec<i8> =
        words(line).map(|word| word.replace('−', "-").parse().ok()).collect::<Option<_>>()?;
    let (pairs, rest) = numbers.as_chunks();
    (rest.is_empty() && !pairs.is_empty()).then(|| pairs.to_vec())
}

/// Such as `NaN,7`, which must not pass for a remark, since a move would drop out of the game.
fn is_damaged_pair(line: &str) -> bool {
    let is_number =
        |word: &str| word.trim_matches([' ', '"']).replace('−', "-").parse::<i8>().is_ok();
    let is_one_of = |list: &[&str], word: &str| list.contains(&word.to_lowercase().as_str());
    let (numbers, others): (Vec<_>, Vec<_>) = words(line).partition(|word| is_number(word));
    let is_row = line.split([',', ';', '\t', '|']).any(is_number) && others.len() <= numbers.len();
    others.first().is_some_and(|first| !is_one_of(&HEADINGS, first))
        && (is_row || others.iter().all(|word| is_one_of(&NOT_NUMBERS, word)))
}

impl Notation {
    /// The notation of `lines`, and whether each of them is a game of its own.
    fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<(Self, bool)> {
        let first = lines.clone().next()?;
        let is_alone = lines.clone().nth(1).is_none();
        let is_columns = |text: &str| {
            let is_allowed = |it: char| it.is_whitespace() || "1234567,.-".contains(it);
            text.starts_with(char::is_numeric)
                && text.chars().all(is_allowed)
                && !text.contains(" -")
        };
        let row = lines.clone().find(|line| !is_damaged_pair(line)).unwrap_or(first);
        let is_pairs = pairs(row).is_some_and(|pairs| {
            let is_small =
                pairs.as_flattened().iter().all(|it| it.unsigned_abs() < LARGE_SIDE as u8);
            let is_listed = row.contains([',', ';', '\t']) || (pairs.len() == 1 && !is_alone);
            row.contains(',') || (is_small && (is_listed || !is_columns(row)))
        });
        let is_scored = |line: &str| {
            line.split_once(' ')
                .is_some_and(|(it, score)| is_columns(it) && score.parse::<i8>().is_ok())
        };
        let has_scores = lines.clone().all(is_scored) && !lines.clone().all(is_columns);
        Some(match foreign_link::find(first) {
            Some(_) => (Self::Links, true),
            None if is_pairs => Self::of_pairs(lines),
            None if has_scores || is_columns(first) => {
                (Self::Columns { has_scores }, first.len() > 1 && !first.contains('.'))
            }
            None => (Self::Cells, false),
        })
    }

    /// Gomocup writes an opening as `0,0, 1,-1`. The protocol has no comma between cells, and no minus.
    fn of_pairs<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> (Self, bool) {
        let numbers = || lines.clone().filter_map(pairs).flatten().flatten();
        let has_minus = numbers().any(|number| number < 0);
        let is_spaced = |line: &str| line.split_whitespace().all(|it| it.matches(',').count() == 1);
        let is_opening =
            |line| pairs(line).is_some_and(|it| it.len() > 1 && (has_minus || !is_spaced(line)));
        let is_game_per_line = lines.clone().any(is_opening);
        let is_centred = is_game_per_line || has_minus || numbers().all(|number| number == 0);
        let usual = Rules::GOMOKU.width();
        let reach = if is_centred { usual / 2 } else { usual - 1 };
        let is_large = numbers().any(|number| usize::from(number.unsigned_abs()) > reach);
        let side = if is_large { LARGE_SIDE } else { usual };
        let board = Rules::new(side, side, Rules::GOMOKU.k()).unwrap_or(Rules::GOMOKU);
        (Self::Pairs { board, origin: if is_centred { side / 2 } else { 0 } }, is_game_per_line)
    }
}

struct Reader<'a> {
    game: Transcript,
    title: Option<&'a str>,
    prose: Vec<&'a str>,
    has_result: bool,
    /// Spreadsheets number the rows without a dot.
    next_row: usize,
}

impl<'a> Reader<'a> {
    fn new(notation: Notation, named: Option<Rules>, prose: &[&'a str], line: usize) -> Self {
        let (board, rule) = match (notation, named) {
            (Notation::Columns { .. }, _) => {
                let named = named.filter(|rules| rules.rule() == Rule::Gravity);
                (named.unwrap_or(Rules::GRAVITY), Some(Rule::Gravity))
            }
            (Notation::Pairs { board, .. }, _) => (board, named.map(Rules::rule)),
            _ => (named.unwrap_or(Rules::GOMOKU), named.map(Rules::rule)),
        };
        let is_board_assumed = notation == Notation::Cells && named.is_none();
        let game = Transcript { rule, is_board_assumed, ..Transcript::new(board, line) };
        let title = prose.last().copied();
        Self { game, title, prose: Vec::new(), has_result: false, next_row: 1 }
    }

    /// Whether the moves on `line`, with the `prose` above them, are those of another game.
    fn ends_before(&self, prose: &[&str], follows_gap: bool, line: &str) -> bool {
        let first_word = |line: &str| words(line).next().map(str::to_lowercase);
        let is_heading = |line: &&str| {
            let word = first_word(line);
            HEADINGS.iter().any(|&it| word.as_deref() == Some(it))
                || words(line).any(|it| ["vs", "vs.", "–"].contains(&it))
                || self.title.is_some_and(|title| follows_gap || first_word(title) == word)
        };
        let first_move = words(line).find_map(|it| Move::parse_list(it).ok()?.first().copied());
        let repeats = self.game.rule != Some(Rule::Vanishing)
            && first_move
                .is_some_and(|it| it != Move::Pass && self.game.moves.first() == Some(&it));
        let starts_anew = match line.split_once(['.', ')']).map(|(it, rest)| (it.parse(), rest)) {
            Some((Ok::<usize, _>(number), rest)) => number == 1 && !rest.starts_with('.'),
            _ => self.has_result || repeats || prose.iter().any(is_heading),
        };
        starts_anew && score(line).is_none()
    }

    fn read(&mut self, notation: Notation, line: &str, number: usize) -> Result<(), RecordError> {
        let game = &mut self.game;
        match notation {
            Notation::Cells => words(line).try_for_each(|word| self.read_word(word, number))?,
            Notation::Links => foreign_link::read(line, number, game),
            Notation::Columns { has_scores } => {
                let columns = line.split_once(' ').filter(|_| has_scores).map_or(line, |it| it.0);
                let mut state = GameState::new(game.board);
                let _reported_by_replay = game.moves.iter().try_for_each(|&it| state.apply(it));
                match Move::parse_list_at(columns, &state) {
                    Ok(moves) => moves.into_iter().for_each(|played| game.play(played, number)),
                    Err(NotationError::Cell(text)) => game.fail(Fault::malformed(&text), number),
                }
            }
            Notation::Pairs { board, origin } => {
                let pairs = pairs(line).unwrap_or_else(|| {
                    game.fail(Fault::malformed(line), number);
                    Vec::new()
                });
                for [x, y] in pairs {
                    let place = |offset: i8| origin.checked_add_signed(offset.into());
                    match place(x).zip(place(y)).and_then(|(x, y)| board.cell_from_top(x, y)) {
                        Some(cell) => game.play(cell.into(), number),
                        None => game.fail(Fault::OffBoard(excerpt(&format!("{x},{y}"))), number),
                    }
                }
            }
        }
        Ok(())
    }

    fn read_word(&mut self, word: &str, line: usize) -> Result<(), RecordError> {
        let game = &mut self.game;
        match (score(word), Move::parse_list(word)) {
            _ if self.has_result => return Err(Fault::malformed(word).at(line)),
            (Some(stated), _) => (game.recorded, self.has_result) = (stated, true),
            _ if word.parse() == Ok(self.next_row) => self.next_row += 1,
            (_, Ok(moves)) => moves.into_iter().for_each(|played| game.play(played, line)),
            _ if game.moves.is_empty() && game.fault.is_none() && !begins_with_cells(word) => {
                return Err(RecordError::UnknownFormat);
            }
            (_, Err(NotationError::Cell(text))) => return Err(Fault::malformed(&text).at(line)),
        }
        Ok(())
    }

    fn finish(mut self, games: &mut Vec<Transcript>) -> Result<(), RecordError> {
        self.game.notes.extend((!self.prose.is_empty()).then(|| ("C", self.prose.join("\n"))));
        self.game.join(games)
    }
}
