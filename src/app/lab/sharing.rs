//! Exports and copies what the lab has found.

use std::io;
use std::path::PathBuf;

use bevy::prelude::*;
use tictactree::render::tree::{Scene, TreeFormat};
use tictactree::teaching::experiment;

use super::context::Lab;
use super::page::{Page, shows_tree};
use super::report;
use super::subject::state::Kind;
use super::timing::chart;
use crate::app::services::clipboard::{COPY, ClipboardRequest};
use crate::app::services::screen::Screen;
use crate::app::services::shortcuts::BindShortcut;
use crate::app::services::stage::Stage;
use crate::app::services::storage::{Disk, EXPORT, Export};
use crate::app::theme::localization::Localization;

pub fn plugin(app: &mut App) {
    app.add_message::<ShareRequest>().add_systems(Update, share.in_set(Stage::Request));
    app.bind_if(shows_tree, EXPORT, ShareRequest::Choose(Finding::Tree));
    app.bind_if(|world| Screen::of(world) == Screen::Lab, COPY, ShareRequest::CopyPosition);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Tree,
    Table,
    Sweep,
}

impl Finding {
    /// The suggested name, and the extensions with the usual one first.
    fn name_and_extensions(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Tree => ("tree", &["svg", "png", "dot", "json"]),
            Self::Table => ("table", &["csv", "json"]),
            Self::Sweep => ("sweep", &["png", "svg", "csv", "json"]),
        }
    }
}

#[derive(Message, Clone, Debug)]
pub enum ShareRequest {
    /// Asks where to export it.
    Choose(Finding),
    Export(Finding, PathBuf),
    /// Copies the timing table, or the sweep's medians.
    CopyTable(Finding),
    CopyPosition,
}

fn share(mut requests: MessageReader<ShareRequest>, lab: Lab, disk: Res<Disk>) {
    let copy = |text, news| lab.send(ClipboardRequest::Write { text, news });
    let experiment = &lab.experiment;
    for request in requests.read().cloned() {
        match request {
            ShareRequest::Choose(finding) => {
                let (name, extensions) = finding.name_and_extensions();
                lab.ask_where_to_save(name, extensions, move |path| {
                    ShareRequest::Export(finding, path)
                });
            }
            ShareRequest::Export(Finding::Tree, path) => export_tree(&lab, &disk, path),
            ShareRequest::Export(finding, path) => export_runs(&lab, &disk, finding, path),
            ShareRequest::CopyTable(Finding::Sweep) => {
                copy(
                    experiment.plotted.table(&lab.text, &experiment.sweep.summary),
                    "copied-table",
                );
            }
            ShareRequest::CopyTable(_) => {
                copy(report::table(&lab.text, &experiment.table.rows), "copied-table")
            }
            // A graded tree is not the lab's, and is not to be solved there.
            ShareRequest::CopyPosition
                if lab.page() == Page::Practice && lab.practising.is_set_aside => {}
            ShareRequest::CopyPosition => match lab.subject.kind {
                Kind::Abstract if lab.page() != Page::Timing => {
                    copy(lab.subject.tree.to_string(), "copied-tree")
                }
                _ => copy(lab.subject.board.state.to_string(), "copied-position"),
            },
        }
    }
}

/// A picture is of the tree as it is shown, at its step. JSON holds the whole search.
fn export_tree(lab: &Lab, disk: &Disk, path: PathBuf) {
    let Some(view) = lab.tree.first.view() else { return };
    let (tree, folds) = (view.tree.clone(), view.folds.clone());
    let Scene { step, is_numbered, .. } = view.scene();
    let language = lab.text.language;
    disk.export(path, Finding::Tree.name_and_extensions().1, move |extension| {
        Export::written(|out| match extension.parse().map_err(io::Error::other)? {
            TreeFormat::Json => tree.export(TreeFormat::Json, None, out),
            picture => Scene { tree: &tree, layout: &folds.layout(&tree), step, is_numbered }
                .export(picture, language, out),
        })
    });
}

fn export_runs(lab: &Lab, disk: &Disk, finding: Finding, path: PathBuf) {
    let series =
        if finding == Finding::Table { &lab.experiment.table } else { &lab.experiment.sweep };
    let rows = series.rows.clone();
    let plotted = lab.experiment.plotted;
    let language = lab.text.language;
    disk.export(path, finding.name_and_extensions().1, move |extension| {
        Export::written(|out| match extension {
            "csv" => experiment::write_csv(&rows, out),
            "json" => experiment::write_json(&rows, out),
            _ => chart::write(
                &Localization::new(language),
                plotted,
                &experiment::summarise(&rows),
                out,
            ),
        })
    });
}
