//! What a mark in an empty cell would make in all four directions together.

use std::sync::OnceLock;

use super::shape::Shape;

/// The strongest thing that a move makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    /// Threatens a fork.
    Three,
    DoubleThree,
    /// Threatens to win.
    Four,
    /// A four that also builds in another direction.
    FourPlus,
    FourThree,
    /// Threatens to win in two places.
    Fork,
    Win,
}

impl Threat {
    fn of(shapes: [Shape; 4]) -> Self {
        let count = |from: Shape, to: Shape| {
            shapes.iter().filter(|shape| (from..=to).contains(shape)).count()
        };
        let fours = count(Shape::ClosedFour, Shape::ClosedFour);
        let threes = count(Shape::OpenThree, Shape::WideThree);
        match (fours, threes) {
            _ if shapes.contains(&Shape::Win) => Self::Win,
            _ if shapes.contains(&Shape::OpenFour) => Self::Fork,
            (2.., _) => Self::Fork,
            (1, 1..) => Self::FourThree,
            (1, 0) if count(Shape::ClosedTwo, Shape::ClosedThree) > 0 => Self::FourPlus,
            (1, 0) => Self::Four,
            (0, 2..) => Self::DoubleThree,
            (0, 1) => Self::Three,
            (0, 0) => Self::None,
        }
    }
}

/// How many cells hold each of the threats that decide games, packed so that one add updates all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ThreatCounts(u64);

impl ThreatCounts {
    const FIELD: u32 = 12;

    fn of(threat: Threat) -> Self {
        let fields = [
            threat >= Threat::Four,
            threat == Threat::Win,
            threat == Threat::Fork,
            threat == Threat::FourThree,
            threat == Threat::DoubleThree,
        ];
        Self(fields.iter().rev().fold(0, |bits, &set| bits << Self::FIELD | u64::from(set)))
    }

    /// Replaces one cell's share, and says whether the cell has begun or ceased to make a four.
    #[inline(always)]
    pub fn replace(&mut self, old: Self, new: Self) -> bool {
        self.0 = self.0.wrapping_add(new.0).wrapping_sub(old.0);
        (old.0 ^ new.0) & 1 == 1
    }

    #[inline]
    const fn field(self, index: u32) -> u32 {
        (self.0 >> (index * Self::FIELD)) as u32 % (1 << Self::FIELD)
    }

    /// The cells that make a four or better.
    pub const fn fours(self) -> u32 {
        self.field(0)
    }

    pub const fn wins(self) -> u32 {
        self.field(1)
    }

    pub const fn forks(self) -> u32 {
        self.field(2)
    }

    pub const fn four_threes(self) -> u32 {
        self.field(3)
    }

    pub const fn double_threes(self) -> u32 {
        self.field(4)
    }
}

/// Four shapes, whatever their directions. The default is all dead, as in a taken cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pattern(u16);

impl Pattern {
    /// The number of ways to choose four of the thirteen shapes.
    pub const COUNT: usize = 1820;
    /// The length of arrays indexed by pattern; a power of two spares the bounds checks.
    pub const SLOTS: usize = Self::COUNT.next_power_of_two();

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::SLOTS
    }

    /// Whether none of its shapes is better than `best`.
    #[inline(always)]
    pub const fn is_all_within(self, best: Shape) -> bool {
        let kinds = best as usize + 1;
        self.index() < kinds * (kinds + 1) * (kinds + 2) * (kinds + 3) / 24
    }

    /// The shapes of every pattern, weakest shape first, in the order of the patterns' indices.
    pub fn all_shapes() -> impl Iterator<Item = [Shape; 4]> {
        let up_to = |last: Shape| Shape::ALL.into_iter().take(last as usize + 1);
        up_to(Shape::Win).flat_map(move |d| {
            up_to(d)
                .flat_map(move |c| up_to(c).flat_map(move |b| up_to(b).map(move |a| [a, b, c, d])))
        })
    }
}

/// Four bits for each direction's shape, the first lowest.
pub(super) fn pack(shapes: [Shape; 4]) -> usize {
    shapes.iter().rev().fold(0, |bits, &shape| bits << 4 | shape as usize)
}

/// All 24 ways to give four things to the four directions.
pub(super) fn orders<T: Copy>([a, b, c, d]: [T; 4]) -> impl Iterator<Item = [T; 4]> {
    let threes = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].into_iter();
    threes.flat_map(move |[x, y, z]| [[d, x, y, z], [x, d, y, z], [x, y, d, z], [x, y, z, d]])
}

pub(super) struct Patterns {
    /// Indexed by four shapes of four bits each.
    by_shapes: [Pattern; 1 << 16],
    threat_counts: [ThreatCounts; Pattern::SLOTS],
    threats: [Threat; Pattern::SLOTS],
}

impl Patterns {
    pub fn get() -> &'static Self {
        static PATTERNS: OnceLock<Box<Patterns>> = OnceLock::new();
        PATTERNS.get_or_init(|| {
            let mut table = Box::new(Self {
                by_shapes: [Pattern::default(); 1 << 16],
                threat_counts: [ThreatCounts::default(); Pattern::SLOTS],
                threats: [Threat::None; Pattern::SLOTS],
            });
            for (index, shapes) in Pattern::all_shapes().enumerate() {
                orders(shapes)
                    .for_each(|order| table.by_shapes[pack(order)] = Pattern(index as u16));
                table.threats[index] = Threat::of(shapes);
                table.threat_counts[index] = ThreatCounts::of(table.threats[index]);
            }
            table
        })
    }

    #[inline(always)]
    pub fn of(&self, shapes: u16) -> Pattern {
        self.by_shapes[usize::from(shapes)]
    }

    #[inline(always)]
    pub fn threat_counts(&self, pattern: Pattern) -> ThreatCounts {
        self.threat_counts[pattern.index()]
    }

    #[inline(always)]
    pub fn threat(&self, pattern: Pattern) -> Threat {
        self.threats[pattern.index()]
    }
}
