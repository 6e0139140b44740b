use std::fs;

use tictactree::teaching::experiment::Method;

use super::in_lab;
use crate::app::lab::report::{self, Plotted};
use crate::app::lab::sharing::{Finding, ShareRequest};
use crate::app::lab::{Example, Experiment, Page, ShowPage, TimingRequest};
use crate::app::tests::Rig;

fn measure(rig: &mut Rig) {
    rig.send(ShowPage(Page::Timing));
    rig.until(|rig| rig.get::<Experiment>().table.rows.len() == Method::ALL.len());
}

#[test]
fn every_finding_is_exported_in_every_format_that_can_hold_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = in_lab("", Example::Pruning);
    measure(&mut rig);
    for (finding, name, start) in [
        (Finding::Tree, "a.svg", &b"<svg"[..]),
        (Finding::Tree, "b.png", b"\x89PNG"),
        (Finding::Tree, "c.dot", b"digraph"),
        (Finding::Tree, "d.json", b"{\"board\""),
        (Finding::Table, "e.csv", b"board,"),
        (Finding::Table, "f.json", b"{\"rows\""),
        (Finding::Sweep, "empty.svg", b"<svg"),
    ] {
        rig.answer_dialogs(Some(folder.path().join(name)));
        rig.send(ShareRequest::Choose(finding));
        assert_eq!(rig.notices(), ["saved"], "{name}");
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn a_timing_table_is_copied_in_the_players_language() {
    let mut rig = in_lab("--lang ru", Example::Pruning);
    measure(&mut rig);
    let text = report::table(rig.get(), &rig.get::<Experiment>().table.rows);
    let cells: Vec<Vec<&str>> =
        text.lines().map(|line| line.split('\t').take(4).collect()).collect();
    let expected = [
        ["Алгоритм", "Итог", "Ход", "Узлы"],
        ["Минимакс", "Ничья", "c3", "49"],
        ["Альфа-бета", "Ничья", "c3", "17"],
    ];
    assert_eq!(cells[..3], expected);
    assert!(text.lines().next().unwrap().ends_with("Время, мс\tУскорение"));
    let figures = text.lines().skip(1).flat_map(|line| line.split('\t').skip(4));
    assert!(
        figures.map(|cell| cell.replacen(',', ".", 1).parse::<f64>()).all(|it| it.is_ok()),
        "{text}"
    );
    assert!(!text.contains('.'));
}

#[test]
fn the_plot_fills_by_itself_and_its_exports_leave_hidden_lines_out() {
    let mut rig = in_lab("", Example::Pruning);
    measure(&mut rig);
    rig.until(|rig| rig.get::<Experiment>().sweep.rows.len() > 50);
    let plotted = rig.get::<Experiment>().plotted;
    assert!(!plotted.spreads(&rig.get::<Experiment>().sweep.summary, Method::Minimax).is_empty());

    let plotted = Plotted { hidden: [false, false, true, true, true], ..plotted };
    rig.send_all([TimingRequest::Plot(plotted), TimingRequest::Cancel]);
    let folder = tempfile::tempdir().unwrap();
    rig.send(ShareRequest::Export(Finding::Sweep, folder.path().join("a.svg")));
    rig.settle();
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(svg.matches("<polyline").count() == 2 && !svg.contains("Solver"));
    let table = plotted.table(rig.get(), &rig.get::<Experiment>().sweep.summary);
    assert!(
        table.starts_with("Free cells\tMinimax, ms\tAlpha-beta, ms\tSpeed-up of alpha-beta\n1\t0."),
        "{table}"
    );
}
