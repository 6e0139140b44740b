//! The prover against the rules themselves, and against the solver. `SOLVER_CASES` sets the count.

use super::search::{CHECK_INTERVAL, ThreatProver};
use crate::rules::{Cell, Mark, Outcome, Position, Rule, Rules};
use crate::search::engine::square::Square;
use crate::search::solver::Prover;
use crate::search::{Budget, Control, Limits, Meter};
use crate::testing::{quiet_set_up, random_rules};

const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact];
const MEMORY: usize = 16 << 20;

fn cases(usual: usize) -> usize {
    std::env::var("SOLVER_CASES").map_or(usual, |count| count.parse().unwrap())
}

/// Whether the side to move wins within `plies`, with no moves but `fours` and a winning one.
fn wins_by_fours(position: &Position, fours: &[Cell], plies: usize) -> bool {
    let mover = position.turn();
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(mover);
    }
    let wins_by = |&four: &Cell| {
        let next = position.after(four);
        let threats = Vec::from_iter(next.winning_cells(mover));
        !threats.is_empty()
            && next.winning_cells(mover.opponent()).next().is_none()
            && next
                .blocks(&threats)
                .iter()
                .all(|&it| wins_by_fours(&next.after(it), fours, plies - 2))
    };
    let is_legal =
        |&&cell: &&Cell| position.mark_at(cell).is_none() && !position.is_forbidden(cell);
    position.winning_cells(mover).next().is_some()
        || (plies >= 3 && fours.iter().filter(is_legal).any(wins_by))
}

#[test]
fn a_threatened_win_by_fours_stands_after_every_move_outside_its_zone() {
    let (mut rng, control) = (fastrand::Rng::with_seed(1), Control::new());
    for rule in RULES {
        let mut long_threats = 0;
        for _ in 0..cases(400) {
            let rules = Rules::parse("9x9k5", rule).unwrap();
            let position = quiet_set_up(rules, rng.usize(40..66), &mut rng);
            let mut prover = ThreatProver::new(&position, position.turn().opponent(), MEMORY);
            let meter = &mut Meter::new(Limits::new(), &control, CHECK_INTERVAL);
            let Some((vcf, plies)) = prover.threat(meter) else { continue };
            let fours = Vec::from_iter(vcf.steps.iter().rev().map(|step| step.four.cell()));
            for cell in position.allowed_cells().filter(|&it| !vcf.zone.contains(Square::of(it))) {
                assert!(
                    wins_by_fours(&position.after(cell), &fours, plies - 1),
                    "{rule} {position} {cell}"
                );
            }
            long_threats += usize::from(fours.len() > 1);
        }
        assert!(long_threats > 10, "{rule}: {long_threats}");
    }
}

/// Has the solver confirm each side's win, its length and its move. Returns the longest win.
fn confirm(position: &Position) -> usize {
    let control = &Control::new();
    let budget = |nodes| Budget::new(Limits::new().with_nodes(nodes), control);
    let mut longest = 0;
    for attacker in Mark::BOTH {
        let mut prover = ThreatProver::new(position, attacker, MEMORY);
        // An interrupted search goes on where it stopped.
        let Some(first) = (0..8).find_map(|_| prover.prove(None, budget(200))) else { continue };
        prover.shorten(budget(500));
        let plies = prover.prove(None, budget(1)).filter(|&plies| plies <= first).unwrap();
        let next = prover.winning_move().map_or(position.clone(), |cell| position.after(cell));
        let mut solver = Prover::new(position, Limits::new().with_nodes(20_000), control);
        let confirmed = solver.wins(&next, attacker, Some(plies / 2));
        assert_ne!(confirmed, Ok(false), "{:?} {position} {attacker} {plies}", position.rules());
        let mut end = position.clone();
        prover.line(budget(u64::MAX)).unwrap().into_iter().for_each(|cell| end.play(cell).unwrap());
        assert_eq!(end.outcome(), Some(Outcome::Win(attacker)), "{position}");
        longest = if confirmed.is_ok() { plies } else { 0 };
    }
    longest
}

#[test]
fn the_solver_confirms_its_wins_at_five_in_a_row() {
    let mut rng = fastrand::Rng::with_seed(2);
    for rule in RULES {
        let rules = Rules::parse("9x9k5", rule).unwrap();
        let positions = (0..cases(150)).map(|_| quiet_set_up(rules, rng.usize(10..56), &mut rng));
        let open = positions.filter(|position| position.outcome().is_none());
        assert!(open.filter(|position| confirm(position) >= 7).count() > 5, "{rule}");
    }
}

#[test]
fn the_solver_confirms_its_wins_on_any_board() {
    let mut rng = fastrand::Rng::with_seed(3);
    let positions = (0..cases(400)).map(|_| {
        let rules = random_rules(&mut rng, 9);
        quiet_set_up(rules, rng.usize(1..=rules.area().min(30)), &mut rng)
    });
    let open = positions.filter(|position| position.outcome().is_none());
    assert!(open.filter(|position| confirm(position) >= 5).count() > 10);
}

#[test]
fn without_pruning_no_move_is_too_unlikely_to_be_tried() {
    let cells = "h8 a1 i8 a15 i9 o1".split(' ').map(|cell| cell.parse().unwrap());
    let position = cells.fold(Position::new(Rules::GOMOKU), |position, cell| position.after(cell));
    let control = Control::new();
    let [pruned, unpruned] = [ThreatProver::new, ThreatProver::unpruned].map(|new| {
        let mut prover = new(&position, Mark::X, MEMORY);
        let root = prover.expand(&mut Meter::new(Limits::new(), &control, CHECK_INTERVAL));
        prover.board.near().iter().count() - root.edges.len()
    });
    assert!(pruned > 0 && unpruned == 0, "{pruned} and {unpruned} are left out");
}

#[test]
fn it_gives_up_when_its_memory_is_full() {
    let position = Position::new(Rules::GOMOKU).after(Rules::GOMOKU.centre());
    let mut prover = ThreatProver::new(&position, Mark::X, 1 << 20);
    assert_eq!(prover.prove(None, Budget::new(Limits::new(), &Control::new())), None);
    assert!((1 << 20..3 << 19).contains(&prover.graph.bytes()));
}
