//! The value of `--rule`.

pub use tictactree::flags::RuleParser;

pub fn parser() -> RuleParser {
    RuleParser
}
