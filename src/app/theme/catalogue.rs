//! The games that are on offer, each with a name, one line and a small picture.

use bevy_egui::egui::{Painter, Rect, Stroke};
use tictactree::{GameState, Match, Move, Rule, Rules, Variant};

use super::grid::Grid;
use super::palette::Palette;
use super::sketch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Ultimate,
    Vanishing,
    Gravity,
    Misere,
    /// Small enough for a quick game, and large enough that few are drawn.
    Four,
    Gomoku,
    Renju,
    Caro,
}

impl Preset {
    pub const ALL: [Self; 9] = [
        Self::Classic,
        Self::Ultimate,
        Self::Vanishing,
        Self::Gravity,
        Self::Misere,
        Self::Four,
        Self::Gomoku,
        Self::Renju,
        Self::Caro,
    ];

    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Ultimate => Rules::ULTIMATE,
            Self::Vanishing => Rules::VANISHING,
            Self::Gravity => Rules::GRAVITY,
            // On 3×3 the centre and its mirror moves always draw.
            Self::Misere => Rules::new(4, 4, 3)
                .and_then(|it| it.with_rule(Rule::Misere))
                .unwrap_or(Rules::MISERE),
            Self::Four => Rules::new(6, 6, 4).unwrap_or_default(),
            Self::Gomoku => Rules::GOMOKU,
            Self::Renju => Rules::RENJU,
            Self::Caro => Rules::usual(Rule::Caro),
        }
    }

    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == rules)
    }

    /// The preset whose picture explains `rules` best.
    pub fn most_like(rules: Rules) -> Self {
        match (rules.rule(), rules.k()) {
            (Rule::Ultimate, _) => Self::Ultimate,
            (Rule::Vanishing, _) => Self::Vanishing,
            (Rule::Gravity, _) => Self::Gravity,
            (Rule::Misere, _) => Self::Misere,
            (Rule::Renju, _) => Self::Renju,
            (Rule::Caro | Rule::CaroExact, _) => Self::Caro,
            (_, 3) => Self::Classic,
            (_, 4) => Self::Four,
            _ => Self::Gomoku,
        }
    }

    /// The message that names it.
    pub fn key(self) -> String {
        format!("game-{self:?}").to_lowercase()
    }

    /// A position that shows the rule at work, on a board that can be read when it is small.
    fn sample(self) -> Option<GameState> {
        let (rules, moves) = match self {
            Self::Classic => (self.rules(), "b2 b3 a1 a2 c3"),
            Self::Ultimate => {
                let rows = "xxx....../.o.....o./........./...o...../.x..o..../.....o.../........./....x..../.........";
                return GameState::parse(&format!("{rows}@c1"), self.rules()).ok();
            }
            Self::Vanishing => (self.rules(), "a3 b2 c1 b1 b3 c3"),
            Self::Gravity => {
                (Rules::parse("5x5k4", Rule::Gravity).ok()?, "b1 c1 c2 d1 e1 d2 d3 b2")
            }
            Self::Misere => (self.rules(), "a2 d4 b2 b4 d1 a3 c2"),
            Self::Four => (self.rules(), "c3 c4 d4 d3 b2 a1 e5"),
            Self::Gomoku => (Rules::new(7, 7, 5).ok()?, "d4 d5 c5 c4 e3 e4 b6 a7 f2"),
            Self::Renju => (Rules::parse("7x7", Rule::Renju).ok()?, "c3 c4 d3 d5 e4 b5 e5 f6"),
            Self::Caro => {
                (Rules::parse("7x7", Rule::Caro).ok()?, "d4 d5 c4 c3 e4 e5 b4 a4 e2 g4 f4")
            }
        };
        let game = Match::from_moves(GameState::new(rules), &Move::parse_list(moves).ok()?).ok()?;
        Some(game.state().clone())
    }

    pub fn paint(self, painter: &Painter, palette: &Palette, square: Rect, has_stones: bool) {
        let Some(state) = &self.sample() else { return };
        let grid = Grid::filling(square, state.rules());
        if has_stones {
            return sketch::stones(painter, palette, grid, state);
        }
        sketch::position(painter, palette, grid, state, None, Stroke::new(1.0, palette.grid));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_its_own_game_and_has_a_legal_picture() {
        for preset in Preset::ALL {
            assert_eq!(
                (Preset::of(preset.rules()), Preset::most_like(preset.rules())),
                (Some(preset), preset)
            );
            let sample = preset.sample().unwrap_or_else(|| panic!("{preset:?}"));
            assert_eq!(sample.rules().rule(), preset.rules().rule());
        }
    }
}
