//! The network's weights as integers, and their file.

use std::sync::OnceLock;

use super::features::{LINK_REACH, Link, OFFSETS, STONE_CLASSES, ThreatLevel};
use crate::rules::{Mark, Rule, Rules};
use crate::search::engine::pattern::Pattern;
use crate::support::assets::asset;

/// The numbers that each cell holds for each side.
pub const CHANNELS: usize = 16;
/// The width of the layers above the cells.
pub const WIDTH: usize = 2 * CHANNELS;
/// In those layers, weights and activations have this many binary places.
pub const LAYER_BITS: u32 = 10;
/// A cell's numbers have this many, so their sum enters the layers at an eighth of its value.
pub const CELL_BITS: u32 = 7;
/// A move's policy score, the logarithm of its odds, has this many.
pub const POLICY_BITS: u32 = 6;

/// One side's channels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Half(pub [i16; CHANNELS]);

/// Both sides' channels. In weights, the first half is that of the side that the weights belong to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [Half; 2]);

impl Row {
    #[inline(always)]
    pub fn at(&self, index: usize) -> i16 {
        self.0[index / CHANNELS].0[index % CHANNELS]
    }

    pub fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        self.0.iter_mut().flat_map(|half| &mut half.0)
    }
}

/// A dense layer. For each two inputs, it holds their two weights side by side for each output.
#[derive(Clone, Default)]
#[repr(C, align(64))]
pub struct Layer(pub [[Half; 2 * WIDTH / CHANNELS]; WIDTH / 2]);

/// What is added up for a move, apart from the cell's own numbers.
#[derive(Clone)]
pub struct Policy {
    /// By the pattern that it makes, and by the pattern that it denies the opponent.
    pub patterns: [[i16; Pattern::SLOTS]; 2],
    /// By its offset from the opponent's last move, and from our own.
    pub offsets: [[i16; OFFSETS]; 2],
    /// The bias of the layer that weighs the cell's numbers.
    pub bias: Row,
}

/// The weights of one side's stones and patterns, and of the layers for when it is to move.
#[derive(Clone)]
pub struct Side {
    pub patterns: [Row; Pattern::SLOTS],
    pub stones: [Row; STONE_CLASSES],
    /// By link, and by the distance from its cell.
    pub links: [[Half; LINK_REACH]; Link::COUNT],
    pub cell_bias: Half,
    /// Of the pooled cells, and of the two hidden layers.
    pub biases: [Row; 3],
    /// The two hidden layers, and the one that weighs a cell's numbers for the policy.
    pub layers: [Layer; 3],
    /// What the pooled cells and the two hidden layers each add to the value.
    pub outputs: [Row; 3],
    pub policies: [Policy; ThreatLevel::COUNT],
}

impl Side {
    /// The numbers of one side in a file.
    const NUMBERS: usize = (Pattern::COUNT + STONE_CLASSES + 6 + 3 * WIDTH) * WIDTH
        + (Link::COUNT * LINK_REACH + 1) * CHANNELS
        + ThreatLevel::COUNT * (2 * Pattern::COUNT + 2 * OFFSETS + WIDTH);

    pub fn zero() -> Box<Self> {
        // SAFETY: it holds only integers, for which all zero bits are a value.
        unsafe { Box::new_zeroed().assume_init() }
    }

    /// Every weight, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let rows = [
            &mut self.patterns[..Pattern::COUNT],
            &mut self.stones,
            &mut self.biases,
            &mut self.outputs,
        ];
        let layers = self.layers.iter_mut().flat_map(|layer| layer.0.as_flattened_mut());
        let halves = self.links.as_flattened_mut().iter_mut().chain([&mut self.cell_bias]);
        let policies = self.policies.iter_mut().flat_map(|Policy { patterns, offsets, bias }| {
            let patterns = patterns.iter_mut().flat_map(|side| &mut side[..Pattern::COUNT]);
            patterns.chain(offsets.as_flattened_mut()).chain(bias.numbers())
        });
        let halves = halves.chain(layers).flat_map(|half| &mut half.0);
        rows.into_iter().flatten().flat_map(Row::numbers).chain(halves).chain(policies)
    }

    /// Reads one variant's part of a file of little-endian 16-bit numbers, if its length is right.
    pub fn read(file: &[u8], variant: Variant) -> Option<Box<Self>> {
        let bytes = 2 * Self::NUMBERS;
        let is_whole = file.len() == Variant::ALL.len() * bytes;
        let part = file.chunks(bytes).nth(variant as usize).filter(|_| is_whole)?;
        let mut side = Self::zero();
        let mut pairs = part.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        side.numbers().for_each(|number| *number = pairs.next().unwrap_or_default());
        Some(side)
    }
}

/// The rules that a side can play by, each of which has weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Freestyle,
    Standard,
    RenjuBlack,
    RenjuWhite,
    Caro,
}

impl Variant {
    pub const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::RenjuBlack, Self::RenjuWhite, Self::Caro];

    pub fn of(rule: Rule, mark: Mark) -> Self {
        match (rule, mark) {
            (Rule::Standard, _) => Self::Standard,
            (Rule::Renju, Mark::X) => Self::RenjuBlack,
            (Rule::Renju, Mark::O) => Self::RenjuWhite,
            _ if rule.is_caro() => Self::Caro,
            _ => Self::Freestyle,
        }
    }
}

/// Whether the engine values positions under `rules` with its network.
pub fn has_network(rules: Rules) -> bool {
    rules.rule().is_in_a_row() && rules.k() == 5 && rules.width().min(rules.height()) >= 9
}

/// X's weights and O's.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub [&'a Side; 2]);

impl Weights<'static> {
    /// The bundled weights, if they suit the board.
    pub fn of(rules: Rules) -> Option<Self> {
        static SIDES: [OnceLock<Option<Box<Side>>>; Variant::ALL.len()] =
            [const { OnceLock::new() }; _];
        if !has_network(rules) {
            return None;
        }
        let [x, o] = Mark::BOTH.map(|mark| {
            let variant = Variant::of(rules.rule(), mark);
            SIDES[variant as usize]
                .get_or_init(|| Side::read(asset!("engine/weights.bin"), variant))
                .as_deref()
        });
        Some(Self([x?, o?]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_file_holds_every_weight_of_every_rule() {
        assert_eq!(Side::zero().numbers().count(), Side::NUMBERS);
        let renju = Weights::of(Rules::RENJU).unwrap();
        assert_ne!(renju.0[0].patterns, renju.0[1].patterns);
        assert!(Weights::of(Rules::CLASSIC).is_none());
    }
}
