use std::io::{self, Write};

use super::captions::Captions;
use super::node::{NodeId, NodeKind, NodeState};
use super::scene::Scene;
use crate::rules::Mark;

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

fn label<Root>(scene: &Scene<Root>, id: NodeId, captions: &Captions) -> String {
    let (tree, spelling) = (scene.tree, scene.spelling(captions));
    let mut lines: Vec<String> = match (tree.state_at(id), tree.vertex(id)) {
        (Some(state), _) => {
            state.to_string().replace('@', "/@").split('/').map(str::to_owned).collect()
        }
        (None, vertex) => vertex.iter().map(ToString::to_string).collect(),
    };
    let is_reached = scene.state(id) != NodeState::Ahead;
    let level = match (tree.node(id).kind(), tree.turn(id)) {
        (NodeKind::Branch, Mark::X) if is_reached => "MAX ",
        (NodeKind::Branch, Mark::O) if is_reached => "MIN ",
        _ => "",
    };
    let is_scored = matches!(scene.state(id), NodeState::Done { .. });
    let given = tree.vertex(id).and(tree.leaf_score(id)).filter(|_| !is_scored);
    lines.extend(given.map(|score| spelling.score(score)));
    lines.push(format!("{level}{}", escape(&scene.score_label(id, captions))));
    lines.extend(scene.window_label(id, spelling));
    let hidden = scene.folded(id).or(scene.left_out(id).map(|(moves, _)| moves as u64));
    lines.extend(hidden.map(|nodes| format!("{nodes} {}", escape(&captions.more))));
    lines.join("\\n")
}

pub(super) fn write<Root>(
    scene: &Scene<Root>,
    captions: &Captions,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "digraph search {{")?;
    writeln!(out, "  graph [label=\"{}\", labelloc=t, ordering=out];", escape(&captions.title))?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=monospace];")?;
    let chosen = scene.chosen();
    for id in scene.nodes() {
        let style = match scene.state(id) {
            NodeState::Pruned => ", style=dashed, color=gray60, fontcolor=gray45",
            NodeState::Ahead => ", color=gray80, fontcolor=gray60",
            _ if chosen.contains(&id) => ", color=forestgreen, penwidth=2.5",
            _ => "",
        };
        let (node, number) = (scene.tree.node(id), id.index());
        writeln!(out, "  n{number} [label=\"{}\"{style}];", label(scene, id, captions))?;
        if let Some(parent) = node.parent() {
            let cell = node.cell().map(|cell| format!(" {cell}")).unwrap_or_default();
            writeln!(out, "  n{} -> n{number} [label=\"{cell}\"{style}];", parent.index())?;
        }
        if let Some(earlier) = scene.repeated(id) {
            writeln!(out, "  n{number} -> n{} [style=dotted, constraint=false];", earlier.index())?;
        }
    }
    writeln!(out, "}}")
}
