//! Other sites' links that hold a game.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::error::Fault;
use super::playok;
use super::transcript::Transcript;
use crate::rules::{Cell, Move};
use crate::support::decode_text;

/// What follows the site's name in the line's link.
pub fn find(line: &str) -> Option<&str> {
    line.split_whitespace().find_map(|word| {
        let address = word.split_once("://").map(|(_, address)| address);
        let (site, rest) = address.unwrap_or(word).split_once(['/', '?', '#'])?;
        let ending = site.rsplit_once('.').filter(|(name, _)| name.contains(char::is_alphabetic));
        let is_site = ending
            .is_some_and(|(_, it)| it.len() >= 2 && it.bytes().all(|it| it.is_ascii_alphabetic()));
        (address.is_some() || is_site).then_some(rest)
    })
}

/// The moves are the last run of the link's parts that are all cells.
pub fn read(line: &str, number: usize, game: &mut Transcript) {
    let Some(link) = find(line) else { return game.fail(Fault::malformed(line), number) };
    let escapes = [("%20", "+"), ("%2b", "+"), ("%2c", "+"), ("%2f", "/"), ("%3d", "=")];
    let link = escapes.iter().fold(link.to_owned(), |link, (code, symbol)| {
        link.replace(code, symbol).replace(&code.to_uppercase(), symbol)
    });
    if let Some((_, code)) = link.split_once("g=gm.") {
        return match playok_game(code) {
            Some(found) => *game = Transcript { line: number, ..found },
            None => game.fail(Fault::malformed(code), number),
        };
    }
    let moves = |part: &str| Move::parse_list(part).ok().filter(|moves| !moves.is_empty());
    let has_cells = |part: &str| {
        moves(part).is_some() || part.get(..2).is_some_and(|start| start.parse::<Cell>().is_ok())
    };
    let parts = link.split(['/', '?', '#', '&', '=', '+', '>', ')', '"']).rev();
    let mut parts = parts.skip_while(|part| !has_cells(part)).peekable();
    match parts.peek() {
        None => game.fail(Fault::LinkWithoutMoves, number),
        Some(part) if moves(part).is_none() => game.fail(Fault::malformed(part), number),
        Some(_) => {}
    }
    let run: Vec<Vec<Move>> = parts.map_while(moves).collect();
    run.into_iter().rev().flatten().for_each(|played| game.play(played, number));
}

/// PlayOK's text, in either alphabet of base64.
fn playok_game(code: &str) -> Option<Transcript> {
    let code =
        code.split(['=', '#', '&', '>', ')', '"']).next()?.replace('-', "+").replace('_', "/");
    playok::read(&decode_text(&STANDARD_NO_PAD.decode(code).ok()?)).ok()?.pop()
}
