//! Chooses the colours of a GIF's frame.

use std::collections::BTreeMap;

pub(super) type Colour = [u8; 3];

/// The index that no colour takes, for the pixels that stay as they were.
pub(super) const CLEAR: u8 = 0;

pub(super) struct Palette {
    pub colours: Vec<Colour>,
    indices: BTreeMap<Colour, u8>,
}

/// One of the picture's colours, and the nearest that has been chosen so far.
struct Shade {
    colour: Colour,
    pixels: u64,
    nearest: u8,
    error: u64,
}

impl Palette {
    /// Each next colour is the one whose pixels are furthest off in sum. So flat areas are exact,
    /// as is any picture with few colours.
    pub fn of(pixels: &[Colour]) -> Self {
        let mut counts = BTreeMap::new();
        for run in pixels.chunk_by(Colour::eq) {
            *counts.entry(run[0]).or_insert(0) += run.len() as u64;
        }
        let shade = |(colour, pixels)| Shade { colour, pixels, nearest: 0, error: u32::MAX.into() };
        let mut shades: Vec<Shade> = counts.into_iter().map(shade).collect();
        let mut colours = vec![Colour::default()];
        for index in CLEAR + 1..=u8::MAX {
            let worst = shades.iter().max_by_key(|shade| shade.pixels * shade.error);
            let Some(&Shade { colour, error: 1.., .. }) = worst else { break };
            colours.push(colour);
            for shade in &mut shades {
                let gaps = colour.iter().zip(shade.colour).map(|(a, b)| u64::from(a.abs_diff(b)));
                let error = gaps.map(|gap| gap * gap).sum();
                if error < shade.error {
                    (shade.nearest, shade.error) = (index, error);
                }
            }
        }
        Self { colours, indices: shades.iter().map(|it| (it.colour, it.nearest)).collect() }
    }

    /// The index for each of the pixels from which the palette was made.
    pub fn indices(&self, pixels: &[Colour]) -> impl Iterator<Item = u8> {
        let runs = pixels.chunk_by(Colour::eq);
        runs.flat_map(|run| std::iter::repeat_n(self.indices[&run[0]], run.len()))
    }
}
