//! One line of the protocol.

/// A column and a row from the top, both from 0.
pub type Point = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start {
        width: usize,
        height: usize,
    },
    Restart,
    Begin,
    Turn(Point),
    Play(Point),
    TakeBack(Point),
    Board,
    /// A line between `BOARD` and `DONE`.
    Stone {
        point: Point,
        own: bool,
    },
    Done,
    Info {
        key: String,
        value: String,
    },
    About,
    Stop,
    End,
    Blank,
    /// A known command with wrong arguments, and what is wrong.
    Invalid(String),
    Unknown(String),
}

fn numbers<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
    let numbers: Option<Vec<usize>> =
        text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

impl Command {
    pub fn parse(line: &str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let quoted: String = line.chars().filter(|symbol| !symbol.is_control()).take(40).collect();
        let invalid = |form: &str| Self::Invalid(format!("expected {form}, not \"{quoted}\""));
        let point = |command: fn(Point) -> Self| {
            numbers(rest).map_or_else(|| invalid("a cell as x,y"), |[x, y]| command((x, y)))
        };
        match word.to_ascii_uppercase().as_str() {
            "" => Self::Blank,
            "START" => numbers(rest).map_or_else(
                || invalid("START size"),
                |[side]| Self::Start { width: side, height: side },
            ),
            "RECTSTART" => numbers(rest).map_or_else(
                || invalid("RECTSTART width,height"),
                |[width, height]| Self::Start { width, height },
            ),
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => point(Self::Turn),
            "PLAY" => point(Self::Play),
            "TAKEBACK" => point(Self::TakeBack),
            "BOARD" => Self::Board,
            "DONE" => Self::Done,
            "INFO" => {
                let (key, value) =
                    rest.trim().split_once(char::is_whitespace).unwrap_or((rest, ""));
                Self::Info { key: key.trim().to_ascii_lowercase(), value: value.trim().to_owned() }
            }
            "ABOUT" => Self::About,
            "YXSTOP" => Self::Stop,
            "END" => Self::End,
            _ => match numbers(line) {
                Some([x, y, side @ (1 | 2)]) => Self::Stone { point: (x, y), own: side == 1 },
                _ => Self::Unknown(quoted),
            },
        }
    }
}
