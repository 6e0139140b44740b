//! The pages of a homework, in points.

use std::io;

use super::exercise::Exercise;
use super::practice::{Practice, with_weights};
use super::topic::Topic;
use crate::render::pdf::Pdf;
use crate::render::svg::{Font, Point, Svg, stroke};
use crate::render::tree::figure::Figure;
use crate::render::tree::{Layout, Scene};
use crate::search::textbook::tree::{NodeId, Role};
use crate::support::language::{Messages, phrase};

const A4: Point = (595.0, 842.0);
const MARGIN: f64 = 36.0;
/// A tree with more leaves than this turns the page on its side.
const UPRIGHT_LEAVES: usize = 18;
const TALLEST_LEVEL: f64 = 165.0;
pub(super) const SUMMARY_ROWS: usize = 38;
/// The mean width of a letter, as a share of the type's size, with some to spare.
const LETTER: f64 = 0.58;

/// One student's part of a homework.
#[derive(Clone)]
pub struct Sheet {
    /// From 1.
    pub number: usize,
    /// If it is empty, the sheet has a line to write it on.
    pub name: String,
    /// The tree to search.
    pub exercise: Exercise,
}

const fn font(size: f64) -> Font {
    Font::new(size, "black").left()
}

/// The width of `words` in type of size 1, roughly.
fn width(words: &str) -> f64 {
    let is_wide = |letter: char| letter >= '\u{2e80}' || "WMШЩЖЮ@".contains(letter);
    words.chars().map(|letter| if is_wide(letter) { 1.0 } else { LETTER }).sum()
}

/// Which of a student's pages is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edition {
    /// With the code that opens its check and its solution.
    Practice,
    /// Without that.
    Graded,
    /// Worked out.
    Key,
}

pub(super) fn title(topic: Topic, edition: Edition, text: &Messages) -> String {
    let title = phrase(format!("sheet-title-{topic}"));
    text.say(if edition == Edition::Key { phrase("key-title").nest("title", title) } else { title })
}

pub(super) fn sheet(
    pdf: &mut Pdf,
    sheet: &Sheet,
    edition: Edition,
    text: &Messages,
) -> io::Result<()> {
    let (shape, practice) = (sheet.exercise.shape, Practice { tree: sheet.exercise.search() });
    let (topic, is_key, layout) =
        (shape.topic(), edition == Edition::Key, Layout::new(&practice.tree, &|_| false));
    let is_upright =
        layout.columns() <= if topic == Topic::Evaluation { 12 } else { UPRIGHT_LEAVES };
    let size = if is_upright { A4 } else { (A4.1, A4.0) };
    pdf.page(size, |svg| {
        let mut page = Page { svg, text, size, y: MARGIN };
        page.header(sheet, edition);
        let task = phrase(if is_key && practice.prunes() {
            "key-legend".into()
        } else {
            format!("sheet-task-{topic}")
        })
        .with("level", Role::of(shape.first).label())
        .with("mark", shape.first)
        .with("sign", shape.ties.sign());
        page.paragraph(font(10.0), &text.say(with_weights(task, sheet.exercise.options().weights)));
        page.figure(&practice, &layout, !is_key);
        let shown = |(key, result)| (key, if is_key { result } else { String::new() });
        page.answers(results(&practice, text).map(|it| it.map(shown)));
        page.y = size.1 - MARGIN + 4.0;
        let footer = match edition {
            Edition::Practice => phrase("sheet-check").with("code", &sheet.exercise),
            Edition::Graded => phrase("sheet-hand-in"),
            Edition::Key => return,
        };
        page.put(0.0, page.room(), font(8.0), &text.say(footer));
    })
}

/// A table of the answers of up to [`SUMMARY_ROWS`] sheets, and at least one.
pub(super) fn summary(
    pdf: &mut Pdf,
    sheets: &[Sheet],
    recipe: &str,
    text: &Messages,
) -> io::Result<()> {
    pdf.page(A4, |svg| {
        let mut page = Page { svg, text, size: A4, y: MARGIN };
        page.paragraph(
            font(16.0).bold(),
            &title(sheets[0].exercise.shape.topic(), Edition::Key, text),
        );
        page.y += 4.0;
        page.paragraph(font(8.5), &text.say(phrase("key-recipe").with("command", recipe)));
        page.y += 4.0;
        for (row, Sheet { number, name, exercise }) in sheets.iter().enumerate() {
            let results = results(&Practice { tree: exercise.search() }, text);
            if row == 0 {
                let head = |place: usize, key| {
                    results[place].as_ref().map(|it| text.say(Option::unwrap_or(key, it.0)))
                };
                let [value, best, rest] =
                    [head(0, Some("key-value")), head(1, Some("column-move")), head(2, None)];
                let [number, name, code] =
                    ["key-number", "sheet-name", "key-code"].map(|key| Some(text.say(key)));
                page.row(
                    font(9.5).bold(),
                    [number, name, code, value, best, rest].map(Option::unwrap_or_default),
                );
            }
            let [value, best, rest] = results.map(|it| it.map(|it| it.1).unwrap_or_default());
            let (number, code) = (number.to_string(), exercise.to_string());
            page.row(font(9.5), [number, shortened(name), code, value, best, rest]);
        }
    })
}

/// What is asked under the tree, each with its message and its answer: the root's value, its best
/// move, and the leaves that are never looked at or the moves that are selected next.
fn results(
    practice @ Practice { tree }: &Practice,
    text: &Messages,
) -> [Option<(&'static str, String)>; 3] {
    if practice.samples() {
        let path: Vec<_> = practice.selection().into_iter().map(|id| tree.name(id)).collect();
        return [None, None, Some(("sheet-selected", path.join(", ")))];
    }
    let notation = tree.notation(NodeId::ROOT, text.language);
    let leaves = tree.root().abstract_tree().map(|it| it.leaves()).unwrap_or_default();
    let pruned = tree.pruned_leaves();
    let runs = pruned.chunk_by(|left, right| left + 1 == *right).map(|run| match run {
        [first, _, .., last] => format!("{}–{}", leaves[*first], leaves[*last]),
        _ => run.iter().map(|&at| leaves[at].to_string()).collect::<Vec<_>>().join(", "),
    });
    [
        tree.answer().score.map(|score| ("sheet-value", notation.score(score))),
        tree.best_name().map(|name| ("sheet-best", name)),
        practice.prunes().then(|| ("sheet-pruned", runs.collect::<Vec<_>>().join(", "))),
    ]
}

/// As much of a name as a column of the summary shows legibly. The key's own page has all of it.
fn shortened(name: &str) -> String {
    const LETTERS: usize = 44;
    match name.char_indices().nth(LETTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// A page that is written from the top down.
struct Page<'a, 'out> {
    svg: &'a mut Svg<'out>,
    text: &'a Messages,
    size: Point,
    /// The baseline of the last line.
    y: f64,
}

impl Page<'_, '_> {
    fn room(&self) -> f64 {
        self.size.0 - 2.0 * MARGIN
    }

    /// Writes on the current line, `x` from the margin, in smaller type if it would not fit `room`.
    fn put(&mut self, x: f64, room: f64, font: Font, words: &str) {
        self.svg.text((MARGIN + x, self.y), font.at_most(room / width(words)), words);
    }

    fn paragraph(&mut self, font: Font, words: &str) {
        let mut lines = vec![String::new()];
        let room = self.room() / font.size;
        let mut start = 0;
        // Chinese and Japanese have no spaces to break at. A hyphen may be part of a flag.
        let ends = unicode_linebreak::linebreaks(words).map(|(end, _)| end);
        for end in ends.filter(|&end| end == words.len() || !words[..end].ends_with('-')) {
            let word = &words[std::mem::replace(&mut start, end)..end];
            match lines.last_mut() {
                Some(line) if line.is_empty() || width(line) + width(word) <= room => *line += word,
                _ => lines.push(word.to_owned()),
            }
        }
        for line in lines {
            self.y += 1.35 * font.size;
            self.put(0.0, self.room(), font, &line);
        }
    }

    /// A line, `drop` below the baseline.
    fn underline(&mut self, from: f64, to: f64, drop: f64) {
        let (from, to, y) = (MARGIN + from, MARGIN + to, self.y + drop);
        self.svg.path(&format!("M{from:.1} {y:.1}H{to:.1}"), &stroke("black", 0.5));
    }

    fn row(&mut self, font: Font, cells: [String; 6]) {
        let edges = [0.0, 26.0, 196.0, 276.0, 318.0, 350.0, self.room()];
        self.y += 18.0;
        for (cell, edges) in cells.iter().zip(edges.windows(2)) {
            self.put(edges[0], edges[1] - edges[0] - 5.0, font, cell);
        }
        self.underline(0.0, self.room(), 5.0);
    }

    fn header(&mut self, sheet: &Sheet, edition: Edition) {
        self.y += 14.0;
        self.put(
            0.0,
            self.room() - 200.0,
            font(16.0).bold(),
            &title(sheet.exercise.shape.topic(), edition, self.text),
        );
        let mark = phrase("sheet-mark").count("number", sheet.number).with("code", &sheet.exercise);
        // A student's number changes when another enrols.
        let mark =
            if sheet.name.is_empty() { self.text.say(mark) } else { sheet.exercise.to_string() };
        if edition != Edition::Graded {
            self.put(self.room(), 190.0, font(12.0).right(), &mark);
        }
        self.y += 6.0;
        if sheet.name.is_empty() {
            self.y += 18.0;
            let label = self.text.say("sheet-name");
            self.put(0.0, self.room(), font(11.0), &label);
            self.underline(11.0 * width(&label) + 12.0, 340.0, 3.0);
        } else {
            self.paragraph(font(13.0).bold(), &sheet.name);
        }
        self.y += 8.0;
    }

    fn figure(&mut self, practice: &Practice, layout: &Layout, is_blank: bool) {
        let (scene, language) = (&Scene::finished(&practice.tree, layout), self.text.language);
        let is_asked: &dyn Fn(NodeId) -> bool = &|id| practice.has_switch(id);
        let top = self.y + 16.0;
        let left_over = self.size.1 - MARGIN - 56.0 - top;
        let height = left_over.min(TALLEST_LEVEL * (layout.levels() - 1) as f64 + 58.0);
        let (corner, size) = ((MARGIN, top), (self.room(), height));
        let blanks = is_blank.then_some(is_asked);
        Figure { scene, language, corner, size, blanks, accent: "black" }.draw(self.svg);
        // A board, or a Monte Carlo node, has a line under it on the last level too.
        self.y = top
            + height
            + if practice.samples() || practice.counts_guesses() { 12.0 } else { -10.0 };
    }

    fn answers(&mut self, results: [Option<(&str, String)>; 3]) {
        let half = self.room().min(520.0) / 2.0;
        let places = [(0.0, half - 20.0), (half, 2.0 * half), (0.0, self.room())];
        for ((from, to), result) in places.into_iter().zip(results) {
            let Some((key, result)) = result else { continue };
            self.y += if from == 0.0 { 22.0 } else { 0.0 };
            let label = self.text.say(key);
            let blank = from + 11.0 * width(&label) + 6.0;
            self.put(from, to - from, font(11.0), &label);
            self.put(blank + 6.0, to - blank - 6.0, font(11.0).bold(), &result);
            self.underline(blank, to, 3.0);
        }
    }
}
