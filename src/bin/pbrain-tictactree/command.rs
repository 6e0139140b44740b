//! One line of the protocol.

use std::fmt;

/// The two numbers of a cell, from 0 at the top left. The dialect says which is the column.
#[derive(Clone, Copy)]
pub struct Point(pub usize, pub usize);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// A board's width and height.
pub type Size = [usize; 2];

pub enum Command {
    Start(Size),
    /// `START` with two numbers, which only Yixin-Board sends.
    YixinStart(Size),
    Restart,
    Begin,
    Turn(Point),
    Play(Point),
    TakeBack(Point),
    /// Stones follow, until `DONE`.
    List(Purpose),
    /// A line of a list, and whether the stone is ours. `SWAP2BOARD` does not say.
    Stone(Point, Option<bool>),
    /// A move, after messages on this many.
    Best(usize),
    ShowForbidden,
    ShowLimits,
    ClearTable,
    /// Yixin-Board asks this after each move. Cells follow, until `DONE`.
    DatabaseQuery,
    /// Yixin-Board's Swap2: the first three stones, and a choice on those that `YXBOARD` gave.
    Swap2Proposal,
    Swap2Choice,
    Done,
    /// A key, and its value if that is a number.
    Info(String, Option<i64>),
    About,
    Stop,
    End,
    Blank,
    /// A known command with wrong arguments, and what is wrong.
    Invalid(String),
    Unknown(String),
}

/// What a list of stones is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Move,
    SetUp,
    Swap2,
}

fn numbers<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
    let numbers: Option<Vec<usize>> =
        text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

impl Command {
    pub fn parse(line: &str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = first_word(line);
        let quoted: String = line.chars().filter(|symbol| !symbol.is_control()).take(40).collect();
        let invalid = |form: &str| Self::Invalid(format!("expected {form}, not \"{quoted}\""));
        let point = |command: fn(Point) -> Self| {
            numbers(rest).map_or_else(|| invalid("a cell as x,y"), |[x, y]| command(Point(x, y)))
        };
        match word.to_ascii_uppercase().as_str() {
            "" => Self::Blank,
            "START" => {
                let sides = rest.split_whitespace().collect::<Vec<_>>().join(",");
                match (numbers(&sides), numbers(&sides).filter(|_| !rest.contains(','))) {
                    (Some([side]), _) => Self::Start([side; 2]),
                    (_, Some(size)) => Self::YixinStart(size),
                    _ => invalid("START size"),
                }
            }
            "RECTSTART" => numbers(rest).map_or(invalid("RECTSTART width,height"), Self::Start),
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => point(Self::Turn),
            "PLAY" => point(Self::Play),
            "TAKEBACK" => point(Self::TakeBack),
            "BOARD" => Self::List(Purpose::Move),
            "YXBOARD" => Self::List(Purpose::SetUp),
            "SWAP2BOARD" => Self::List(Purpose::Swap2),
            "YXNBEST" => numbers(rest).map_or(invalid("YXNBEST count"), |[it]| Self::Best(it)),
            "YXSHOWFORBID" => Self::ShowForbidden,
            "YXSHOWINFO" => Self::ShowLimits,
            "YXHASHCLEAR" => Self::ClearTable,
            "YXSWAP2STEP1" => Self::Swap2Proposal,
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => Self::Swap2Choice,
            word if word.starts_with("YXQUERYDATABASE") => Self::DatabaseQuery,
            "DONE" => Self::Done,
            "INFO" => {
                let (key, value) = first_word(rest);
                let fraction = value.parse::<f64>().ok().filter(|number| number.is_finite());
                let number = value.parse().ok().or(fraction.map(|number| number as i64));
                Self::Info(key.to_ascii_lowercase(), number)
            }
            "ABOUT" => Self::About,
            "YXSTOP" => Self::Stop,
            "END" => Self::End,
            _ => match (numbers(line), numbers(line)) {
                (Some([x, y, side @ (1 | 2)]), _) => Self::Stone(Point(x, y), Some(side == 1)),
                (_, Some([x, y])) => Self::Stone(Point(x, y), None),
                _ => Self::Unknown(quoted),
            },
        }
    }

    /// Whether it shows that the manager speaks Yixin-Board's dialect.
    pub fn is_yixins(&self) -> bool {
        match self {
            Self::Info(key, _) => key == "show_detail",
            Self::YixinStart(_) | Self::ShowLimits => true,
            _ => false,
        }
    }
}
