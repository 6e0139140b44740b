//! The pages of a homework as SVG, in points.

use std::io::{self, Write};

use super::exercise::Exercise;
use crate::render::picture::{self, escape};
use crate::rules::Mark;
use crate::search::textbook::Problem;
use crate::search::textbook::tree::figure::{Figure, Filling};
use crate::search::textbook::tree::{Layout, NodeId, Scene, Tree};
use crate::support::language::{Messages, phrase};

const A4: (f64, f64) = (595.0, 842.0);
const MARGIN: f64 = 36.0;
/// A tree with more leaves than this turns the page on its side.
const UPRIGHT_LEAVES: usize = 18;
const TALLEST_LEVEL: f64 = 135.0;
const SUMMARY_ROWS: usize = 40;
/// The mean width of a letter, as a share of the type's size, with some to spare.
const LETTER: f64 = 0.58;
const STRONG: &str = r#"font-weight="600""#;

pub struct Sheet {
    /// From 1.
    pub number: usize,
    pub name: String,
    pub exercise: Exercise,
}

/// The width of `words` in type of size 1, roughly.
fn width(words: &str) -> f64 {
    let is_wide = |letter: char| {
        letter >= '\u{1100}' && !('\u{2000}'..'\u{2300}').contains(&letter)
            || "WMШЩЖЮ@".contains(letter)
    };
    words.chars().map(|letter| if is_wide(letter) { 1.0 } else { LETTER }).sum()
}

/// A page that is written from the top down.
struct Page {
    svg: Vec<u8>,
    size: (f64, f64),
    /// The baseline of the last line.
    y: f64,
}

impl Page {
    fn new(size: (f64, f64)) -> io::Result<Self> {
        let mut svg = Vec::new();
        picture::open(&mut svg, size.0, size.1, "")?;
        Ok(Self { svg, size, y: MARGIN })
    }

    fn room(&self) -> f64 {
        self.size.0 - 2.0 * MARGIN
    }

    /// Writes on the current line, `x` from the margin, in smaller type if it would not fit `room`.
    fn put(&mut self, x: f64, room: f64, size: f64, style: &str, words: &str) -> io::Result<()> {
        let (x, y, size) = (MARGIN + x, self.y, size.min(room / width(words)));
        let anchor = if style.contains("text-anchor") { "" } else { r#"text-anchor="start""# };
        writeln!(
            self.svg,
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" {anchor} {style}>{}</text>"#,
            escape(words)
        )
    }

    fn paragraph(&mut self, size: f64, style: &str, words: &str) -> io::Result<()> {
        let mut lines = vec![String::new()];
        for word in words.split_inclusive(' ') {
            match lines.last_mut() {
                Some(line)
                    if line.is_empty() || size * (width(line) + width(word)) <= self.room() =>
                {
                    *line += word
                }
                _ => lines.push(word.to_owned()),
            }
        }
        for line in lines {
            self.y += 1.35 * size;
            self.put(0.0, self.room(), size, style, &line)?;
        }
        Ok(())
    }

    fn rule(&mut self, from: f64, to: f64) -> io::Result<()> {
        let (from, to, y) = (MARGIN + from, MARGIN + to, self.y + 3.0);
        writeln!(
            self.svg,
            r#"<path d="M{from:.1} {y:.1}H{to:.1}" stroke="black" stroke-width="0.5"/>"#
        )
    }

    fn finish(mut self) -> io::Result<Vec<u8>> {
        writeln!(self.svg, "</svg>")?;
        Ok(self.svg)
    }
}

pub(super) struct Pages<'a> {
    pub text: &'a Messages,
}

impl Pages<'_> {
    /// A page with nothing but a name.
    pub fn specimen(name: &str) -> io::Result<Vec<u8>> {
        let mut page = Page::new(A4)?;
        page.put(0.0, page.room(), 12.0, "", name)?;
        page.finish()
    }

    pub fn sheet(&self, sheet: &Sheet) -> io::Result<Vec<u8>> {
        let shape = sheet.exercise.shape;
        let mut page = self.begin(sheet, "sheet-title")?;
        let task = phrase("sheet-task")
            .with("level", if shape.first == Mark::X { "MAX" } else { "MIN" })
            .with("sign", shape.ties.sign());
        page.paragraph(10.0, "", &self.text.say(task))?;
        self.figure(&mut page, &sheet.exercise.search(), Filling::Blank)?;
        self.answers(&mut page, None)?;
        page.y = page.size.1 - MARGIN + 4.0;
        let check = self.text.say(phrase("sheet-check").with("code", &sheet.exercise));
        page.put(0.0, page.room(), 8.0, "", &check)?;
        page.finish()
    }

    pub fn key(&self, sheet: &Sheet) -> io::Result<Vec<u8>> {
        let search = sheet.exercise.search();
        let mut page = self.begin(sheet, "key-title")?;
        page.paragraph(
            10.0,
            "",
            &self.text.say(phrase("key-legend").with("sign", search.options().ties.sign())),
        )?;
        self.figure(&mut page, &search, Filling::Worked)?;
        self.answers(&mut page, Some(&search))?;
        page.finish()
    }

    /// A table of every sheet's answers.
    pub fn summary(&self, sheets: &[Sheet]) -> impl Iterator<Item = io::Result<Vec<u8>>> {
        const EDGES: [f64; 7] = [0.0, 26.0, 200.0, 268.0, 318.0, 350.0, A4.0 - 2.0 * MARGIN];
        let row = |page: &mut Page, style, cells: [String; 6]| {
            page.y += 18.0;
            for (cell, edges) in cells.iter().zip(EDGES.windows(2)) {
                page.put(edges[0], edges[1] - edges[0] - 5.0, 9.5, style, cell)?;
            }
            page.y += 2.0;
            page.rule(0.0, page.room())?;
            page.y -= 2.0;
            io::Result::Ok(())
        };
        sheets.chunks(SUMMARY_ROWS).map(move |sheets| {
            let mut page = Page::new(A4)?;
            page.paragraph(16.0, STRONG, &self.text.say("key-title"))?;
            page.y += 4.0;
            let heads = [
                "key-number",
                "sheet-name",
                "key-code",
                "key-value",
                "column-move",
                "sheet-pruned",
            ];
            row(&mut page, STRONG, heads.map(|key| self.text.say(key)))?;
            for Sheet { number, name, exercise } in sheets {
                let [value, best, pruned] = self.results(&exercise.search());
                row(
                    &mut page,
                    "",
                    [
                        number.to_string(),
                        shortened(name),
                        exercise.to_string(),
                        value,
                        best,
                        pruned,
                    ],
                )?;
            }
            page.finish()
        })
    }

    fn begin(&self, sheet: &Sheet, title: &str) -> io::Result<Page> {
        let is_upright = sheet.exercise.shape.leaves() <= UPRIGHT_LEAVES;
        let mut page = Page::new(if is_upright { A4 } else { (A4.1, A4.0) })?;
        page.y += 14.0;
        page.put(0.0, page.room() - 200.0, 16.0, STRONG, &self.text.say(title))?;
        let mark = phrase("sheet-mark").count("number", sheet.number).with("code", &sheet.exercise);
        page.put(page.room(), 190.0, 12.0, r#"text-anchor="end""#, &self.text.say(mark))?;
        page.y += 6.0;
        if sheet.name.is_empty() {
            page.y += 18.0;
            page.put(0.0, 40.0, 11.0, "", &self.text.say("sheet-name"))?;
            page.rule(40.0, 340.0)?;
        } else {
            page.paragraph(13.0, STRONG, &sheet.name)?;
        }
        page.y += 8.0;
        Ok(page)
    }

    fn figure(&self, page: &mut Page, tree: &Tree<Problem>, filling: Filling) -> io::Result<()> {
        let layout = &Layout::new(tree, &|_| false);
        let top = page.y + 16.0;
        let left_over = page.size.1 - MARGIN - 56.0 - top;
        let height = left_over.min(TALLEST_LEVEL * (layout.levels() - 1) as f64 + 58.0);
        let figure = Figure {
            scene: &Scene { tree, layout, step: usize::MAX, is_numbered: false },
            spelling: tree.root().spelling(self.text.language),
            corner: (MARGIN, top),
            size: (page.room(), height),
            filling,
            accent: "black",
        };
        page.y = top + height - 10.0;
        figure.write(&mut page.svg)
    }

    /// The root's value, its best move, and the leaves that are never looked at.
    fn results(&self, tree: &Tree<Problem>) -> [String; 3] {
        let spelling = tree.root().spelling(self.text.language);
        let leaves = tree.root().abstract_tree().map(|it| it.leaves()).unwrap_or_default();
        let pruned = tree.pruned_leaves();
        let runs = pruned.chunk_by(|left, right| left + 1 == *right).map(|run| match run {
            [first, _, .., last] => format!("{}–{}", leaves[*first], leaves[*last]),
            _ => run.iter().map(|&at| leaves[at].to_string()).collect::<Vec<_>>().join(", "),
        });
        let best = tree.best_child(NodeId::ROOT).and_then(|id| tree.vertex(id));
        [
            tree.answer().score.map(|score| spelling.score(score)).unwrap_or_default(),
            best.map(|it| it.to_string()).unwrap_or_default(),
            runs.collect::<Vec<_>>().join(", "),
        ]
    }

    fn answers(&self, page: &mut Page, solved: Option<&Tree<Problem>>) -> io::Result<()> {
        let results = solved.map(|tree| self.results(tree)).unwrap_or_default();
        let half = page.room().min(520.0) / 2.0;
        let fields = [
            ("sheet-value", 0.0, half - 20.0),
            ("sheet-best", half, 2.0 * half),
            ("sheet-pruned", 0.0, page.room()),
        ];
        for ((key, from, to), result) in fields.into_iter().zip(results) {
            page.y += if from == 0.0 { 22.0 } else { 0.0 };
            let label = self.text.say(key);
            let blank = from + 11.0 * width(&label) + 6.0;
            page.put(from, to - from, 11.0, "", &label)?;
            page.put(blank + 6.0, to - blank - 6.0, 11.0, STRONG, &result)?;
            page.rule(blank, to)?;
        }
        Ok(())
    }
}

/// As much of a name as a column of the summary shows legibly. The key's own page has all of it.
fn shortened(name: &str) -> String {
    const LETTERS: usize = 44;
    match name.char_indices().nth(LETTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}
