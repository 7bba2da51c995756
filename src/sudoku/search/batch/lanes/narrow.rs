//! One round of deductions on sixteen puzzles. No candidate that is part of a solution is removed.
//!
//! A *triad* is the three cells where a line meets a box. A *chute* is a band or a stack: three
//! lines across three boxes, and so nine triads.

use super::LANES;
use super::board::ALL;
use super::sets::{Sets, View, if_single, if_zero, without_lowest};
use super::transpose::CellLanes;
use core::hint::black_box;
use fearless_simd::{prelude::*, u16x8, u16x16};

/// Runs the body for the nine triads. A loop this large is not reliably unrolled, and only
/// constant indices keep the arrays in registers.
macro_rules! each_triad {
    (|$line:ident, $block:ident| $body:block) => {
        each_triad!($line, $block, $body, 0 1 2 3 4 5 6 7 8)
    };
    ($line:ident, $block:ident, $body:block, $($triad:literal)*) => {{$({
        let ($line, $block) = const { ($triad / 3, $triad % 3) };
        $body
    })*}};
}

/// What a round found, as a bit for each lane. A lane in none of these is still narrowing.
pub(super) struct Findings {
    pub dead: u32,
    pub solved: u32,
    pub stuck: u32,
}

/// What is noted of the cells as they are written.
struct Tally<V> {
    /// The digits that every chute can place.
    placeable: V,
    /// The least set, which is 0 if a cell is empty. Only stacks note it.
    least: V,
    /// The sum of the sets, which falls whenever a candidate goes.
    sum: V,
}

#[inline(always)]
pub(super) fn narrow<S: Simd>(cells: &mut CellLanes<S>) -> Findings {
    let all = u16x16::splat(cells[0].simd, ALL);
    let mut bands = Tally::new(all);
    for band in 0..3 {
        narrow_chute::<S, 9, 1>(&mut cells[27 * band..][..27], &mut bands);
    }
    let mut stacks = Tally::new(bands.placeable);
    for stack in 0..3 {
        narrow_chute::<S, 1, 9>(&mut cells[3 * stack..][..75], &mut stacks);
    }

    let dead = (stacks.least.simd_eq(0) | !stacks.placeable.simd_eq(ALL)).to_bitmask() as u32;
    let looks_full = stacks.sum.simd_eq(9 * ALL).to_bitmask() as u32 & !dead;
    let solved = match looks_full {
        0 => 0,
        _ => looks_full & complete(cells),
    };
    let stuck = stacks.sum.simd_eq(bands.sum).to_bitmask() as u32 & !dead & !solved;
    Findings {
        dead,
        solved,
        stuck,
    }
}

impl<S: Simd> Tally<u16x16<S>> {
    #[inline(always)]
    fn new(placeable: u16x16<S>) -> Self {
        Tally {
            placeable,
            least: u16x16::splat(placeable.simd, ALL),
            sum: u16x16::splat(placeable.simd, 0),
        }
    }
}

/// Narrows a chute whose lines are `LINE` cells apart, and whose cells are `STEP` apart in a line.
/// A function of its own, so that no address or constant is hoisted out of it and spilled.
#[inline(never)]
fn narrow_chute<S: Simd, const LINE: usize, const STEP: usize>(
    cells: &mut [u16x16<S>],
    tally: &mut Tally<u16x16<S>>,
) {
    let simd = cells[0].simd;
    simd.vectorize(
        #[inline(always)]
        || {
            let cells = &mut cells[..2 * LINE + 8 * STEP + 1];
            if const { S::u16s::LEN >= LANES } {
                narrow_lanes::<S, u16x16<S>, LINE, STEP>(
                    View {
                        cells,
                        first_lane: 0,
                    },
                    tally,
                );
            } else {
                // Narrow registers take half the lanes at a time, or nearly every value would spill.
                for first_lane in [0, LANES / 2] {
                    narrow_lanes::<S, u16x8<S>, LINE, STEP>(View { cells, first_lane }, tally);
                }
            }
        },
    );
}

#[inline(always)]
fn narrow_lanes<S: Simd, V: Sets<S>, const LINE: usize, const STEP: usize>(
    mut view: View<'_, S>,
    all_lanes: &mut Tally<u16x16<S>>,
) {
    let simd = all_lanes.sum.simd;
    let lanes = view.first_lane..view.first_lane + V::LEN;
    let mut tally = Tally {
        placeable: V::from_slice(simd, &all_lanes.placeable.as_slice()[lanes.clone()]),
        least: V::from_slice(simd, &all_lanes.least.as_slice()[lanes.clone()]),
        sum: V::from_slice(simd, &all_lanes.sum.as_slice()[lanes.clone()]),
    };
    let triad = |line: usize, block: usize| {
        let first = line * LINE + block * 3 * STEP;
        [first, first + STEP, first + 2 * STEP]
    };

    // A solved digit leaves the other triads of its line. Matching then clears it from the other
    // lines of its box, and the chute that crosses this one clears it from its own triad.
    let mut held = [[V::splat(simd, ALL); 3]; 3];
    each_triad!(|line, block| {
        let [a, b, c]: [V; 3] = view.get(triad(line, block));
        held[line][block] &= a | b | c;
        let solved = if_single(a) | if_single(b) | if_single(c);
        for other in others(block) {
            held[line][other] &= !solved;
        }
    });

    // A digit stays only if the other two lines can still place it in the other two boxes.
    let mut allowed = held;
    each_triad!(|line, block| {
        let ([l, m], [b, c]) = (others(line), others(block));
        allowed[line][block] &= held[l][b] & held[m][c] | held[l][c] & held[m][b];
    });
    tally.placeable &= allowed[0][0] | allowed[0][1] | allowed[0][2];

    each_triad!(|line, block| {
        if block == 0 {
            // Keeps the lines apart. Left alone, the compiler interleaves all nine triads, puts
            // off their tally, and spills them.
            black_box((view.cells.as_mut_ptr(), &mut tally));
        }
        let [b, c] = others(block);
        let forced = allowed[line][block] & !(allowed[line][b] | allowed[line][c]);
        // Three forced digits leave no room for others.
        let room = if_zero(allowed[line][block], without_lowest(without_lowest(forced)));
        let (sets, kept) = (view.get(triad(line, block)), forced | room);
        // Hidden singles and empty cells are as plain in a stack as in a band, so once will do.
        let [a, b, c] = match STEP {
            1 => [sets[0] & kept, sets[1] & kept, sets[2] & kept],
            _ => with_hidden_singles(sets, kept, forced),
        };
        if STEP != 1 {
            tally.least = tally.least.min(a.min(b).min(c));
        }
        tally.sum += a + b + c;
        view.set(triad(line, block), [a, b, c]);
    });
    tally
        .placeable
        .store_slice(&mut all_lanes.placeable.as_mut_slice()[lanes.clone()]);
    tally
        .least
        .store_slice(&mut all_lanes.least.as_mut_slice()[lanes.clone()]);
    tally
        .sum
        .store_slice(&mut all_lanes.sum.as_mut_slice()[lanes]);
}

/// Leaves each cell of a triad its `kept` digits, or the `forced` digit that has no other home.
#[inline(always)]
fn with_hidden_singles<S: Simd, V: Sets<S>>(mut sets: [V; 3], kept: V, forced: V) -> [V; 3] {
    let [a, b, c] = sets;
    let lonely = forced & !(a & b | c & (a | b));
    for set in &mut sets {
        *set &= (*set & lonely).simd_eq(0).select(kept, lonely);
    }
    sets
}

/// The lanes in which every row, column and box holds every digit. If the sets also add up to
/// nine of each digit, none can hold a second.
#[inline(always)]
fn complete<S: Simd>(cells: &CellLanes<S>) -> u32 {
    let zero = u16x16::splat(cells[0].simd, 0);
    let (mut everywhere, mut columns) = (!zero, [zero; 9]);
    for band in cells.as_chunks::<27>().0 {
        let (mut rows, mut boxes) = ([zero; 3], [zero; 3]);
        each_triad!(|line, block| {
            let mut triad = zero;
            for column in 3 * block..3 * block + 3 {
                triad |= band[9 * line + column];
                columns[column] |= band[9 * line + column];
            }
            rows[line] |= triad;
            boxes[block] |= triad;
        });
        everywhere &= rows[0] & rows[1] & rows[2] & boxes[0] & boxes[1] & boxes[2];
    }
    for column in columns {
        everywhere &= column;
    }
    everywhere.simd_eq(ALL).to_bitmask() as u32
}

/// The other two of three lines or boxes.
#[inline(always)]
const fn others(index: usize) -> [usize; 2] {
    [(index + 1) % 3, (index + 2) % 3]
}
