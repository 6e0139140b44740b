//! The scale of strength. How the ratings score against each other is measured, not tested.

use tictactree::{Computer, Level, Player, Rating};

use crate::support::*;

fn scale(step: usize) -> impl Iterator<Item = Rating> + Clone {
    let points = (Rating::MIN.get()..=Rating::MAX.get()).step_by(step);
    points.map(|points| points.to_string().parse().unwrap())
}

#[test]
fn a_rating_is_read_back_as_a_player_and_one_off_the_scale_is_refused() {
    for rating in scale(1) {
        let player = Player::Computer(Computer::Rated(rating));
        assert_eq!(player.to_string(), rating.get().to_string());
        assert_eq!((player.to_string().parse(), player.name()), (Ok(player), "rated"));
    }
    let beyond = [Rating::MIN.get() - 1, Rating::MAX.get() + 1].map(|points| points.to_string());
    for word in [&beyond[0], &beyond[1], "0", "-1200", "1200.5", "1,200", "66736", "1e3"] {
        let message = word.parse::<Player>().unwrap_err().to_string();
        assert!(message.contains(&format!("{} to {}", Rating::MIN, Rating::MAX)), "{message}");
    }
}

#[test]
fn any_number_has_a_nearest_rating_and_any_rating_a_nearest_level() {
    assert_eq!([1174.9, 1175.0, 1224.0].map(|at| Rating::nearest(at).get()), [1150, 1200, 1200]);
    assert_eq!([f64::NAN, -5.0, f64::NEG_INFINITY].map(Rating::nearest), [Rating::MIN; 3]);
    assert_eq!([1e9, f64::INFINITY].map(Rating::nearest), [Rating::MAX; 2]);
    assert!(Rating::MIN < Level::Beginner.rating() && Level::Master.rating() == Rating::MAX);
    for &level in Level::ALL {
        assert_eq!(Level::nearest(level.rating()), level);
        assert_eq!(Rating::nearest(level.rating().get().into()), level.rating());
    }
    assert!(scale(1).map(Level::nearest).is_sorted());
}

#[test]
fn a_level_plays_exactly_as_its_rating() {
    for position in random_positions(&["3x3k3", "5x5k4"], 4, 7) {
        for (&level, seed) in Level::ALL.iter().flat_map(|level| [(level, 1), (level, 2)]) {
            let [named, rated] = [Computer::Level(level), Computer::Rated(level.rating())]
                .map(|computer| choose(computer, &position, seed))
                .map(|report| (report.best, report.nodes));
            assert_eq!(named, rated, "{level} {position:?}");
        }
    }
}
