//! What each kind of processor provides.

use crate::search::engine::network::weights::{CHANNELS, Half, LAYER_BITS, Layer, Row, WIDTH};

/// One side's channels in registers.
pub trait Lanes: Copy {
    /// Half as many lanes, of 32 bits.
    type Sums: Copy;

    /// Whether this processor has the instructions. If not, nothing else here may be called.
    fn is_available() -> bool {
        true
    }

    /// Runs `work`. Only what is inlined into it is compiled for the instructions.
    #[inline(never)]
    fn run<Output>(work: impl FnOnce() -> Output) -> Output {
        work()
    }

    fn load(half: &Half) -> Self;
    fn store(self) -> Half;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// Negative lanes become zero (ReLU).
    fn rectified(self) -> Self;
    /// These two numbers, repeated.
    fn splat_pair(pair: [i16; 2]) -> Self;
    fn no_sums() -> Self::Sums;
    /// Multiplies lane by lane, and adds each two neighbouring products to one of `sums`.
    fn multiply_add(self, other: Self, sums: Self::Sums) -> Self::Sums;
    fn store_sums(sums: Self::Sums) -> [i32; CHANNELS / 2];

    #[inline(always)]
    fn total(sums: Self::Sums) -> i32 {
        Self::store_sums(sums).into_iter().fold(0, i32::wrapping_add)
    }

    /// Each output's weighted sum of `input`.
    #[inline(always)]
    fn dense(layer: &Layer, input: &Row) -> [i32; WIDTH] {
        let mut sums = [Self::no_sums(); 2 * WIDTH / CHANNELS];
        for (pair, weights) in layer.0.iter().enumerate() {
            let inputs = Self::splat_pair([input.at(2 * pair), input.at(2 * pair + 1)]);
            for (sums, weights) in sums.iter_mut().zip(weights) {
                *sums = inputs.multiply_add(Self::load(weights), *sums);
            }
        }
        let mut outputs = [0; WIDTH];
        for (outputs, sums) in outputs.as_chunks_mut().0.iter_mut().zip(sums) {
            *outputs = Self::store_sums(sums);
        }
        outputs
    }

    /// A layer's outputs from its sums.
    #[inline(always)]
    fn narrowed(sums: [i32; WIDTH], bias: &Row, least: i16, most: i16) -> Row {
        let mut row = Row::default();
        for (index, sum) in sums.into_iter().enumerate() {
            let output = (sum >> LAYER_BITS) + i32::from(bias.at(index));
            row.0[index / CHANNELS].0[index % CHANNELS] =
                output.max(least.into()).min(most.into()) as i16;
        }
        row
    }
}
