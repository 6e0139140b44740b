//! Sixteen real numbers, on which the compiler uses vector instructions.

use std::ops::{Add, AddAssign, Mul};

use crate::search::engine::network::weights::CHANNELS;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Vector(pub [f32; CHANNELS]);

impl Vector {
    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..CHANNELS {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        self.zip(self, |number, _| change(number))
    }

    #[inline(always)]
    pub fn rectified(self) -> Self {
        self.map(|number| if number > 0.0 { number } else { 0.0 })
    }

    #[inline(always)]
    pub fn clipped(self) -> Self {
        self.rectified().map(|number| if number < 1.0 { number } else { 1.0 })
    }

    /// This gradient, passed back through the rectifier of `input`.
    #[inline(always)]
    pub fn where_positive(self, input: Self) -> Self {
        self.zip(input, |gradient, input| if input > 0.0 { gradient } else { 0.0 })
    }

    /// The same through a clip.
    #[inline(always)]
    pub fn where_unclipped(self, input: Self) -> Self {
        self.where_positive(input)
            .zip(input, |gradient, input| if input < 1.0 { gradient } else { 0.0 })
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |left, right| left + right)
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|number| number * factor)
    }
}

/// Both sides' channels, or the neurons of a layer.
pub(super) type Pair = [Vector; 2];

#[inline(always)]
pub(super) fn dot(left: Pair, right: Pair) -> f32 {
    let product = |half: usize| left[half].zip(right[half], |left, right| left * right);
    let Vector(mut lanes) = product(0) + product(1);
    for width in [8, 4, 2, 1] {
        for lane in 0..width {
            lanes[lane] += lanes[lane + width];
        }
    }
    lanes[0]
}

#[inline(always)]
pub(super) fn add_to(sum: &mut Pair, pair: Pair, factor: f32) {
    sum[0] += pair[0] * factor;
    sum[1] += pair[1] * factor;
}
