//! Seeded databases of games, for more than one benchmark.

use std::fmt::Write;

use tictactree::{Cell, GameState, Rules, Variant};

const PLAYERS: usize = 7_000;
const TOURNAMENTS: usize = 3_000;

/// A legal game of Renju of about the usual length.
fn moves(rng: &mut fastrand::Rng) -> Vec<Cell> {
    let mut position = GameState::new(Rules::RENJU);
    let cells = std::iter::repeat_n((), rng.usize(25..=85))
        .flat_map(|()| Rules::RENJU.cell(rng.usize(2..13), rng.usize(2..13)));
    cells
        .filter(|&cell| position.foul_at(cell).is_none() && position.apply(cell.into()).is_ok())
        .collect()
}

/// The same games as the federation's XML, as SGF and as PlayOK's text.
pub fn databases(games: usize) -> Result<[(&'static str, String); 3], std::fmt::Error> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut xml = String::from("<database><rules><rule id='1' name='RIF' category='1'/></rules>\n");
    let (mut sgf, mut playok) = (String::new(), String::new());
    for id in 0..PLAYERS {
        writeln!(xml, "<player id='{id}' name='Игрок' surname='P{id}' country='1'/>")?;
    }
    for id in 0..TOURNAMENTS {
        writeln!(xml, "<tournament id='{id}' name='Cup {id}' start='2020-01-01'/>")?;
    }
    xml += "<games>\n";
    for id in 0..games {
        let (black, white, event) =
            (rng.usize(..PLAYERS), rng.usize(..PLAYERS), rng.usize(..TOURNAMENTS));
        let cells = moves(&mut rng);
        let list = tictactree::rules::format_moves(&cells);
        writeln!(
            xml,
            "<game id='{id}' publisher='1' tournament='{event}' round='1' rule='1' black='{black}' white='{white}' bresult='1' opening='7' alt='' swap='-'>\n<move>{list}</move>\n</game>"
        )?;
        writeln!(
            playok,
            "[Event \"Cup {event}\"]\n[Black \"P{black}\"]\n[White \"P{white}\"]\n[GameType \"61,15\"]\n\n{list} 1-0\n"
        )?;
        write!(
            sgf,
            "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]PB[Игрок P{black}]PW[Игрок P{white}]EV[Cup {event}]DT[2020-01-01]RE[B+R]"
        )?;
        for (cell, colour) in cells.iter().zip(["B", "W"].iter().cycle()) {
            write!(sgf, ";{colour}[{}{}]", cell.letter(), char::from(b'o' - cell.row() as u8))?;
        }
        sgf += ")\n";
    }
    Ok([("XML", xml + "</games></database>"), ("SGF", sgf), ("PlayOK", playok)])
}
