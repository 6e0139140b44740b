//! `review`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;
use tictactree::game::{Cause, Defeat, FoulPoint, NodeId, ReviewedMove};
use tictactree::rules::format_moves;
use tictactree::support::language::{Language, Messages, Phrase};
use tictactree::{Control, GameState, Limits, Mark, Match, Move, Review, Searcher};

use crate::failure::Failure;
use crate::game_file::{self, GameFile, ReadFlags, main_moves};
use crate::inputs::{LimitFlags, positive};
use crate::output::{self, Output};
use crate::progress;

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
    Graded {
        #[serde(flatten)]
        reviewed: ReviewedMove,
        foul: Option<FoulPoint>,
        /// The position that it was played in.
        #[serde(skip)]
        state: Box<GameState>,
        /// The better move was among the ten offers too, so it is no remedy.
        #[serde(skip)]
        was_offered: bool,
    },
    Ungraded {
        #[serde(rename = "move")]
        played: Move,
        player: Mark,
    },
}

#[derive(Default)]
struct Grades {
    entries: Vec<Entry>,
    /// That of the last run. A pass can undo any advantage, so only it can say where the game was lost.
    review: Review,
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
        grades.entries.extend(review.moves.iter().zip(before..).map(|(reviewed, ply)| {
            let state = Box::new(game.state_at(game.node_after(ply)));
            let offers = game.offers_before(game.node_after(ply + 1));
            let was_offered = reviewed.better.is_some_and(|it| offers.contains(&it));
            Entry::Graded {
                foul: reviewed.foul(&state),
                reviewed: reviewed.clone(),
                state,
                was_offered,
            }
        }));
        grades.review = review;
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
        let (result, _) = output::result(game.state().outcome());
        let (_, result_in_words) = output::result(game.result().map(|it| it.outcome));
        let moves = &game.line()[..main_moves(&game).len()];
        let grades = progress::watch(Some(moves.len()), Control::done, |control| {
            grade(&game, moves, self.limits.repeatable(Review::nodes(rules)), control)
        });
        let grades = grades.ok_or_else(|| Failure::Other("the review was interrupted".into()))?;
        let defeat = game.defeat(game.main_end(), &grades.review);
        let nodes = game.gradable_moves(game.main_end());
        let numbered = |index: usize| (game.number_of(nodes[index]), &grades.review.moves[index]);
        let decisive = defeat.map_or(grades.review.decisive, |it| it.decisive()).map(numbered);
        let decisive_object = decisive.map(|(number, entry)| {
            json!({ "number": number, "move": entry.cell, "better": entry.better })
        });
        let defeat_object = defeat.map(|it| {
            json!({
                "loser": it.loser, "cause": it.cause, "since": game.number_of(it.since),
                "number": game.number_of(it.node), "value": it.value, "estimate": it.estimate, "foul": it.foul,
            })
        });
        let object = json!({
            "board": rules, "rule": rules.rule(), "rule_assumed": game.is_rule_assumed(), "exact": rules.is_exact(),
            "result": result, "moves": grades.entries, "decisive": decisive_object, "defeat": defeat_object,
            "charset": file.games.charset().to_string(),
        });
        out.print(object, |out| {
            let board = game_file::board(rules, game.is_rule_assumed());
            let length = game.number_of(game.node_after(moves.len()));
            writeln!(out, "{board}, {length} moves, {result_in_words}")?;
            let english = Messages::new(Language::En);
            list_moves(out, &english, &grades.entries)?;
            conclude(out, &english, &game, defeat, decisive)?;
            write!(out, "{}", file.charset_note())
        })
    }
}

fn say(english: &Messages, sentences: impl IntoIterator<Item = Phrase>) -> String {
    sentences.into_iter().map(|it| english.say(it)).collect::<Vec<_>>().join(" ")
}

fn list_moves(out: &mut dyn Write, english: &Messages, entries: &[Entry]) -> io::Result<()> {
    writeln!(out, "      move   before  after   grade")?;
    let mut number = 0;
    for entry in entries {
        let (entry, state, was_offered) = match entry {
            Entry::Graded { reviewed, state, was_offered, .. } => (reviewed, state, was_offered),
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
        writeln!(out, "{number:>4}. {mark} {cell:<4} {before:<7} {after:<7} {grade}")?;
        let refutation = Some(format_moves(&entry.refutation)).filter(|it| !it.is_empty());
        for line in [
            say(english, entry.describe_flaw(state)),
            refutation.map(|line| format!("After {cell} there follows {line}")).unwrap_or_default(),
            say(english, entry.describe_better(state).filter(|_| !was_offered)),
        ] {
            if !line.is_empty() {
                writeln!(out, "        {line}")?;
            }
        }
    }
    writeln!(out, "Values are for the side that moved; ~ marks an estimate.")
}

/// `decisive` comes with its number.
fn conclude(
    out: &mut dyn Write,
    english: &Messages,
    game: &Match,
    defeat: Option<Defeat>,
    decisive: Option<(usize, &ReviewedMove)>,
) -> io::Result<()> {
    let Some((number, ReviewedMove { mark, cell, better, .. })) = decisive else {
        return match defeat {
            Some(defeat) => writeln!(out, "{}", say(english, defeat.describe(game))),
            None => writeln!(out, "No single move decided the game."),
        };
    };
    let better = output::cell(*better);
    match defeat.map(|it| it.cause) {
        Some(Cause::Offer) => writeln!(out, "Move {number}, the offer {cell}, decided the game."),
        Some(_) => {
            writeln!(out, "Move {number}, {mark} at {cell}, decided the game; {better} was better.")
        }
        None => writeln!(
            out,
            "Move {number}, {mark} at {cell}, was the last blunder; {better} was better."
        ),
    }?;
    let foul = defeat.and_then(|it| it.describe_foul());
    foul.map_or(Ok(()), |foul| writeln!(out, "{}", english.say(foul)))
}
