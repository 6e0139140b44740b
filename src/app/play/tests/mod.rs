mod choosing;
mod rating;
mod two_players;
