//! Seeded choices that are the same on every machine. fastrand's own depend on the width of `usize`.

use std::ops::RangeInclusive;

use fastrand::Rng;

pub(crate) fn within(rng: &mut Rng, range: RangeInclusive<usize>) -> usize {
    rng.u64(*range.start() as u64..=*range.end() as u64) as usize
}

pub(crate) fn shuffle<Item>(rng: &mut Rng, items: &mut [Item]) {
    (1..items.len()).for_each(|last| items.swap(last, within(rng, 0..=last)));
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    #[test]
    fn a_seed_shuffles_as_fastrand_does_on_64_bits() {
        let [mut ours, mut theirs] = [(); 2].map(|()| Vec::from_iter(0..300));
        shuffle(&mut Rng::with_seed(5), &mut ours);
        Rng::with_seed(5).shuffle(&mut theirs);
        assert_eq!(ours, theirs);
    }
}
