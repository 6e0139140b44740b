//! How long a large opening book takes to open, to step through and to write.
//!
//! `cargo bench --no-default-features --bench book -- [FILE]`. Without a file it makes a library of
//! twelve million random moves.

use std::time::{Duration, Instant};

use tictactree::Variant;
use tictactree::book::Book;
use tictactree::formats::{Decoding, Library, LibraryFormat};

/// With two branches at each later move, that makes 11.9 million nodes.
const BRANCHES: [usize; 6] = [1, 2, 13, 15, 12, 10];
const DEPTH: usize = 13;
const WALKS: usize = 300;

/// Writes the nodes below `line`, in RenLib's format.
fn grow(line: &mut Vec<u8>, rng: &mut fastrand::Rng, out: &mut Vec<u8>) {
    let near = (4..11).flat_map(|row| (5..12).map(move |column| 16 * row + column));
    let count = BRANCHES.get(line.len()).copied().unwrap_or(2);
    let points = rng.choose_multiple(near.filter(|it| !line.contains(it)), count);
    for (rank, point) in points.into_iter().enumerate() {
        line.push(point);
        let is_leaf = line.len() == DEPTH;
        out.extend([point, u8::from(rank + 1 < count) << 7 | u8::from(is_leaf) << 6]);
        if !is_leaf {
            grow(line, rng, out);
        }
        line.pop();
    }
}

fn timed<Output>(name: &str, work: impl FnOnce() -> Output) -> Output {
    let (begun, output) = (Instant::now(), work());
    println!("{name}: {:.2?}", begun.elapsed());
    output
}

fn main() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let file = std::env::args().skip(1).find(|it| !it.starts_with('-'));
    let bytes =
        file.map(|path| std::fs::read(path).expect("the file can be read")).unwrap_or_else(|| {
            let mut bytes =
                b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff".to_vec();
            grow(&mut Vec::new(), rng, &mut bytes);
            bytes
        });
    let book = timed("Opening", || {
        Book::new(Library::parse(&bytes, Decoding::default()).expect("it is a library"))
    });
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("Moves: {}. Peak memory: {}", book.library().moves(), peak.trim());
    let mut steps: Vec<Duration> = Vec::new();
    for _ in 0..WALKS {
        let mut state = book.start();
        loop {
            let (begun, entry) = (Instant::now(), book.entry(&state));
            steps.push(begun.elapsed());
            let Some(branch) = rng.choice(entry.branches) else { break };
            state.apply(branch.played).expect("a branch can be played");
        }
    }
    steps.sort();
    println!(
        "A step: {:.2?} as a rule, and {:.2?} at most",
        steps[steps.len() / 2],
        steps[steps.len() - 1]
    );
    timed("A search", || book.search("win", 50));
    for &format in LibraryFormat::ALL {
        timed(&format!("Writing .{format}"), || book.library().to_bytes(format).ok());
    }
}
