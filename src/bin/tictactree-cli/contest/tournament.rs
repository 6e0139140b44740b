//! `tournament`

use std::path::PathBuf;
use std::thread;

use serde_json::json;
use tictactree::flags::PlayerArg;
use tictactree::players::arena::Tournament;
use tictactree::{Control, Rules, Variant};

use super::driver::{self, PlayFlags};
use super::files::Files;
use super::folder::bots_in;
use super::report::CrossTable;
use crate::failure::Failure;
use crate::inputs::positive;
use crate::output::{self, Output};
use crate::progress;

const MAX_PLAYERS: usize = 300;
/// So many programs are asked for their names at a time.
const ASKED_AT_ONCE: usize = 16;
const MAX_GAMES: usize = 100_000;
const LONGEST_NAME: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// Two or more: levels, ratings, minimax, alpha-beta, random, blocker, engine:PATH for another program, or a folder of programs
    #[arg(required = true, value_name = "PLAYER", value_parser = entry)]
    players: Vec<Entry>,
    /// Games for each pair: an even number, since each opening is played with both marks
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = even)]
    games: usize,
    /// Games at a time [default: the cores, divided by --threads]
    #[arg(long, visible_alias = "concurrency", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Begin every game on the empty board, not from fair openings
    #[arg(long)]
    no_openings: bool,
    /// Look for proven mistakes on a larger board too
    #[arg(long)]
    mistakes: bool,
    /// Write the cross table to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write every game to this file
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(Clone)]
enum Entry {
    One(PlayerArg),
    Folder(PathBuf),
}

fn entry(text: &str) -> Result<Entry, String> {
    let folder = PathBuf::from(text.strip_prefix("engine:").unwrap_or(text));
    text.parse()
        .map(Entry::One)
        .or_else(|error| folder.is_dir().then_some(Entry::Folder(folder)).ok_or(error))
}

/// Each with its name, if a folder gives it one.
fn players(entries: &[Entry]) -> Result<(Vec<PlayerArg>, Vec<Option<String>>), Failure> {
    let mut players = Vec::new();
    for entry in entries {
        match entry {
            Entry::One(player) => players.push((player.clone(), None)),
            Entry::Folder(folder) => players.extend(
                bots_in(folder)?
                    .into_iter()
                    .map(|it| (PlayerArg::Engine(it.engine), Some(it.name))),
            ),
        }
    }
    Ok(players.into_iter().unzip())
}

fn even(text: &str) -> Result<usize, String> {
    let games = positive(text).ok().filter(|games| games.is_multiple_of(2) && *games <= MAX_GAMES);
    games.ok_or_else(|| format!("expected an even number from 2 to {MAX_GAMES}"))
}

/// Whether every position is proven at once.
fn is_small(rules: Rules) -> bool {
    rules.area() <= if rules.rule().is_in_a_row() { 30 } else { 16 }
}

/// Each program goes by the name that it gives. Those that share one go by their files' names, or
/// else by their folders', or else by a number.
fn names(
    players: &[PlayerArg],
    known: &[Option<String>],
    rules: Rules,
    control: &Control,
) -> Vec<String> {
    let names_of = |(player, known): (&PlayerArg, &Option<String>)| {
        let (PlayerArg::Engine(it), None) = (player, known) else {
            return vec![known.clone().unwrap_or_else(|| player.to_string())];
        };
        let given = it.engine("", false).ask_name(rules, control).ok().flatten();
        let stem = it.program.file_stem();
        let folder = it.program.path().parent().and_then(|folder| folder.file_name());
        let in_folder = folder.map(|folder| format!("{}/{stem}", folder.display()));
        let tidy = |name: String| {
            name.chars().filter(|&it| output::is_printable(it)).take(LONGEST_NAME).collect()
        };
        [given, Some(stem), in_folder].into_iter().flatten().map(tidy).collect()
    };
    // Side by side, since a program that hangs takes a while to tell.
    let ask_together = |some: &[_]| {
        thread::scope(|scope| {
            let asking: Vec<_> =
                some.iter().map(|&player| scope.spawn(move || names_of(player))).collect();
            asking
                .into_iter()
                .map(|it| it.join().expect("asking does not panic"))
                .collect::<Vec<_>>()
        })
    };
    let all: Vec<_> = players.iter().zip(known).collect();
    let choices: Vec<Vec<String>> = all.chunks(ASKED_AT_ONCE).flat_map(ask_together).collect();
    let name = |(index, own): (usize, &Vec<String>)| {
        let is_unique =
            |name: &&String| choices.iter().filter(|other| other.contains(name)).count() == 1;
        let numbered = || format!("{} #{}", own[0], index + 1);
        own.iter().find(is_unique).cloned().unwrap_or_else(numbered)
    };
    choices.iter().enumerate().map(name).collect()
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        let (Self { games, play, .. }, (players, known)) = (&self, &players(&self.players)?);
        // Not left to clap, which would want them all before or after the flags.
        if !(2..=MAX_PLAYERS).contains(&players.len()) {
            return Err(Failure::bad_input(format!("a tournament has 2 to {MAX_PLAYERS} players")));
        }
        let start = play.start(players)?;
        let (rules, seed) = (start.rules(), play.limits.seed.or_random());
        let mut files = Files::create(self.sgf.as_deref(), self.csv.as_deref())?;
        let names = &progress::spin(|control| names(players, known, rules, control));
        let entrants =
            players.iter().zip(names).map(|(it, name)| play.entrant(it, name.clone(), rules));
        let tournament = Tournament {
            entrants: &entrants.collect::<Vec<_>>(),
            start,
            games: *games,
            seed,
            openings: !self.no_openings && !play.position.is_given(),
            judge: (self.mistakes || is_small(rules)).then(|| play.judge()),
        };
        let table = CrossTable { players, names, is_judged: tournament.judge.is_some() };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.jobs.map_or((cores / usize::from(play.limits.threads)).max(1), usize::from);
        let standings = &driver::play(&tournament, jobs, |played, standings| {
            files.add(&played.game, || table.rows(standings))
        })?;
        let rows = table.rows(standings);
        files.write_table(&rows)?;

        let (played, planned) = (standings.games, driver::planned_games(&tournament));
        let object = json!({
            "board": rules, "rule": rules.rule(), "seed": seed,
            "games": played, "finished": played == planned, "standings": rows,
            "forfeits": standings.results.iter().map(|it| it.faults.len()).sum::<usize>(),
        });
        out.print(object, |out| {
            let of_planned = if played < planned { format!(" of {planned}") } else { "".into() };
            writeln!(out, "{played}{of_planned} games on {}, seed {seed}\n", output::board(rules))?;
            table.write(out, standings)
        })
    }
}
