use std::io::{self, Write};

use super::captions::Captions;
use super::layout::Layout;
use super::model::Tree;
use super::node::NodeKind;
use crate::board::Mark;
use crate::textbook::options::Algorithm;
use crate::variants::{GameState, Variant};

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

pub(super) fn write(
    tree: &Tree<impl Variant + Into<GameState>>,
    layout: &Layout,
    captions: &Captions,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "digraph search {{")?;
    writeln!(out, "  graph [label=\"{}\", labelloc=t, ordering=out];", escape(&captions.title))?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=monospace];")?;
    let chosen = tree.chosen_line();
    for &id in layout.shown() {
        let node = tree.node(id);
        let mut lines: Vec<String> = tree
            .position(id)
            .into()
            .to_string()
            .replace('@', "/@")
            .split('/')
            .map(str::to_owned)
            .collect();
        let level = match (node.kind(), tree.turn(id)) {
            (NodeKind::Branch, Mark::X) => "MAX ",
            (NodeKind::Branch, Mark::O) => "MIN ",
            _ => "",
        };
        lines.push(format!("{level}{}", escape(&tree.score_label(id, captions))));
        let (alpha, beta) = tree.last_window(id);
        match node.kind() {
            NodeKind::Pruned => lines.push(format!("α={alpha} ≥ β={beta}")),
            NodeKind::Branch if tree.algorithm == Algorithm::AlphaBeta => {
                lines.push(format!("α={alpha}, β={beta}"));
            }
            _ => {}
        }
        if !layout.is_open(id) && tree.hidden(id) > 0 {
            lines.push(format!("{} {}", tree.hidden(id), escape(&captions.more)));
        }
        let style = if node.kind() == NodeKind::Pruned {
            ", style=dashed, color=gray60, fontcolor=gray45"
        } else if chosen.contains(&id) {
            ", color=forestgreen, penwidth=2.5"
        } else {
            ""
        };
        writeln!(out, "  n{} [label=\"{}\"{style}];", id.index(), lines.join("\\n"))?;
        if let Some((parent, cell)) = node.parent().zip(node.cell()) {
            writeln!(out, "  n{} -> n{} [label=\" {cell}\"{style}];", parent.index(), id.index())?;
        }
    }
    writeln!(out, "}}")
}
