//! A certificate's lines, each a keyword and what follows it.

use std::io::{BufRead, BufReader, Read};

const MAX_LINE_BYTES: u64 = 1 << 20;

/// A step's verdict, with the reason if it does not hold.
pub type Checked<T = ()> = Result<T, String>;

pub fn ensure(holds: bool, reason: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(reason()) }
}

pub struct Steps<'a> {
    reader: Box<dyn BufRead + 'a>,
    /// The number of the line that was read last.
    pub line: u64,
    /// The only line that is held, however deep the strategy goes.
    text: String,
}

impl<'a> Steps<'a> {
    pub fn new(bytes: impl Read + 'a) -> Self {
        let text = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Self { reader: Box::new(BufReader::new(text)), line: 0, text: String::new() }
    }

    /// Moves to the next line that is not blank, if there is one.
    fn read(&mut self) -> Checked<bool> {
        loop {
            self.text.clear();
            self.line += 1;
            let length = self.reader.by_ref().take(MAX_LINE_BYTES).read_line(&mut self.text);
            let length = length.map_err(|error| format!("it cannot be read: {error}"))?;
            ensure((length as u64) < MAX_LINE_BYTES, || "the line is over 1 MiB long".into())?;
            let text = self.text.trim();
            ensure(!text.contains('\r'), || "lines must end in LF or CRLF, not CR".into())?;
            if length == 0 || !text.is_empty() {
                return Ok(length > 0);
            }
        }
    }

    pub fn advance(&mut self) -> Checked {
        ensure(self.read()?, || "the certificate is cut short".into())
    }

    /// The keyword of the line that was read last, and the rest of it.
    pub fn current(&self) -> (&str, &str) {
        first_word(&self.text)
    }

    pub fn expect(&mut self, wanted: &str) -> Checked<String> {
        self.advance()?;
        let (keyword, rest) = self.current();
        ensure(keyword == wanted, || format!("expected \"{wanted}\", found {:?}", cut(keyword)))?;
        Ok(rest.into())
    }

    pub fn expect_nothing(&mut self) -> Checked {
        ensure(!self.read()?, || "there is more after the end".into())
    }
}

pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}

/// Short enough to quote.
pub fn cut(text: &str) -> String {
    format!("{text:.40}")
}
