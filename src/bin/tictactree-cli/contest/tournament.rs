//! `tournament`

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::thread;

use serde_json::json;
use tictactree::{Control, GameState, Match, Rules, Variant};

use super::contestant::Contestant;
use super::files::Files;
use super::game::{self, Entrant, Finished, PlayFlags};
use super::mistakes::{self, Mistakes};
use super::opening::balanced;
use super::report;
use super::standings::Standings;
use crate::failure::Failure;
use crate::inputs::positive;
use crate::output::{self, Output};
use crate::position::PositionFlags;
use crate::progress;

const MAX_PLAYERS: usize = 100;
const MAX_GAMES: usize = 100_000;
const LONGEST_NAME: usize = 40;

#[derive(clap::Args)]
pub struct Args {
    /// Two or more: levels, ratings, minimax, alpha-beta, random, blocker, or engine:PATH for another program
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<Contestant>,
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
    position: PositionFlags,
    #[command(flatten)]
    play: PlayFlags,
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
fn name_entrants(players: &[Contestant], rules: Rules, control: &Control) -> Vec<Entrant> {
    let names_of = |player: &Contestant| match player {
        Contestant::Own(_) => vec![player.to_string()],
        Contestant::Engine(it) => {
            let given = it.engine("", false).ask_name(rules, control).ok().flatten();
            let folder = it.program.path().parent().and_then(|folder| folder.file_name());
            let in_folder =
                folder.map(|folder| format!("{}/{}", folder.display(), it.program.file_stem()));
            let tidy = |name: String| {
                name.chars().filter(|it| !it.is_control()).take(LONGEST_NAME).collect()
            };
            given.into_iter().chain([it.program.file_stem()]).chain(in_folder).map(tidy).collect()
        }
    };
    // Side by side, since a program that hangs takes a while to tell.
    let choices: Vec<Vec<String>> = thread::scope(|scope| {
        let asking: Vec<_> =
            players.iter().map(|player| scope.spawn(move || names_of(player))).collect();
        asking.into_iter().map(|it| it.join().expect("asking does not panic")).collect()
    });
    let entrant = |(index, own): (usize, &Vec<String>)| {
        let is_unique =
            |name: &&String| choices.iter().filter(|other| other.contains(name)).count() == 1;
        let numbered = || format!("{} #{}", own[0], index + 1);
        Entrant {
            contestant: players[index].clone(),
            name: own.iter().find(is_unique).cloned().unwrap_or_else(numbered),
        }
    };
    choices.iter().enumerate().map(entrant).collect()
}

struct Tournament<'a> {
    args: &'a Args,
    start: &'a GameState,
    entrants: &'a [Entrant],
    /// Who has X and O in each game of a round. All play the round's opening.
    round: Vec<[usize; 2]>,
    openings: Vec<OnceLock<Match>>,
    seed: u64,
    control: &'a Control,
}

struct Played {
    holders: [usize; 2],
    finished: Finished,
    mistakes: [Mistakes; 2],
}

impl Tournament<'_> {
    /// Depends only on the seed and `index`, so not on the order in which games end.
    fn rng(&self, index: usize) -> fastrand::Rng {
        fastrand::Rng::with_seed(self.seed ^ fastrand::Rng::with_seed(index as u64).u64(..))
    }

    fn play(&self, index: usize) -> Option<Played> {
        let Self { args, start, control, .. } = *self;
        let (round, holders) = (index / self.round.len(), self.round[index % self.round.len()]);
        let opening =
            self.openings.get(round).filter(|_| !control.is_stopped())?.get_or_init(|| {
                match args.no_openings || args.position.is_given() {
                    true => Match::starting_at(start.clone()),
                    false => balanced(start, &mut self.rng(usize::MAX - round), control),
                }
            });
        let entrants = holders.map(|it| &self.entrants[it]);
        let finished = game::play(opening, entrants, &args.play, &mut self.rng(index), control)?;
        let mistakes = match args.is_judged(start.rules()) {
            true => mistakes::judge(&finished.game, &args.play.limits, control),
            false => Default::default(),
        };
        Some(Played { holders, finished, mistakes })
    }

    fn run(&self, files: &mut Files, done: &AtomicUsize) -> Result<Standings, Failure> {
        let mut standings = Standings::new(self.entrants, self.args.is_judged(self.start.rules()));
        let (next, (finish, results)) = (&AtomicUsize::new(0), channel());
        thread::scope(|scope| {
            for finish in vec![finish; self.args.jobs()] {
                let games = std::iter::from_fn(move || self.play(next.fetch_add(1, Relaxed)));
                scope.spawn(move || games.for_each(|played| _ = finish.send(played)));
            }
            let mut book = |Played { holders, finished, mistakes }| {
                standings.add(holders, &finished, mistakes);
                done.fetch_add(1, Relaxed);
                files.add(&finished.game, &standings)
            };
            results.into_iter().try_for_each(&mut book).inspect_err(|_| self.control.stop())
        })?;
        files.write_table(&standings)?;
        Ok(standings)
    }
}

impl Args {
    fn jobs(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        self.jobs.map_or((cores / usize::from(self.play.limits.threads)).max(1), usize::from)
    }

    fn is_judged(&self, rules: Rules) -> bool {
        self.mistakes || is_small(rules)
    }

    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
        // Not left to clap, which would want them all before or after the flags.
        if !(2..=MAX_PLAYERS).contains(&self.players.len()) {
            return Err(Failure::bad_input(format!("a tournament has 2 to {MAX_PLAYERS} players")));
        }
        let start = self.position.unfinished_position()?;
        let rules = start.rules();
        self.players.iter().try_for_each(|player| player.check_rules(rules))?;
        let mut files = Files::create(self.sgf.as_deref(), self.csv.as_deref())?;
        let seed = self.play.limits.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let pairs = (0..self.players.len()).flat_map(|a| (0..a).map(move |b| [[b, a], [a, b]]));
        let round: Vec<[usize; 2]> = pairs.flatten().collect();
        let (planned, done) = (round.len() * self.games / 2, AtomicUsize::new(0));
        let standings = progress::watch(
            Some(planned),
            |_| done.load(Relaxed),
            |control| {
                let entrants = &name_entrants(&self.players, rules, control);
                let openings = vec![OnceLock::new(); self.games / 2];
                Tournament { args: &self, start: &start, entrants, round, openings, seed, control }
                    .run(&mut files, &done)
            },
        )?;

        let rows = standings.rows();
        let object = json!({
            "board": rules, "rule": rules.rule(), "seed": seed,
            "games": standings.games, "finished": standings.games == planned,
            "forfeits": rows.iter().map(|row| row.forfeits.count()).sum::<usize>(),
            "standings": rows.iter().map(report::as_json).collect::<Vec<_>>(),
        });
        out.print(object, |out| {
            let of_planned =
                if standings.games < planned { format!(" of {planned}") } else { String::new() };
            writeln!(
                out,
                "{}{of_planned} games on {}, seed {seed}\n",
                standings.games,
                output::board(rules)
            )?;
            report::write_table(out, &rows)?;
            writeln!(
                out,
                "\nRatings are Elo above the field's average, with errors for 95% confidence."
            )?;
            writeln!(out, "A numbered column has the points against that player.")?;
            report::write_feedback(out, &rows)
        })
    }
}
