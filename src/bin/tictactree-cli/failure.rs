//! Why a command failed, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use tictactree::flags::FlagError;

use crate::output;

pub enum Failure {
    BadInput(String),
    Other(String),
    /// The reader has seen enough, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub fn cannot_write(path: &Path, cause: impl Display) -> Self {
        Self::Other(format!("cannot write {}: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::BadInput(message) => (message, 2),
            Self::Other(message) => (message, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        output::complain(&format!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }
}

impl From<FlagError> for Failure {
    fn from(error: FlagError) -> Self {
        Self::bad_input(error)
    }
}
