//! The standings as text, JSON and CSV.

use std::collections::HashSet;
use std::io::{self, Write};

use serde_json::{Value, json};
use tictactree::flags::PlayerArg;
use tictactree::players::arena::{Fault, Mistake, Mistakes, Rank, Results, Standings};
use tictactree::support::spreadsheet;
use tictactree::{Cell, GameState, Variant};
use unicode_width::UnicodeWidthStr;

use crate::output;

/// How many different reasons for forfeits are told of one player.
const REASONS_TOLD: usize = 3;
/// With more players, only the CSV and the JSON have the points against each.
const MOST_CROSSED: usize = 30;
const LEGEND: &str = "Ratings are Elo above the field's average, with errors for 95% confidence.
A numbered column has the points against that player.";

/// Each column of the CSV, and where a row's JSON has its value.
const COLUMNS: &[(&str, &str)] = &[
    ("rank", "/rank"),
    ("name", "/name"),
    ("player", "/player"),
    ("rating", "/rating"),
    ("error", "/error"),
    ("points", "/points"),
    ("games", "/games"),
    ("wins", "/wins"),
    ("draws", "/draws"),
    ("losses", "/losses"),
    ("forfeits", "/forfeits"),
    ("first_fault", "/faults/0/reason"),
    ("losing_moves", "/mistakes/losing"),
    ("missed_wins", "/mistakes/missed_wins"),
    ("first_game", "/mistakes/first/game"),
    ("first_position", "/mistakes/first/position"),
    ("first_turn", "/mistakes/first/turn"),
    ("first_move", "/mistakes/first/move"),
    ("first_better", "/mistakes/first/better"),
];

pub struct CrossTable<'a> {
    pub players: &'a [PlayerArg],
    pub names: &'a [String],
    pub is_judged: bool,
}

impl CrossTable<'_> {
    /// Each entrant's JSON, the best first.
    pub fn rows(&self, standings: &Standings) -> Vec<Value> {
        let ranking = standings.ranking();
        let row = |&Rank { entrant, place, elo }| {
            let Results { total, against, faults, mistakes, .. } = &standings.results[entrant];
            let points = |it: &Rank| (it.entrant != entrant).then(|| against[it.entrant].points());
            json!({
                "rank": place, "name": self.names[entrant], "player": self.players[entrant].to_string(),
                "games": total.games(), "wins": total.wins, "draws": total.draws, "losses": total.losses,
                "points": total.points(), "score": total.score(),
                "rating": elo.rating.round() as i64, "error": elo.error.round() as i64,
                "against": ranking.iter().map(points).collect::<Vec<_>>(),
                "forfeits": faults.len(), "faults": faults, "mistakes": self.is_judged.then_some(mistakes),
            })
        };
        ranking.iter().map(row).collect()
    }

    /// The table, and what went wrong for each of the other programs.
    pub fn write(&self, out: &mut dyn Write, standings: &Standings) -> io::Result<()> {
        write_table(out, &self.rows(standings))?;
        writeln!(out, "\n{LEGEND}")?;
        for Rank { entrant, .. } in standings.ranking() {
            let Results { faults, mistakes, .. } = &standings.results[entrant];
            let is_program = matches!(self.players[entrant], PlayerArg::Engine(_));
            if is_program && (self.is_judged || !faults.is_empty()) {
                writeln!(out)?;
                write_faults(out, &self.names[entrant], faults)?;
                write_mistakes(out, &self.names[entrant], mistakes)?;
            }
        }
        Ok(())
    }
}

/// A field of a row, and an empty text for none.
fn field(value: Option<&Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(number) => number.to_string(),
    }
}

fn write_table(out: &mut dyn Write, rows: &[Value]) -> io::Result<()> {
    let titles = ["#", "Player", "Rating", "±", "Points", "Won", "Drawn", "Lost"].map(String::from);
    let mut lines = vec![titles.to_vec()];
    let crossed = if rows.len() <= MOST_CROSSED { rows.len() } else { 0 };
    for (place, row) in (1..).zip(rows) {
        lines[0].extend((place <= crossed).then(|| place.to_string()));
        let rating = format!("{:+}", row["rating"].as_i64().unwrap_or(0));
        let mut line = vec![place.to_string(), field(row.get("name")), rating];
        line.extend(["error", "points", "wins", "draws", "losses"].map(|it| field(row.get(it))));
        let against = (0..crossed).map(|other| row["against"][other].as_f64());
        line.extend(against.map(|it| it.map_or("-".into(), |points| format!("{points:.1}"))));
        lines.push(line);
    }
    let width_of = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..lines[0].len()).map(width_of).collect();
    for line in &lines {
        let pad = |(column, text): (usize, &String)| {
            let gap = " ".repeat(widths[column] - text.width());
            if column == 1 { format!("{text}{gap}") } else { format!("{gap}{text}") }
        };
        writeln!(out, "{}", line.iter().enumerate().map(pad).collect::<Vec<_>>().join("  "))?;
    }
    Ok(())
}

/// A sentence for each of the first reasons.
pub fn write_faults(out: &mut dyn Write, name: &str, faults: &[Fault]) -> io::Result<()> {
    let mut told = HashSet::new();
    let firsts = faults.iter().filter(|fault| told.insert(&fault.reason));
    firsts.take(REASONS_TOLD).try_for_each(|Fault { game, reason }| {
        let more = faults.iter().filter(|other| other.reason == *reason).count() - 1;
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        writeln!(out, "{name} forfeited game {game}{more}: {}", output::printable(reason))
    })
}

fn write_mistakes(out: &mut dyn Write, name: &str, mistakes: &Mistakes) -> io::Result<()> {
    let Mistakes { moves, losing, missed_wins, unproven, first } = mistakes;
    match losing + missed_wins {
        _ if moves + unproven == 0 => return Ok(()),
        0 => write!(out, "{name}: no mistake in {moves} moves")?,
        count => write!(
            out,
            "{name}: mistakes in {count} of {moves} moves ({losing} into a loss, {missed_wins} from a win to a draw)"
        )?,
    }
    match unproven {
        0 => writeln!(out, ".")?,
        _ => writeln!(out, "; {unproven} more moves could not be judged in time.")?,
    }
    first.iter().try_for_each(|first| write_mistake(out, first))
}

fn write_mistake(out: &mut dyn Write, mistake: &Mistake) -> io::Result<()> {
    let Mistake { game, position, turn, played, better, value_before, value_after } = mistake;
    let name = |cell| with_point(position, cell);
    write!(out, "The first was in game {game}: as {turn} it played {}, ", name(*played))?;
    write!(out, "turning a {value_before} into a {value_after}.")?;
    if let Some(better) = *better {
        write!(out, " {} keeps the {value_before}.", name(better))?;
    }
    writeln!(out)?;
    write_choice(out, position, *played, *better)
}

/// A cell's name, and the numbers that a bot prints for it.
pub fn with_point(position: &GameState, cell: Cell) -> String {
    format!("{cell} ({},{})", cell.column(), position.rules().row_from_top(cell))
}

/// The position, with `?` on a wrong move and `!` on a right one.
pub fn write_choice(
    out: &mut dyn Write,
    position: &GameState,
    played: Cell,
    better: Option<Cell>,
) -> io::Result<()> {
    output::diagram(out, position, |cell| match cell {
        _ if cell == played => "?".into(),
        _ if Some(cell) == better => "!".into(),
        _ => ".".into(),
    })
}

pub fn write_csv(out: &mut dyn Write, rows: &[Value]) -> io::Result<()> {
    let own = COLUMNS.iter().map(|&(title, path)| (title.to_owned(), path.to_owned()));
    let rival = |(index, row): (usize, &Value)| {
        (
            spreadsheet::as_text(&format!("vs {}", field(row.get("name")))),
            format!("/against/{index}"),
        )
    };
    write_columns(out, own.chain(rows.iter().enumerate().map(rival)), rows)
}

/// Each column has a title, and a JSON pointer into the rows.
pub fn write_columns(
    out: &mut dyn Write,
    columns: impl Iterator<Item = (String, String)>,
    rows: &[Value],
) -> io::Result<()> {
    let mut table = spreadsheet::writer(out)?;
    let (titles, paths): (Vec<_>, Vec<_>) = columns.unzip();
    table.write_record(titles)?;
    for row in rows {
        table.write_record(paths.iter().map(|path| match row.pointer(path) {
            Some(Value::String(text)) => spreadsheet::as_text(text),
            other => field(other),
        }))?;
    }
    table.flush()
}
