//! `manual`, which the packages are built with.

use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    folder: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let name = "tictactree-cli";
        let write = || {
            std::fs::create_dir_all(&self.folder)?;
            for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
                clap_complete::generate_to(shell, &mut Cli::command(), name, &self.folder)?;
            }
            clap_mangen::generate_to(Cli::command(), &self.folder)
        };
        write().map_err(|error| Failure::cannot_write(&self.folder, error))
    }
}
