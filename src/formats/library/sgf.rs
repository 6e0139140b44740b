//! A library as one SGF game with variations. No SGF tree is built, since that takes far more memory.

use rustc_hash::FxHashMap;

use super::LibraryFormat;
use super::note::Note;
use super::tree::{Id, Library, Step};
use crate::formats::collection::Collection;
use crate::formats::decoding::Decoding;
use crate::formats::error::{Fault, RecordError};
use crate::formats::format::RecordFormat;
use crate::formats::sgf::moves::{is_set_up, move_key, point, point_text, read_move};
use crate::formats::sgf::tree::Node;
use crate::formats::sgf::{keys, root, syntax};
use crate::game::Match;
use crate::rules::{Cell, GameState, Mark, Rules, Variant};
use crate::support::Decoded;

/// The tree itself holds these, or the writer states them anew.
const READ: [&str; 11] = ["B", "W", "C", "LB", "FF", "GM", "CA", "AP", "SZ", "RU", "PL"];
/// Up to this size, a file that states no rule is replayed to find one.
const REPLAYED_BYTES: usize = 4 << 20;
const HEAD_BYTES: usize = 256 << 10;

/// A node of the library, and the number of moves that lead to it.
type Place = (Id, usize);

struct Reader {
    library: Library,
    /// By the node in whose position they stand. They wait for the moves in their cells.
    labels: FxHashMap<(Id, Cell), String>,
    lacks_rule: bool,
}

fn count_games(bytes: &[u8]) -> usize {
    let mut games = 0;
    syntax::skim(bytes, |_, before, _| games += usize::from(before.is_empty()));
    games
}

/// `None` unless the bytes are one game of SGF.
pub fn read(bytes: &[u8], decoding: Decoding) -> Option<Result<Library, RecordError>> {
    // UTF-16 and a byte-order mark put a few bytes before it.
    bytes.trim_ascii_start().iter().take(8).find(|&&byte| byte == b'(')?;
    // Most databases show at once that they are one.
    if bytes.get(..HEAD_BYTES).is_some_and(|head| count_games(head) > 1) {
        return None;
    }
    let Decoded { text, charset, is_lossy } = decoding.decode(bytes);
    let text = text.trim_start();
    if count_games(text.as_bytes()) != 1 || syntax::find_game(text) != Some(0) {
        return None;
    }
    Some(parse(text).map(|(mut library, lacks_rule)| {
        if lacks_rule && bytes.len() <= REPLAYED_BYTES {
            let game = Collection::parse_with(bytes, decoding).and_then(|games| games.game(0));
            library.rules = game.map_or(library.rules, |game| game.rules());
        }
        Library { format: Some(LibraryFormat::Sgf), charset, is_lossy, ..library }
    }))
}

/// The library, and whether its root states no rule.
fn parse(text: &str) -> Result<(Library, bool), RecordError> {
    let library = Library::new(Rules::GOMOKU);
    let mut reader = Reader { library, labels: FxHashMap::default(), lacks_rule: false };
    syntax::parse_nodes(text, |parent, node| reader.add(parent, node))?;
    let Reader { mut library, labels, lacks_rule } = reader;
    let mut labels = Vec::from_iter(labels);
    labels.sort_by_key(|&((node, cell), _)| (node, cell.row(), cell.column()));
    for ((node, cell), label) in labels {
        let note = library.intern(Note { label, ..Note::default() });
        library.add(node, Step::Label(cell), note).map_err(|fault| fault.at(1))?;
    }
    Ok((library, lacks_rule))
}

/// The rules that a root states, and whether they are a guess.
pub fn rules_in(root: &Node) -> Result<(Rules, bool), Fault> {
    let (rules, lacks_rule) = root::rules_of(root)?;
    match rules.rule().is_in_a_row() {
        true => Ok((rules, lacks_rule || root::states_a_guess(root))),
        false => Err(Fault::NoLibraryGame),
    }
}

/// What `node` has beside its move, its texts and the state of a game.
pub fn other_properties(node: &Node) -> String {
    let is_kept = |name: &str| !READ.contains(&name) && !keys::OF_A_GAME.contains(&name);
    node.properties().filter(|it| is_kept(it.name)).map(|it| it.text).collect()
}

impl Reader {
    fn add(&mut self, parent: Option<Place>, node: Node) -> Result<Place, Fault> {
        if parent.is_none() {
            (self.library.rules, self.library.is_rule_assumed) = rules_in(&node)?;
            self.lacks_rule = root::rules_of(&node)?.1;
        }
        let rules = self.library.rules;
        let mut place = parent.unwrap_or((Library::ROOT, 0));
        let played = read_move(&node, rules)?;
        if let Some((mark, played)) = played {
            if mark != Mark::BOTH[place.1 % 2] {
                place = self.follow(place, Step::Pass)?;
            }
            place = self.follow(place, Step::of(played))?;
        }
        if played.is_some() && node.text.len() <= "B[hh]".len() {
            return Ok(place);
        }
        if is_set_up(&node) {
            return Err(Fault::NoLibraryGame);
        }
        for value in node.values("LB") {
            let (at, label) = value.split_once(':').unwrap_or((&value, ""));
            if let (Ok(cell), false) = (point(rules, at), label.is_empty()) {
                self.labels.insert((place.0, cell), label.into());
            }
        }
        let comment = node.values("C").join("\n\n").trim().into();
        let note = Note { comment, label: String::new(), properties: other_properties(&node) };
        self.library.annotate(place.0, &note);
        Ok(place)
    }

    fn follow(&mut self, (parent, plies): Place, step: Step) -> Result<Place, Fault> {
        if plies == Library::MAX_LINE {
            return Err(Fault::TooDeep(Library::MAX_LINE));
        }
        let label = step.cell().and_then(|cell| self.labels.remove(&(parent, cell)));
        let note = label.map_or(0, |label| self.library.intern(Note { label, ..Note::default() }));
        Ok((self.library.add(parent, step, note)?, plies + 1))
    }
}

impl Library {
    /// The lines and notes of a game, without its players and its occasion.
    ///
    /// # Errors
    /// It is not k in a row from the empty board.
    pub fn of_game(game: &Match) -> Result<Self, RecordError> {
        let (mut library, _) = parse(&game.to_text(RecordFormat::Sgf)?)?;
        let comment = library.note(Self::ROOT).comment.clone();
        library.nodes[0].note = library.intern(Note { comment, ..Note::default() });
        Ok(library)
    }

    /// The root's properties that state the rule.
    pub(super) fn stamp(&self, root: &mut Node) {
        root::stamp(root, self.rules);
        root.set(keys::ASSUMED, self.is_rule_assumed.then_some("1"));
    }

    /// Only its first line, without labels.
    pub(in crate::formats) fn abridged(&self) -> Self {
        let mut line = Self { is_rule_assumed: self.is_rule_assumed, ..Self::new(self.rules) };
        for (parent, node) in (0..).zip(self.first_line()) {
            let comment = self.note(node).comment.clone();
            let note = line.intern(Note { comment, ..Note::default() });
            line.add(parent, self.step(node), note).expect("it is no longer than the whole");
        }
        line
    }

    /// Where the first line must stop for a reader of games, if it goes on with an illegal move.
    fn last_legal(&self) -> Option<Id> {
        let mut state = GameState::new(self.rules);
        let mut is_illegal =
            |node| self.step(node).played().is_some_and(|it| state.apply(it).is_err());
        self.first_line().find(|&node| is_illegal(node)).map(|it| self.nodes[it as usize].parent)
    }

    pub(in crate::formats) fn to_sgf(&self) -> String {
        let mut root = root::new_tree(&GameState::new(self.rules)).0.swap_remove(0);
        self.stamp(&mut root);
        let (last_legal, mut out, mut moves) = (self.last_legal(), String::new(), Vec::new());
        // `None` closes a bracket. A node comes with who has moved, and whether it opens one.
        let mut pending = vec![None, Some((Self::ROOT, Mark::O, true))];
        while let Some(next) = pending.pop() {
            let Some((id, mark, opens)) = next else {
                out += ")\n";
                continue;
            };
            out += if opens { "(;" } else { ";" };
            if id == Self::ROOT {
                out += &root.text;
            } else {
                let point = self.step(id).cell().map(|cell| point_text(self.rules, cell));
                out.extend([move_key(mark), "[", &point.unwrap_or_default(), "]"]);
            }
            out += &self.notes_at(id);
            moves.extend(self.children(id).filter(|&it| self.step(it).played().is_some()));
            let stops = last_legal == Some(id);
            let forks = moves.len() > 1 || stops;
            for child in moves.drain(..) {
                pending.extend(forks.then_some(None));
                pending.push(Some((child, mark.opponent(), forks)));
            }
            out += if stops { "(;)" } else { "" };
        }
        out
    }

    fn notes_at(&self, id: Id) -> String {
        let note = self.note(id);
        let mut node = Node::with_text(&note.properties);
        if !note.comment.is_empty() {
            node.add("C", &note.comment);
        }
        let labels = self.children(id).filter_map(|child| {
            let label = Some(&self.note(child).label).filter(|it| !it.is_empty())?;
            Some(format!("{}:{label}", point_text(self.rules, self.step(child).cell()?)))
        });
        let labels: Vec<String> = labels.collect();
        if !labels.is_empty() {
            node.set("LB", labels.iter().rev());
        }
        node.text
    }
}
