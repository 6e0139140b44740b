//! The person's say in the charset of the open file.

use bevy::prelude::*;
use tictactree::support::Charset;

use crate::app::services::phrase::{Phrase, phrase};

/// Reads the file whose games are on offer, or else the file of the game on the board, again.
#[derive(Message, Clone, Copy, Debug)]
pub struct ChangeCharset(pub Charset);

/// Its name, and what it is used for.
pub fn charset_name(charset: Charset) -> Phrase {
    phrase("charset-name").with("charset", charset)
}
