//! The results that labels and comments claim.

use crate::formats::Library;
use crate::game::Value;
use crate::rules::Mark;

/// A comment that is only one of these says that X wins, or O.
const WINS: [&[&str]; 2] = [
    &[
        "blackwins",
        "blackwin",
        "blackwon",
        "b+",
        "黑胜",
        "黑必胜",
        "黑勝",
        "黒勝ち",
        "黒勝",
        "黒必勝",
        "黑必勝",
        "흑승",
        "победачёрных",
    ],
    &[
        "whitewins",
        "whitewin",
        "whitewon",
        "w+",
        "白胜",
        "白必胜",
        "白勝",
        "白勝ち",
        "白必勝",
        "백승",
        "победабелых",
    ],
];
/// A solver's `a` and `c` are on far more moves than anyone would label by hand.
const LEAST_SOLVER_LABELS: usize = 100;

/// Solvers write `a` on a move that wins and `c` on one that loses. People count a, b, c.
pub(super) fn has_solver_labels(library: &Library) -> bool {
    let mut counts = [0; 3];
    let letters = library.noted(|note| ["a", "b", "c"].iter().position(|it| *it == note.label));
    letters.for_each(|(_, letter)| counts[letter] += 1);
    counts[2] >= LEAST_SOLVER_LABELS && counts[1] * 20 < counts[2]
}

/// What a move's label or comment says that it is worth to `mover`. Yixin writes `W12` and `L5`.
pub(super) fn claim_in(label: &str, comment: &str, mover: Mark, is_solvers: bool) -> Option<Value> {
    let by_label = match label.trim_end_matches(|it: char| it.is_ascii_digit() || it == '*') {
        "W" | "w" => Some(Value::Win),
        "L" | "l" => Some(Value::Loss),
        "a" if is_solvers => Some(Value::Win),
        "c" if is_solvers => Some(Value::Loss),
        _ => None,
    };
    by_label.or_else(|| {
        let words =
            comment.to_lowercase().replace(|it: char| !it.is_alphanumeric() && it != '+', "");
        let winner = WINS.iter().position(|it| it.contains(&words.as_str()))?;
        Some(if winner == mover.index() { Value::Win } else { Value::Loss })
    })
}
