//! The standings as text, JSON and CSV.

use std::io::{self, Write};

use serde_json::{Value, json};
use tictactree::Variant;
use unicode_width::UnicodeWidthStr;

use super::contestant::Contestant;
use super::mistakes::Mistake;
use super::standings::{Row, points};
use crate::output;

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

pub fn as_json(row: &Row) -> Value {
    let Row { rank, entrant, total, elo, against, forfeits, mistakes } = row;
    json!({
        "rank": rank, "name": entrant.name, "player": entrant.contestant.to_string(),
        "games": total.games(), "wins": total.wins, "draws": total.draws, "losses": total.losses,
        "points": points(*total), "score": total.score(),
        "rating": elo.rating.round() as i64, "error": elo.error.round() as i64,
        "against": against.iter().map(|it| it.map(points)).collect::<Vec<_>>(),
        "forfeits": forfeits.count(), "faults": forfeits.listed(), "mistakes": mistakes,
    })
}

pub fn write_table(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let titles = ["#", "Player", "Rating", "±", "Points", "Won", "Drawn", "Lost"].map(String::from);
    let mut lines = vec![
        titles.into_iter().chain((1..=rows.len()).map(|it| it.to_string())).collect::<Vec<_>>(),
    ];
    for (place, row) in (1..).zip(rows) {
        let mut line = vec![format!("{place}"), row.entrant.name.clone()];
        line.extend([
            format!("{:+}", row.elo.rating.round() as i64),
            format!("{:.0}", row.elo.error),
        ]);
        line.push(format!("{:.1}", points(row.total)));
        line.extend([row.total.wins, row.total.draws, row.total.losses].map(|it| it.to_string()));
        line.extend(
            row.against.iter().map(|it| it.map_or("-".into(), |it| format!("{:.1}", points(it)))),
        );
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

/// What went wrong for each of the other programs.
pub fn write_feedback(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    for row in rows.iter().filter(|row| matches!(row.entrant.contestant, Contestant::Engine(_))) {
        let name = &row.entrant.name;
        if row.forfeits.count() > 0 || row.mistakes.is_some() {
            writeln!(out)?;
        }
        row.forfeits.sentences().try_for_each(|sentence| writeln!(out, "{name} {sentence}"))?;
        let Some(mistakes) = row.mistakes.filter(|it| it.moves + it.unproven > 0) else { continue };
        let (moves, losing, missed) = (mistakes.moves, mistakes.losing, mistakes.missed_wins);
        match losing + missed {
            0 => write!(out, "{name}: no mistake in {moves} moves")?,
            count => write!(
                out,
                "{name}: mistakes in {count} of {moves} moves ({losing} into a loss, {missed} from a win to a draw)"
            )?,
        }
        match mistakes.unproven {
            0 => writeln!(out, ".")?,
            unproven => writeln!(out, "; {unproven} more moves could not be judged in time.")?,
        }
        if let Some(first) = &mistakes.first {
            write_mistake(out, first)?;
        }
    }
    Ok(())
}

fn write_mistake(out: &mut dyn Write, mistake: &Mistake) -> io::Result<()> {
    let Mistake { game, position, turn, played, better, value_before, value_after } = mistake;
    // As the bot prints it, too.
    let name = |cell: tictactree::Cell| {
        format!("{cell} ({},{})", cell.column(), position.rules().row_from_top(cell))
    };
    write!(
        out,
        "The first was in game {game}: as {turn} it played {}, turning a {value_before} into a {value_after}.",
        name(*played)
    )?;
    better
        .iter()
        .try_for_each(|&better| write!(out, " {} keeps the {value_before}.", name(better)))?;
    writeln!(out)?;
    output::diagram(out, position, |cell| match cell {
        _ if cell == *played => "?".into(),
        _ if Some(cell) == *better => "!".into(),
        _ => ".".into(),
    })
}

/// A spreadsheet would run a cell that begins like a formula.
fn as_plain_text(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text.into()
    }
}

pub fn write_csv(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    let own = COLUMNS.iter().map(|&(title, path)| (title.to_owned(), path.to_owned()));
    let rivals = rows
        .iter()
        .enumerate()
        .map(|(index, row)| (format!("vs {}", row.entrant.name), format!("/against/{index}")));
    let (titles, paths): (Vec<String>, Vec<String>) = own.chain(rivals).unzip();
    table.write_record(titles)?;
    for row in rows {
        let fields = as_json(row);
        table.write_record(paths.iter().map(|path| match fields.pointer(path) {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) => as_plain_text(text),
            Some(number) => number.to_string(),
        }))?;
    }
    table.flush()
}
