//! `review`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;
use tictactree::game::{NodeId, ReviewedMove};
use tictactree::rules::format_moves;
use tictactree::{Control, Limits, Mark, Match, Move, Review, Searcher};

use crate::failure::Failure;
use crate::game_file::{self, GameFile, ReadFlags, main_moves};
use crate::inputs::{LimitFlags, positive};
use crate::output::{self, Output};
use crate::progress;

/// The number of the move that Taraguchi-10 has offers for.
const OFFERED_MOVE: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A game file: SGF, psq, rec, lib, XML, sav, pos, PlayOK's text or a list of moves
    file: PathBuf,
    /// The game to review, counted from 1 [default: 1]
    #[arg(long, value_name = "N", value_parser = positive)]
    game: Option<usize>,
    #[command(flatten)]
    flags: ReadFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

/// A move of the game. Only placements have a grade.
#[derive(serde::Serialize)]
#[serde(untagged)]
enum Entry {
    Graded(ReviewedMove),
    Ungraded {
        #[serde(rename = "move")]
        played: Move,
        player: Mark,
    },
}

#[derive(Default)]
struct Grades {
    entries: Vec<Entry>,
    /// The move that decided the game, with its number.
    decisive: Option<(usize, ReviewedMove)>,
}

/// Reviews each run of placements between passes by itself. `None` if `control` stops it.
fn grade(game: &Match, moves: &[NodeId], limits: Limits, control: &Control) -> Option<Grades> {
    let places = |node: &NodeId| game.turn(*node).is_some_and(|turn| turn.played.cell().is_some());
    let (mut grades, mut searcher) = (Grades::default(), Searcher::new());
    searcher.with_control(control);
    for run in moves.chunk_by(|a, b| places(a) && places(b)) {
        let last = *run.last()?;
        if !places(&last) {
            let turn = game.turn(last)?;
            grades.entries.push(Entry::Ungraded { played: turn.played, player: turn.mark });
            continue;
        }
        let before = grades.entries.len();
        let cells: Vec<_> = run.iter().filter_map(|&node| game.turn(node)?.played.cell()).collect();
        let review = searcher.review(&game.state_at(game.node_after(before)), &cells, limits)?;
        let review = review.with_given_moves(game.ungraded_moves().saturating_sub(before));
        // A pass can undo any advantage, so only the last run can name the deciding move.
        grades.decisive =
            review.decisive.map(|at| (game.number_of(run[at]), review.moves[at].clone()));
        grades.entries.extend(review.moves.into_iter().map(Entry::Graded));
    }
    Some(grades)
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let file = GameFile::open(&self.file, self.game, &self.flags)?;
        let mut game = file.game(*file.numbers.start())?;
        if let count @ 2.. = file.count() {
            output::warn(&format!(
                "reviewing the first of {count} games; pick another with --game N"
            ));
        }
        game.go_to(game.main_end());
        let rules = game.rules();
        let (result, result_in_words) = output::result(game.state().outcome());
        let moves = &game.line()[..main_moves(&game).len()];
        let grades = progress::watch(Some(moves.len()), Control::done, |control| {
            grade(&game, moves, self.limits.repeatable(Review::nodes(rules)), control)
        });
        let grades = grades.ok_or_else(|| Failure::Other("the review was interrupted".into()))?;
        let decisive = grades.decisive.as_ref().map(|(number, entry)| {
            json!({ "number": number, "move": entry.cell, "better": entry.better })
        });
        let object = json!({
            "board": rules, "rule": rules.rule(), "rule_assumed": game.is_rule_assumed(), "exact": rules.is_exact(),
            "result": result, "moves": grades.entries, "decisive": decisive,
            "charset": file.games.charset().to_string(),
        });
        out.print(object, |out| {
            let board = game_file::board(rules, game.is_rule_assumed());
            let length = game.number_of(game.node_after(moves.len()));
            writeln!(out, "{board}, {length} moves, {result_in_words}")?;
            describe(out, &grades)?;
            write!(out, "{}", file.charset_note())
        })
    }
}

fn describe(out: &mut dyn Write, grades: &Grades) -> io::Result<()> {
    writeln!(out, "      move   before  after   grade")?;
    let mut number = 0;
    for entry in &grades.entries {
        let entry = match entry {
            Entry::Graded(entry) => entry,
            Entry::Ungraded { played, player } if played.is_numbered() => {
                number += 1;
                writeln!(out, "{number:>4}. {player} {played}")?;
                continue;
            }
            Entry::Ungraded { played, .. } => {
                writeln!(out, "      {played}")?;
                continue;
            }
        };
        number += 1;
        let ReviewedMove { mark, cell, grade, .. } = entry;
        let before = output::prospects(entry.value_before, None, entry.estimate_before);
        let after = output::prospects(entry.value_after, None, entry.estimate_after);
        let better = entry.better.map(|cell| format!(", {cell} was better")).unwrap_or_default();
        writeln!(out, "{number:>4}. {mark} {cell:<4} {before:<7} {after:<7} {grade}{better}")?;
        if let Some(flaw) = entry.flaw {
            let line = format_moves(&entry.refutation);
            let follows = if line.is_empty() { "" } else { "; there follows " };
            writeln!(out, "        {}{follows}{line}", flaw.name().replace('-', " "))?;
        }
    }
    writeln!(out, "Values are for the side that moved; ~ marks an estimate.")?;
    let Some((number, ReviewedMove { mark, cell, better, .. })) = &grades.decisive else {
        return writeln!(out, "No single move decided the game.");
    };
    let better = output::cell(*better);
    let is_offer =
        |it: &Entry| matches!(it, Entry::Ungraded { played, .. } if *played == Move::Offer(*cell));
    let what = match *number == OFFERED_MOVE && grades.entries.iter().any(is_offer) {
        true => format!("the offer {cell}"),
        false => format!("{mark} at {cell}"),
    };
    writeln!(out, "Move {number}, {what}, decided the game; {better} was better.")
}
