//! How long the bundled puzzles keep a person waiting.
//!
//! `cargo bench --no-default-features --bench puzzles`
//!
//! At each step of every tenth puzzle it asks for a hint, and judges that and one random move.

use std::time::{Duration, Instant};

use tictactree::{Control, Puzzle, Variant, Verdict};

/// The nodes and the time of each call.
#[derive(Default)]
struct Costs(Vec<(u64, Duration)>);

impl Costs {
    fn measure<Output>(&mut self, work: impl FnOnce(&Control) -> Output) -> Output {
        let (control, start) = (Control::new(), Instant::now());
        let output = work(&control);
        self.0.push((control.nodes(), start.elapsed()));
        output
    }

    fn print(self, name: &str) {
        let (mut nodes, mut times): (Vec<_>, Vec<_>) = self.0.into_iter().unzip();
        nodes.sort_unstable();
        times.sort_unstable();
        let (middle, last) = (nodes.len() / 2, nodes.len() - 1);
        println!(
            "{name}: {} calls; median {} nodes, {:.1?}; worst {} nodes, {:.1?}",
            nodes.len(),
            nodes[middle],
            times[middle],
            nodes[last],
            times[last]
        );
    }
}

fn main() {
    let start = Instant::now();
    let puzzles = Puzzle::bundled();
    println!("{} puzzles read in {:.1?}", puzzles.len(), start.elapsed());
    let mut rng = fastrand::Rng::with_seed(1);
    let [mut hints, mut right, mut random] = <[Costs; 3]>::default();
    for puzzle in puzzles.iter().step_by(10) {
        let mut state = puzzle.start().clone();
        let mut played = Vec::new();
        loop {
            let any = rng.choice(state.legal_cells().collect::<Vec<_>>()).expect("a move");
            random.measure(|control| puzzle.judge(&played, any, control));
            let hint = hints.measure(|control| puzzle.hint(&played, control)).expect("a hint");
            let verdict = right.measure(|control| puzzle.judge(&played, hint, control));
            let Some(Verdict::Right { reply }) = verdict else { break };
            for cell in [hint, reply] {
                state.apply(cell.into()).expect("a legal move");
                played.push(cell);
            }
        }
    }
    hints.print("hint");
    right.print("right move");
    random.print("random move");
}
