//! The engine for other programs. It speaks the Gomocup protocol; see `docs/reference/pbrain.md`.

mod brain;
mod clock;
mod command;
mod commentary;
mod dialect;
mod stones;
mod swap2;
mod thinker;

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use brain::Brain;
use command::Command;
use thinker::Request;
use tictactree::Control;

const MAX_LINE: u64 = 4096;
/// After the input ends, a move that was already asked for gets this long.
const GRACE: Duration = Duration::from_millis(200);

/// Reads on while the engine thinks, so that `YXSTOP`, `END` and the end of input are heard.
fn listen(orders: &Sender<(Command, Request)>) -> io::Result<Control> {
    let (mut input, mut control) = (io::stdin().lock(), Control::new());
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? == 0 {
            return Ok(control);
        }
        let command = if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Command::Invalid("the line is too long".into())
        } else {
            Command::parse(&String::from_utf8_lossy(&line))
        };
        let request = Request { arrived: Instant::now(), control: control.clone() };
        match command {
            Command::End => return Ok(control),
            Command::Stop => std::mem::take(&mut control).stop(),
            command => _ = orders.send((command, request)),
        }
    }
}

fn main() {
    // Managers pass options that are meant for other engines, such as `--force-utf8`.
    let questions = ["-h", "--help", "-V", "--version"];
    if std::env::args_os().skip(1).any(|it| questions.iter().any(|flag| it == *flag)) {
        let version = env!("CARGO_PKG_VERSION");
        let _ = writeln!(
            io::stdout(),
            "pbrain-tictactree {version}\nA Gomocup engine. It ignores arguments, and reads commands such as START 15 from standard input."
        );
        return;
    }
    let (sender, orders) = channel();
    std::thread::spawn(move || {
        let control = listen(&sender);
        drop(sender);
        std::thread::sleep(GRACE);
        control.inspect(Control::stop)
    });
    let mut brain = Brain::default();
    for reply in orders.iter().filter_map(|(command, request)| brain.obey(command, &request)) {
        // Standard output flushes at each line. If it is closed, nobody is left to play against.
        if writeln!(io::stdout(), "{reply}").is_err() {
            break;
        }
    }
}
