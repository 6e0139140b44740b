//! One line of the protocol.

/// The two numbers of a cell, from 0 at the top left. The dialect says which is the column.
pub type Point = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start {
        width: usize,
        height: usize,
    },
    /// `START` with two numbers, which only Yixin-Board sends.
    YixinStart {
        width: usize,
        height: usize,
    },
    Restart,
    Begin,
    Turn(Point),
    Play(Point),
    TakeBack(Point),
    /// Stones follow, until `DONE`.
    List(Purpose),
    Stone {
        point: Point,
        /// `SWAP2BOARD` does not say.
        own: Option<bool>,
    },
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
            "START" => {
                let sides = rest.split_whitespace().collect::<Vec<_>>().join(",");
                match (numbers(&sides), numbers(&sides).filter(|_| !rest.contains(','))) {
                    (Some([side]), _) => Self::Start { width: side, height: side },
                    (_, Some([width, height])) => Self::YixinStart { width, height },
                    _ => invalid("START size"),
                }
            }
            "RECTSTART" => numbers(rest).map_or_else(
                || invalid("RECTSTART width,height"),
                |[width, height]| Self::Start { width, height },
            ),
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => point(Self::Turn),
            "PLAY" => point(Self::Play),
            "TAKEBACK" => point(Self::TakeBack),
            "BOARD" => Self::List(Purpose::Move),
            "YXBOARD" => Self::List(Purpose::SetUp),
            "SWAP2BOARD" => Self::List(Purpose::Swap2),
            "YXNBEST" => {
                numbers(rest).map_or_else(|| invalid("YXNBEST count"), |[count]| Self::Best(count))
            }
            "YXSHOWFORBID" => Self::ShowForbidden,
            "YXSHOWINFO" => Self::ShowLimits,
            "YXHASHCLEAR" => Self::ClearTable,
            "YXSWAP2STEP1" => Self::Swap2Proposal,
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => Self::Swap2Choice,
            word if word.starts_with("YXQUERYDATABASE") => Self::DatabaseQuery,
            "DONE" => Self::Done,
            "INFO" => {
                let (key, value) =
                    rest.trim().split_once(char::is_whitespace).unwrap_or((rest, ""));
                Self::Info { key: key.trim().to_ascii_lowercase(), value: value.trim().to_owned() }
            }
            "ABOUT" => Self::About,
            "YXSTOP" => Self::Stop,
            "END" => Self::End,
            _ => match (numbers(line), numbers(line)) {
                (Some([x, y, side @ (1 | 2)]), _) => {
                    Self::Stone { point: (x, y), own: Some(side == 1) }
                }
                (_, Some([x, y])) => Self::Stone { point: (x, y), own: None },
                _ => Self::Unknown(quoted),
            },
        }
    }

    /// Whether it shows that the manager speaks Yixin-Board's dialect.
    pub fn is_yixins(&self) -> bool {
        match self {
            Self::Info { key, .. } => key == "show_detail",
            Self::YixinStart { .. } | Self::ShowLimits => true,
            _ => false,
        }
    }
}
