//! PlayOK's text: tags as in chess's PGN, and then a word for each seat in turn.

use super::error::{Fault, RecordError};
use super::transcript::{Transcript, score};
use crate::game::Seat;
use crate::rules::{Cell, Move, Outcome, Rule, Rules};
use crate::support::text::filled_lines;

/// The first field of `GameType` for gomoku, in which exactly five wins.
const GOMOKU: &str = "61";
/// Under Renju, this many stones come before the two that are offered.
const BEFORE_OFFERS: usize = 4;

/// The name and the value in `[Black "ann"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) =
        line.strip_prefix('[')?.strip_suffix(']')?.trim().split_once([' ', '\t'])?;
    Some((name, value.trim().strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?.trim()))
}

pub fn begins_in(text: &str) -> bool {
    filled_lines(text).any(|(_, line)| tag(line).is_some())
}

struct Reader {
    game: Transcript,
    /// Whose word comes next.
    seat: Seat,
    /// Whether the seat that is named Black ends up with the white stones.
    is_exchanged: bool,
    tags: Vec<String>,
    has_words: bool,
}

pub fn read(text: &str) -> Result<Vec<Transcript>, RecordError> {
    let mut games = Vec::new();
    let mut current: Option<Reader> = None;
    for (number, line) in filled_lines(text) {
        if let Some((name, value)) = tag(line) {
            let name = name.to_ascii_lowercase();
            if let Some(done) = current.take_if(|game| game.has_words || game.tags.contains(&name))
            {
                done.finish().join(&mut games)?;
            }
            current.get_or_insert_with(|| Reader::new(number)).tag(name, value, number);
        } else if let Some(game) = &mut current {
            line.split_whitespace().for_each(|word| game.word(word, number));
        }
    }
    current.map(|last| last.finish().join(&mut games)).transpose()?;
    Ok(games)
}

impl Reader {
    fn new(line: usize) -> Self {
        let game = Transcript::new(Rules::GOMOKU, line);
        Self { game, seat: Seat::First, is_exchanged: false, tags: Vec::new(), has_words: false }
    }

    fn tag(&mut self, name: String, value: &str, line: usize) {
        let game = &mut self.game;
        let text = (!["", "?", "-"].contains(&value)).then(|| value.replace(char::is_control, " "));
        let mut note = |key| game.notes.extend(text.clone().map(|text| (key, text)));
        match name.as_str() {
            "site" => note("PC"),
            "round" => game.details.round = text,
            "blackelo" => note("BR"),
            "whiteelo" => note("WR"),
            "black" => game.details.names[0] = text,
            "white" => game.details.names[1] = text,
            "event" => game.details.event = text,
            "date" => game.details.date = text.map(|date| date.replace('.', "-")),
            "result" => game.recorded = score(value).flatten(),
            "gametype" => self.game_type(value, line),
            _ => return,
        }
        self.tags.push(name);
    }

    fn game_type(&mut self, value: &str, line: usize) {
        let fields: Vec<&str> = value.split(',').map(str::trim).collect();
        self.game.rule = (fields[0] == GOMOKU).then_some(Rule::Standard);
        if let [_, .., side] = fields[..] {
            let side = side.parse().map_err(|_| Fault::malformed(value));
            match side.and_then(|side| Ok(Rules::new(side, side, Rules::GOMOKU.k())?)) {
                Ok(board) => self.game.board = board,
                Err(fault) => self.game.fail(fault, line),
            }
        }
    }

    fn word(&mut self, word: &str, line: usize) {
        self.has_words = true;
        if let Some(stated) = score(word) {
            self.game.recorded = stated.or(self.game.recorded);
            return;
        }
        let numbered = word.split_once('.').filter(|(number, _)| number.parse::<u32>().is_ok());
        let word = numbered.map_or(word, |(_, rest)| rest.trim_start_matches('.'));
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        match word.parse::<Cell>() {
            _ if word.is_empty() => return,
            Ok(cell) => self.game.play(cell.into(), line),
            _ if is("pass") => self.game.play(Move::Pass, line),
            _ if is("black") => self.choose_colours(self.seat == Seat::Second),
            _ if is("white") => self.choose_colours(self.seat == Seat::First),
            _ if is("swap") => self.choose_colours(!self.is_exchanged),
            _ if ["--", "–", "—"].contains(&word) => {}
            _ => return self.game.fail(Fault::malformed(word), line),
        }
        self.seat = self.seat.other();
    }

    fn choose_colours(&mut self, is_exchanged: bool) {
        self.is_exchanged = is_exchanged;
        self.game.given = self.game.moves.len();
    }

    fn finish(self) -> Transcript {
        let mut game = self.game;
        // Only the fifth move that is kept can name a cell for the second time.
        if let Some(&[first, second, kept]) = game.moves.get(BEFORE_OFFERS..BEFORE_OFFERS + 3)
            && [first, second].contains(&kept)
            && kept != Move::Pass
        {
            game.moves.drain(BEFORE_OFFERS..BEFORE_OFFERS + 2);
            game.rule = Some(Rule::Renju);
            game.given = BEFORE_OFFERS + 1;
        }
        if self.is_exchanged {
            game.details.names.reverse();
            if let Some(Outcome::Win(winner)) = &mut game.recorded {
                *winner = winner.opponent();
            }
            for (key, _) in &mut game.notes {
                *key = match *key {
                    "BR" => "WR",
                    "WR" => "BR",
                    other => other,
                };
            }
        }
        game
    }
}
