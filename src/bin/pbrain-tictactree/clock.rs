//! How long a move may take.

use std::time::Duration;

use tictactree::game::MoveTime;

const USUAL_TURN: Duration = Duration::from_secs(5);
/// Kept back for answering, and for the system being slow to wake us.
const RESERVE: Duration = Duration::from_millis(15);
const RESERVE_SHARE: u32 = 25;

/// What the manager has said about the time for a whole game.
#[derive(Clone, Copy, Default)]
enum MatchTime {
    #[default]
    Unstated,
    Unlimited,
    Limited(Duration),
}

#[derive(Default)]
pub struct Clock {
    pub turn: Option<Duration>,
    pub increment: Duration,
    match_time: MatchTime,
    /// The latest `time_left`.
    reported: Option<Duration>,
    /// The time of our moves since that report or the start of the game, if we have made any.
    spent: Option<Duration>,
}

impl Clock {
    /// `None` means unlimited.
    pub fn set_match(&mut self, time: Option<Duration>) {
        self.match_time = time.map_or(MatchTime::Unlimited, MatchTime::Limited);
    }

    pub fn set_left(&mut self, time: Duration) {
        self.reported = Some(time);
        self.spent = None;
    }

    /// Forgets the last game's time. A report that no move has followed is meant for the new game.
    pub fn start_game(&mut self) {
        if self.spent.take().is_some() {
            self.reported = None;
        }
    }

    pub fn spend(&mut self, time: Duration) {
        *self.spent.get_or_insert_default() += time;
    }

    fn left(&self) -> Option<Duration> {
        let before = match self.match_time {
            MatchTime::Unlimited => None,
            MatchTime::Unstated => self.reported,
            MatchTime::Limited(time) => self.reported.or(Some(time)),
        };
        Some(before?.saturating_sub(self.spent.unwrap_or_default()))
    }

    /// The next move's share of the match time if that is limited, and the most that it may take.
    pub fn move_time(&self, free_cells: usize) -> (Option<Duration>, Duration) {
        let time = self.left().map(|left| MoveTime::new(left, self.increment, free_cells));
        let turn = self.turn.unwrap_or(USUAL_TURN);
        (time.map(|it| it.soft), time.map_or(turn, |it| it.hard.min(turn)))
    }
}

/// The part of a move's budget that the search may take.
pub fn less_reserve(budget: Duration) -> Duration {
    budget.saturating_sub(RESERVE + budget / RESERVE_SHARE).max(budget / 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    impl Clock {
        fn budget(&self, free_cells: usize) -> Duration {
            let (soft, hard) = self.move_time(free_cells);
            soft.unwrap_or(hard)
        }
    }

    #[test]
    fn a_new_game_keeps_a_fresh_report_and_forgets_the_last_games() {
        let mut clock = Clock::default();
        clock.set_left(ms(200));
        clock.start_game();
        clock.start_game();
        assert_eq!(clock.budget(225), ms(10));
        clock.spend(ms(20));
        assert_eq!(clock.budget(225), ms(9));
        clock.start_game();
        assert_eq!(clock.budget(225), ms(5_000));
    }

    #[test]
    fn a_hard_choice_gets_more_but_never_the_turn_or_much_of_what_is_left() {
        let mut clock = Clock::default();
        assert_eq!(clock.move_time(225), (None, ms(5_000)));
        clock.set_left(ms(20_000));
        assert_eq!(clock.move_time(225), (Some(ms(1_000)), ms(4_000)));
        assert_eq!(clock.move_time(8).1, ms(5_000));
        clock.turn = Some(ms(30_000));
        assert_eq!(clock.move_time(8).1, ms(20_000) / 3);
        clock.turn = Some(ms(1_500));
        assert_eq!(clock.move_time(225).1, ms(1_500));
    }

    #[test]
    fn the_latest_match_time_counts_until_the_manager_reports() {
        let mut clock = Clock::default();
        clock.set_match(Some(ms(180_000)));
        clock.spend(ms(200));
        clock.set_match(Some(ms(400)));
        assert_eq!(clock.budget(225), ms(10));
        clock.start_game();
        assert_eq!(clock.budget(225), ms(20));
        clock.set_left(ms(0));
        assert_eq!(clock.budget(225), ms(0));
        clock.set_match(None);
        assert_eq!(clock.budget(225), ms(5_000));
    }
}
