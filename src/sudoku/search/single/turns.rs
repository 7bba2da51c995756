//! A board as a choice of [templates](super::templates) for eight digits, which take turns.
//!
//! Eight templates that share no cell leave one for the ninth digit. While none of the eight has more
//! than 64, those that fit the ones chosen so far are a word for each, and to choose another is one `&`.

use super::board::{SavedBoard, words_of};
use super::templates::{Template, templates};
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x32, u64x8};

pub(super) const TURNS: usize = 8;

/// For each turn, a bit for each template that can still be chosen, or for the one that was.
pub(super) type Choices = [u64; TURNS];

/// A byte for each cell, and some to spare.
pub(super) type Plane = [[u8; 32]; 3];

/// A board with fewer candidates would not repay the preparation, and one with more seldom fits.
const CANDIDATES: RangeInclusive<u32> = 120..=220;

/// A template, ready to be chosen.
#[derive(Clone, Debug)]
struct Placement {
    /// Itself, all templates of earlier turns, and those of later turns that share no cell with it.
    fits: Choices,
    /// What turns the ninth digit into this one by exclusive or, in the template's cells.
    flips: Plane,
}

#[derive(Clone, Debug)]
pub(super) struct Turns {
    /// A digit with fewer templates has an earlier turn.
    placements: [Vec<Placement>; TURNS],
    /// The digit with the most places.
    ninth: u8,
    /// That digit, in the cells that cannot hold it.
    barred: Plane,
}

impl Turns {
    /// `None` if the board has too few [`CANDIDATES`] or too many, or a digit has too many templates.
    pub fn new(level: Level, board: &SavedBoard) -> Option<Turns> {
        let size = |digit| {
            words_of(board, digit)
                .map(u32::count_ones)
                .iter()
                .sum::<u32>()
        };
        if !CANDIDATES.contains(&(0..9).map(size).sum()) {
            return None;
        }
        let ninth = (0..9).max_by_key(|&digit| size(digit))?;
        let mut turns: Vec<(u8, Vec<Template>)> = Vec::with_capacity(TURNS);
        for digit in (0..9).filter(|&digit| digit != ninth) {
            let templates = templates(words_of(board, digit), u64::BITS as usize)?;
            let turn = turns.partition_point(|(_, earlier)| earlier.len() <= templates.len());
            turns.insert(turn, (digit as u8 + 1, templates));
        }
        let [top, middle, bottom] = words_of(board, ninth).map(Template::from);
        let ninth = ninth as u8 + 1;
        let barred = (top | middle << 27 | bottom << 54) ^ ((1 << 81) - 1);
        Some(dispatch!(level, simd => Turns {
            placements: placements(simd, &turns, ninth),
            ninth,
            barred: plane(simd, barred, ninth),
        }))
    }

    /// Every template.
    pub fn choices(&self) -> Choices {
        self.placements
            .each_ref()
            .map(|all| ((1_u128 << all.len()) - 1) as u64)
    }

    /// What the first of a turn's `templates` fits with.
    #[inline(always)]
    pub fn fits(&self, turn: usize, templates: u64) -> Choices {
        self.placements[turn][templates.trailing_zeros() as usize].fits
    }

    /// The solution that a template for each turn makes, unless the ninth digit cannot have the rest.
    #[inline(always)]
    pub fn solution<S: Simd>(&self, simd: S, chosen: &Choices) -> Option<Plane> {
        let mut cells = [u8x32::splat(simd, self.ninth); 3];
        for (placements, template) in self.placements.iter().zip(chosen) {
            let flips = &placements[template.trailing_zeros() as usize].flips;
            for part in 0..3 {
                cells[part] ^= u8x32::simd_from(simd, flips[part]);
            }
        }
        let mut is_barred = mask8x32::splat(simd, false);
        for (cells, barred) in cells.iter().zip(self.barred) {
            is_barred |= cells.simd_eq(u8x32::simd_from(simd, barred));
        }
        is_barred
            .all_false()
            .then_some([*cells[0], *cells[1], *cells[2]])
    }
}

#[inline(always)]
fn placements<S: Simd>(
    simd: S,
    turns: &[(u8, Vec<Template>)],
    ninth: u8,
) -> [Vec<Placement>; TURNS] {
    let mut placements: [Vec<Placement>; TURNS] = Default::default();
    // From the last turn back, so that `avoiding` always knows just the later ones.
    let mut avoiding: [Choices; 81] = [[!0; TURNS]; 81];
    for (turn, (value, templates)) in turns.iter().enumerate().rev() {
        placements[turn].reserve(templates.len());
        for (index, &template) in templates.iter().enumerate() {
            let mut fits = u64x8::splat(simd, !0);
            for cell in cells_of(template) {
                fits &= u64x8::simd_from(simd, avoiding[cell]);
            }
            let flips = plane(simd, template, value ^ ninth);
            placements[turn].push(Placement { fits: *fits, flips });
            placements[turn][index].fits[turn] = 1 << index;
        }
        for (index, &template) in templates.iter().enumerate() {
            cells_of(template).for_each(|cell| avoiding[cell][turn] ^= 1 << index);
        }
    }
    placements
}

/// A byte in some cells, and zero in the others.
#[inline(always)]
fn plane<S: Simd>(simd: S, cells: Template, byte: u8) -> Plane {
    let mut plane = [[0; 32]; 3];
    for (part, bytes) in plane.iter_mut().enumerate() {
        let mask = mask8x32::from_bitmask(simd, u64::from((cells >> (32 * part)) as u32));
        *bytes = *(mask.to_vector().to_bytes() & byte);
    }
    plane
}

/// Row by row, so that the loop over them has a fixed length.
#[inline(always)]
fn cells_of(template: Template) -> impl Iterator<Item = usize> {
    (0..81)
        .step_by(9)
        .map(move |first| first + ((template >> first) as u32).trailing_zeros() as usize)
}
