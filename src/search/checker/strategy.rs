//! Follows one side's strategy through every move that its opponent has.

use super::blockade::{Blockade, Blockades};
use super::board::{Board, Cell, Cells, Stones, image};
use super::steps::{Checked, Steps, cut, ensure};
use super::store::Store;
use crate::game::Value;
use crate::rules::Mark;

/// Checks the winner's strategy, or for a draw that of each side.
pub fn check_value(board: &Board, start: &Stones, value: Value, steps: &mut Steps) -> Checked {
    let heroes = match value {
        Value::Win => vec![start.turn],
        Value::Loss => vec![start.turn.opponent()],
        _ => vec![start.turn, start.turn.opponent()],
    };
    let (may_draw, blockades) = (value == Value::Draw, &mut Blockades::new(board));
    for hero in heroes {
        ensure(steps.expect("strategy")?.eq_ignore_ascii_case(&hero.to_string()), || {
            format!("the value needs a strategy for {hero} here")
        })?;
        let proven = Store::default();
        Strategy { board, hero, may_draw, steps, blockades, proven }.check(start.clone())?;
    }
    Ok(())
}

struct Strategy<'a, 'board, 'text> {
    board: &'a Board,
    /// The side whose strategy it is.
    hero: Mark,
    may_draw: bool,
    steps: &'a mut Steps<'text>,
    blockades: &'a mut Blockades<'board>,
    /// The positions in which all of the opponent's moves have been answered.
    proven: Store,
}

impl Strategy<'_, '_, '_> {
    /// Moves to the next step that is about the game. Blockades may be proven between such steps.
    fn advance(&mut self) -> Checked {
        loop {
            self.steps.advance()?;
            let ("choose", rest) = self.steps.current() else { return Ok(()) };
            self.blockades.choose(rest)?;
        }
    }

    /// The empty cells of each live line of `mark`'s that has just `count` of them.
    fn short_lines(&self, stones: &Stones, mark: Mark, count: usize) -> Vec<Cells> {
        let own = stones.of(mark);
        let is_short = |line: &Cells| line.difference_count(own) == count;
        stones.gaps_where(self.board, mark, is_short).map(|(_, gaps)| gaps).collect()
    }

    fn union<'sets>(&self, sets: impl IntoIterator<Item = &'sets Cells>) -> Cells {
        self.board.cells(sets.into_iter().flat_map(Cells::ones))
    }

    fn ends_with(&self, winner: Option<Mark>) -> Checked {
        match winner {
            Some(winner) => ensure(winner == self.hero, || format!("{winner} wins here")),
            None => ensure(self.may_draw, || "the game is drawn here".into()),
        }
    }

    /// Reads the steps that show that the hero wins from `stones`, or draws if it may.
    fn check(&mut self, stones: Stones) -> Checked {
        let (mover, other) = (stones.turn, stones.turn.opponent());
        if !self.short_lines(&stones, mover, 1).is_empty() {
            return self.ends_with(Some(mover));
        }
        match self.union(&self.short_lines(&stones, other, 1)).ones().collect::<Vec<_>>()[..] {
            [] if stones.free().is_clear() => return self.ends_with(None),
            [] => {}
            [block] => return self.check(stones.after(block)?),
            _ => return self.ends_with(Some(other)),
        }
        self.advance()?;
        let (keyword, rest) = self.steps.current();
        match keyword {
            "hold" => self.blocks_all(&stones, &self.blockades.sum(rest)?),
            "play" if mover == self.hero => self.check(stones.after(self.board.cell(rest)?)?),
            _ if mover == self.hero => Err(format!("{mover} needs a move, not {:?}", cut(keyword))),
            "like" => self.is_like(&stones, rest),
            _ => self.answers_all(&stones),
        }
    }

    fn blocks_all(&self, stones: &Stones, blockade: &Blockade) -> Checked {
        ensure(self.may_draw, || "a blockade wins no game".into())?;
        if let Some(cell) = blockade.cells.difference(&stones.free()).next() {
            return Err(format!("the blockade needs {}, which is taken", self.board.name(cell)));
        }
        match stones.gaps(self.board, self.hero.opponent()).find(|it| !blockade.lines[it.0]) {
            None => Ok(()),
            Some((line, _)) => {
                let cells = self.board.lines[line].ones().map(|cell| self.board.name(cell));
                Err(format!("the line {} is not blocked", cells.collect::<Vec<_>>().join(" ")))
            }
        }
    }

    /// The opponent is to move, and has no threat to answer.
    fn answers_all(&mut self, stones: &Stones) -> Checked {
        let free = stones.free();
        let mut unanswered = free.clone();
        loop {
            let (keyword, rest) = self.steps.current();
            match keyword {
                "if" => {
                    let cell = self.board.cell(rest)?;
                    self.check(stones.after(cell)?)?;
                    unanswered.remove(cell);
                }
                "reply" => {
                    let blockade = self.blockades.reply(rest)?;
                    self.blocks_all(stones, &blockade)?;
                    unanswered &= blockade.cells;
                }
                "fork" => unanswered &= self.defences(stones, rest)?,
                "done" => break,
                _ => return Err(format!("{:?} is no answer to a move", cut(keyword))),
            }
            self.advance()?;
        }
        let lines =
            if unanswered.is_clear() { Vec::new() } else { self.least_lines(stones).concat() };
        for cell in unanswered.ones() {
            let mut better = &free ^ &unanswered;
            lines.iter().filter(|line| line[cell]).for_each(|line| better &= line);
            ensure(!self.board.is_exact && !better.is_clear(), || {
                format!("the move {} has no answer", self.board.name(cell))
            })?;
        }
        self.proven.push(stones.cells.each_ref(), "done")
    }

    /// The only moves after which the hero may fail to win by `names`: fours, and then a fork.
    fn defences(&self, stones: &Stones, names: &str) -> Checked<Cells> {
        let (fours, fork) = names.rsplit_once(char::is_whitespace).unwrap_or(("", names));
        let mut stones = Stones { turn: self.hero, ..stones.clone() };
        let mut defences = self.board.cells([]);
        for four in fours.split_whitespace() {
            let (next, wins) = self.threaten(&stones, self.board.cell(four)?, &mut defences)?;
            let [block] = wins.ones().collect::<Vec<_>>()[..] else {
                return Err(format!("{four} does not make just one threat"));
            };
            defences.insert(block);
            stones = next.after(block)?;
        }
        let (_, wins) = self.threaten(&stones, self.board.cell(fork)?, &mut defences)?;
        match wins.count_ones(..) {
            ..=1 => Err(format!("{fork} makes no two threats")),
            2 => Ok(&defences | &wins),
            _ => Ok(defences),
        }
    }

    /// The position after the hero's `cell`, and its winning cells there. That cell joins the
    /// `defences`, as does each with which the opponent would have a threat of its own by now.
    fn threaten(
        &self,
        stones: &Stones,
        cell: Cell,
        defences: &mut Cells,
    ) -> Checked<(Stones, Cells)> {
        let (next, other) = (stones.after(cell)?, self.hero.opponent());
        ensure(self.short_lines(&next, other, 1).is_empty(), || {
            format!("{other} wins after {}", self.board.name(cell))
        })?;
        *defences |= self.union(&self.short_lines(stones, other, 2));
        defences.insert(cell);
        let wins = self.union(&self.short_lines(&next, self.hero, 1));
        Ok((next, wins))
    }

    /// The empty cells of each side's live lines, without the sets that contain another.
    fn least_lines(&self, stones: &Stones) -> [Vec<Cells>; 2] {
        [Mark::X, Mark::O].map(|mark| {
            let mut all: Vec<Cells> = stones.gaps(self.board, mark).map(|(_, gaps)| gaps).collect();
            all.sort_by_cached_key(|gaps| (gaps.count_ones(..), gaps.clone()));
            let mut least: Vec<Cells> = Vec::new();
            for gaps in all {
                if !least.iter().any(|smaller| smaller.is_subset(&gaps)) {
                    least.push(gaps);
                }
            }
            least
        })
    }

    fn is_like(&self, stones: &Stones, reference: &str) -> Checked {
        let ((x, o), mirror) = self.board.recall(&self.proven, reference)?;
        let cells = [x, o].map(|cells| image(cells, &mirror.cells));
        // The opponent is to move in both.
        let earlier = Stones { cells, turn: stones.turn };
        let has_same_lines = || self.least_lines(&earlier) == self.least_lines(stones);
        ensure(earlier == *stones || (!self.board.is_exact && has_same_lines()), || {
            format!("this position is not like {}", cut(reference))
        })
    }
}
