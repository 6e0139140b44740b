//! Positions of any game from marks and from text, and back to text.

use std::fmt;
use std::str::FromStr;

use super::gravity::Gravity;
use super::grid::Grid;
use super::misere::Misere;
use super::searchable::Searchable;
use super::state::{GameState, Kind};
use super::ultimate::Ultimate;
use super::vanishing::Vanishing;
use super::variant::Variant;
use crate::rules::{
    Cell, Mark, Position, PositionError, Rule, Rules, parse_marks, parse_moves, turn_by_counts,
    write_rows,
};

/// Comes between the rows and what they cannot show.
const SUFFIX: char = '@';
const ANY_BOARD: &str = "any";

impl GameState {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self::begun_by(Mark::X, rules)
    }

    /// The empty board, with `first` to move.
    pub fn begun_by(first: Mark, rules: Rules) -> Self {
        Self::set_up(rules, [], first).expect("every game can begin on its empty board")
    }

    /// The position with any numbers of marks, and `turn` to move.
    ///
    /// In vanishing the marks come oldest first. In ultimate the mover may choose any open board.
    ///
    /// # Errors
    /// A cell is repeated or off the board, or the rule does not allow the marks.
    pub fn set_up(
        rules: Rules,
        marks: impl IntoIterator<Item = (Cell, Mark)>,
        turn: Mark,
    ) -> Result<Self, PositionError> {
        let marks: Vec<_> = marks.into_iter().collect();
        let is_small = Grid::<u64>::fits(rules);
        Ok(Self(match rules.rule() {
            Rule::Freestyle | Rule::Standard | Rule::Renju | Rule::Caro | Rule::CaroExact => {
                Kind::InARow(Position::set_up(rules, marks, turn)?)
            }
            Rule::Misere if is_small => Kind::Misere(Misere::set_up(rules, &marks, turn)?),
            Rule::Misere => Kind::WideMisere(Misere::set_up(rules, &marks, turn)?),
            Rule::Gravity if is_small => Kind::Gravity(Gravity::set_up(rules, &marks, turn)?),
            Rule::Gravity => Kind::WideGravity(Gravity::set_up(rules, &marks, turn)?),
            Rule::Vanishing => Kind::Vanishing(Vanishing::set_up(&marks, turn)?),
            Rule::Ultimate => Kind::Ultimate(Ultimate::set_up(&marks, turn, None)?),
        }))
    }

    /// Reads rows such as `o.x/x../xoo`, as `Display` writes them. The counts give the turn.
    ///
    /// Two games need more than the rows, after an `@`. Vanishing lists the marks oldest first, as
    /// in `x../.o./..x@a3,b2,c1`; with all six down, the last one listed has just been played.
    /// Ultimate names the small board to play in, `@a1` to `@c3`, or `@any`.
    ///
    /// # Errors
    /// The text is malformed, of another size or incomplete, or the rule does not allow the marks.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, PositionError> {
        Self::read(text, rules, None)
    }

    /// As [`parse`](Self::parse), with any numbers of marks and `turn` to move.
    ///
    /// # Errors
    /// As for `parse`.
    pub fn parse_with_turn(text: &str, rules: Rules, turn: Mark) -> Result<Self, PositionError> {
        Self::read(text, rules, Some(turn))
    }

    /// The board that a position's text implies, with the k that is usual under `rule`.
    ///
    /// # Errors
    /// The rows are malformed, or the rule cannot be played on a board of their size.
    pub fn implied_rules(text: &str, rule: Rule) -> Result<Rules, PositionError> {
        Rules::of_rows(text.split_once(SUFFIX).map_or(text, |(rows, _)| rows), rule)
    }

    fn read(text: &str, rules: Rules, turn: Option<Mark>) -> Result<Self, PositionError> {
        let (rows, suffix) = match text.split_once(SUFFIX) {
            Some((rows, suffix)) => (rows, Some(suffix.trim())),
            None => (text, None),
        };
        Self::with_suffix(rules, parse_marks(rows, rules)?, turn, suffix)
    }

    /// The position whose text has these marks, and `suffix` after its `@`.
    pub(crate) fn with_suffix(
        rules: Rules,
        marks: Vec<(Cell, Mark)>,
        turn: Option<Mark>,
        suffix: Option<&str>,
    ) -> Result<Self, PositionError> {
        let counted = turn.map_or(turn_by_counts(marks.iter().map(|&(_, mark)| mark)), Ok);
        match (rules.rule(), suffix) {
            (Rule::Vanishing, _) => {
                // Too many marks is the better complaint, whatever their ages.
                if let Err(error @ PositionError::TooManyMarks { .. }) =
                    Vanishing::set_up(&marks, Mark::X)
                {
                    return Err(error);
                }
                let marks = by_age(marks, suffix).ok_or(PositionError::Ages)?;
                let after_sixth = marks.get(5).map(|&(_, mark)| mark.opponent());
                Self::set_up(rules, marks, turn.or(after_sixth).map_or(counted, Ok)?)
            }
            (Rule::Ultimate, _) => read_ultimate(&marks, counted?, suffix),
            (_, None) => Self::set_up(rules, marks, counted?),
            (rule, Some(_)) => Err(PositionError::Suffix(rule)),
        }
    }

    /// What the position's text has after its `@`.
    pub(crate) fn suffix(&self) -> Option<String> {
        let is_empty = self.marks().next().is_none();
        match &self.0 {
            Kind::Vanishing(game) if !is_empty => {
                Some(game.by_age().map(|(cell, _)| cell.to_string()).collect::<Vec<_>>().join(","))
            }
            Kind::Ultimate(game) => match game.playable_boards().collect::<Vec<_>>()[..] {
                [] => None,
                [board] => Some(board.to_string()),
                _ => (!is_empty).then(|| ANY_BOARD.to_owned()),
            },
            _ => None,
        }
    }

    /// The same position, as if none had come before it.
    pub(crate) fn without_history(self) -> Self {
        let Kind::Vanishing(game) = &self.0 else { return self };
        Self(Kind::Vanishing(game.without_history()))
    }

    /// The same marks with the other side to move, and in ultimate free to choose its board.
    pub(crate) fn handed_over(&self) -> Option<Self> {
        let marks: Vec<_> = match &self.0 {
            Kind::Vanishing(game) => game.by_age().collect(),
            _ => self.marks().collect(),
        };
        Self::set_up(self.rules(), marks, self.turn().opponent()).ok()
    }

    /// Whether [`parse`](Self::parse) finds the side to move from this position's text alone.
    pub fn text_gives_turn(&self) -> bool {
        Self::parse(&self.to_string(), self.rules()).is_ok_and(|read| read.turn() == self.turn())
    }
}

/// `marks` in the order of the list `ages`, which is needless while neither side has two.
fn by_age(marks: Vec<(Cell, Mark)>, ages: Option<&str>) -> Option<Vec<(Cell, Mark)>> {
    let Some(ages) = ages else {
        let has_two = |side| marks.iter().filter(|&&(_, mark)| mark == side).count() > 1;
        return (!Mark::BOTH.into_iter().any(has_two)).then_some(marks);
    };
    let cells = parse_moves(ages).ok()?;
    let lists_all =
        cells.len() == marks.len() && marks.iter().all(|(cell, _)| cells.contains(cell));
    let find = |listed: &Cell| marks.iter().copied().find(|(cell, _)| cell == listed);
    lists_all.then(|| cells.iter().filter_map(find).collect())
}

fn read_ultimate(
    marks: &[(Cell, Mark)],
    turn: Mark,
    suffix: Option<&str>,
) -> Result<GameState, PositionError> {
    let next = match suffix.filter(|board| !board.eq_ignore_ascii_case(ANY_BOARD)) {
        Some(board) => {
            let board = board.parse().ok().filter(|&board| Rules::CLASSIC.contains(board));
            Some(board.ok_or(PositionError::NextBoard)?)
        }
        None => None,
    };
    let game = Ultimate::set_up(marks, turn, next)?;
    if suffix.is_none() && !marks.is_empty() && game.playable_boards().count() > 1 {
        return Err(PositionError::NextBoard);
    }
    Ok(GameState(Kind::Ultimate(game)))
}

/// Reads rows as freestyle, on the board that they [imply](GameState::implied_rules).
impl FromStr for GameState {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::parse(text, Self::implied_rules(text, Rule::Freestyle)?)
    }
}

/// The rows, and after an `@` what else the game needs. Earlier positions are not written.
impl fmt::Display for GameState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.rules(), |cell| self.mark_at(cell))?;
        self.suffix().map_or(Ok(()), |suffix| write!(f, "{SUFFIX}{suffix}"))
    }
}

impl fmt::Debug for GameState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {self} {} to move", self.rules().rule(), self.rules(), self.turn())
    }
}
