use tictactree::formats::{Collection, Decoding, RecordFormat};
use tictactree::game::{NodeId, Player, Seat};
use tictactree::{Match, Move, Rules};

pub fn play(game: &mut Match, moves: &str) {
    moves.split_whitespace().for_each(|name| game.play(name.parse().unwrap()).unwrap());
}

pub fn played(rules: Rules, moves: &str) -> Match {
    let mut game = Match::new(rules);
    play(&mut game, moves);
    game
}

pub fn player(name: &str) -> Player {
    name.parse().unwrap()
}

pub fn names(game: &Match, nodes: &[NodeId]) -> String {
    let moves = nodes.iter().map(|&node| game.turn(node).unwrap().played);
    moves.map(|played: Move| played.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn main_line(game: &Match) -> String {
    names(game, &game.main_line())
}

/// The cursor's line, and the number of moves before the cursor.
pub fn cursor(game: &Match) -> (String, usize) {
    (names(game, game.line()), game.ply())
}

pub fn read(bytes: impl AsRef<[u8]>) -> Match {
    let file = Collection::parse(bytes.as_ref()).unwrap();
    assert_eq!(file.len(), 1);
    file.game(0).unwrap()
}

pub fn sgf(game: &Match) -> String {
    game.to_text(RecordFormat::Sgf).unwrap()
}

pub fn psq(game: &Match) -> String {
    game.to_text(RecordFormat::Psq).unwrap()
}

/// Every node, parents first.
pub fn nodes(game: &Match) -> Vec<NodeId> {
    let mut nodes = vec![NodeId::START];
    let mut index = 0;
    while let Some(&node) = nodes.get(index) {
        nodes.extend(game.children(node));
        index += 1;
    }
    nodes
}

/// All that the public interface shows of a match, without the numbers of its nodes.
pub fn everything(game: &Match) -> String {
    let nodes = nodes(game);
    let place = |wanted: NodeId| nodes.iter().position(|&node| node == wanted);
    let tree: Vec<_> =
        nodes.iter().map(|&it| (game.turn(it), game.notes(it), game.children(it).len())).collect();
    let places = [game.main_end(), game.cursor(), game.node_after(usize::MAX)].map(place);
    let seats = Seat::BOTH.map(|seat| game.seated(seat));
    let about = (game.origin(), game.details(), game.result(), game.given_moves(), game.lineup());
    let first = tictactree::Variant::turn(game.start());
    format!("{:?} {first} {places:?} {seats:?} {about:?}\n{tree:?}", game.start())
}

/// The match after a trip through SGF, which must change nothing.
pub fn reopened(game: &Match) -> Match {
    let text = sgf(game);
    let again = read(&text);
    assert_eq!(everything(&again), everything(game), "{text}");
    again
}

/// A file in `tests/data/faults`.
pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/faults/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn games(bytes: impl AsRef<[u8]>) -> Vec<Match> {
    let file = Collection::parse(bytes.as_ref()).unwrap();
    (0..file.len()).map(|index| file.game(index).unwrap()).collect()
}

pub fn read_as(charset: &str, bytes: &[u8]) -> Collection {
    let decoding = Decoding { charset: Some(charset.parse().unwrap()), language: None };
    Collection::parse_with(bytes, decoding).unwrap()
}
