use std::io::{self, Write};

use super::captions::Captions;
use super::scene::Scene;
use crate::search::textbook::tree::{NodeId, NodeKind, NodeState};

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

fn label(scene: &Scene, id: NodeId, captions: &Captions) -> String {
    let (tree, language) = (scene.tree, captions.language);
    let mut lines: Vec<String> = match tree.state_at(id) {
        Some(state) => state.to_string().replace('@', "/@").split('/').map(str::to_owned).collect(),
        None => vec![tree.name(id)],
    };
    let is_open = tree.node(id).kind() == NodeKind::Branch && scene.state(id) != NodeState::Ahead;
    let level = is_open.then(|| format!("{} ", tree.role(id).label()));
    let is_scored = matches!(scene.state(id), NodeState::Done { .. });
    lines.extend(tree.given(id, language).filter(|_| !is_scored));
    lines.push(level.unwrap_or_default() + &escape(&captions.score(id)));
    lines.extend(scene.window_label(id, language));
    let hidden = scene.folded(id).or(scene.left_out(id).map(|(moves, _)| moves as u64));
    lines.extend(hidden.map(|nodes| escape(&captions.more(nodes))));
    lines.join("\\n")
}

pub(super) fn write(scene: &Scene, captions: &Captions, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "digraph search {{")?;
    writeln!(out, "  graph [label=\"{}\", labelloc=t, ordering=out];", escape(&captions.title()))?;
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
            let words = node
                .cell()
                .map(|it| it.to_string())
                .into_iter()
                .chain(scene.odds_label(id, captions.language));
            let cell: String = words.map(|word| format!(" {word}")).collect();
            writeln!(out, "  n{} -> n{number} [label=\"{cell}\"{style}];", parent.index())?;
        }
        if let Some(earlier) = scene.repeated(id) {
            writeln!(out, "  n{number} -> n{} [style=dotted, constraint=false];", earlier.index())?;
        }
    }
    writeln!(out, "}}")
}
