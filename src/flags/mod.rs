//! The command-line flags that the window and `tictactree-cli` share.
