//! Reads all that an engine prints, in bounded memory.

use std::io::{BufReader, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex};

use super::process::lock;
use super::reply::{Line, Reply};

/// What a program may print from one request to the next. Talkative engines stay under a hundredth of it.
pub(super) const MAX_MEBIBYTES: usize = 4;
/// The rest of a longer line is dropped.
const MAX_LINE_BYTES: usize = 1024;
const QUOTED_SYMBOLS: usize = 160;

/// Gets each of an engine's messages.
pub(super) type Listener = Arc<dyn Fn(&str) + Send + Sync>;

/// Shared by the readers of the two streams.
pub(super) struct Output {
    listener: Listener,
    bytes: AtomicUsize,
    last_stray_line: Mutex<Option<String>>,
    /// The innermost place in a traceback that is not in Python's own library.
    last_place: Mutex<Option<String>>,
}

impl Output {
    pub fn new(listener: Listener) -> Self {
        Self {
            listener,
            bytes: AtomicUsize::new(0),
            last_stray_line: Mutex::default(),
            last_place: Mutex::default(),
        }
    }

    pub fn is_flooded(&self) -> bool {
        self.bytes.load(Relaxed) > MAX_MEBIBYTES << 20
    }

    /// Counts from nothing again, unless there has been a flood.
    pub fn begin_request(&self) {
        if !self.is_flooded() {
            self.bytes.store(0, Relaxed);
        }
    }

    pub fn last_words(&self) -> Option<String> {
        let (words, place) = (lock(&self.last_stray_line).clone()?, lock(&self.last_place).clone());
        Some(place.map(|place| format!("{place}: {words}")).unwrap_or(words))
    }

    /// Reads until the stream ends or floods. Only a stream with `replies` speaks the protocol.
    pub fn read(&self, stream: impl Read, replies: Option<&SyncSender<Reply>>) {
        let mut line = Vec::new();
        for byte in BufReader::new(stream).bytes().map_while(Result::ok).chain([b'\n']) {
            self.bytes.fetch_add(1, Relaxed);
            match byte {
                _ if self.is_flooded() => return,
                b'\r' | b'\n' if line.is_empty() => {}
                b'\r' | b'\n' => self.take_in(&std::mem::take(&mut line), replies),
                _ if line.len() < MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
    }

    fn take_in(&self, bytes: &[u8], replies: Option<&SyncSender<Reply>>) {
        // What is passed on must not steer a terminal.
        let text = String::from_utf8_lossy(bytes)
            .replace(|it: char| it.is_control() || it == '\u{feff}', " ");
        let line = text.trim();
        match (Line::parse(line), replies) {
            _ if line.is_empty() => {}
            (Line::Message(message), _) => (self.listener)(message),
            (Line::Reply(reply), Some(replies)) => {
                if matches!(reply, Reply::Refusal(_)) {
                    (self.listener)(line);
                }
                // A full queue holds only replies that nobody has asked for.
                let _ = replies.try_send(reply);
            }
            _ => {
                if let Some(place) = place_in_traceback(line) {
                    *lock(&self.last_place) = Some(quoted(&place));
                }
                *lock(&self.last_stray_line) = Some(quoted(line));
                (self.listener)(text.trim_end());
            }
        }
    }
}

/// `bot.py, line 12`, from Python's `File "/home/ann/bot.py", line 12, in minimax`.
fn place_in_traceback(line: &str) -> Option<String> {
    let (path, rest) = line.strip_prefix("File \"")?.rsplit_once("\", line ")?;
    let is_pythons =
        path.starts_with('<') || path.contains("/lib/python") || path.contains("\\Lib\\");
    let (file, number) = (path.rsplit(['/', '\\']).next()?, rest.split(',').next()?);
    (!is_pythons).then(|| format!("{file}, line {number}"))
}

/// As much of a line as fits in a sentence.
pub(super) fn quoted(line: &str) -> String {
    match line.char_indices().nth(QUOTED_SYMBOLS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}
