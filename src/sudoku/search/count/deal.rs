//! Deals: how a box shares the digits among its three rows, or among its three columns.
//!
//! A box is one row deal and one column deal that *cross*: each row shares a digit with each
//! column. The row rule then concerns only row deals, and the column rule only column deals.

use crate::bits::without_lowest;
use crate::interrupt::{Interrupted, Stop};
use crate::sort::SharedSort;
use crate::sudoku::board::ClassicCells;
use alloc::{vec, vec::Vec};

/// Three digits for each of three lines, as bit `10 * line + digit - 1`.
pub(super) type Deal = u32;

const LINE: u32 = 0x1FF;
/// Multiplies a set of digits into all three lines.
const EACH_LINE: u32 = 1 | 1 << 10 | 1 << 20;
const ANYWHERE: u32 = LINE * EACH_LINE;

/// The ways to choose three digits of nine.
const TRIADS: usize = 84;

/// For a set of three digits, its place among all such sets.
static RANK: [u8; 512] = {
    let (mut ranks, mut set, mut next) = ([0; 512], 0usize, 0);
    while set < 512 {
        ranks[set] = next;
        next += (set.count_ones() == 3) as u8;
        set += 1;
    }
    ranks
};

/// Every deal.
static DEALS: [Deal; 1680] = {
    let (mut deals, mut next, mut first) = ([0; 1680], 0, 0u32);
    while first <= LINE {
        let mut second = 0u32;
        while first.count_ones() == 3 && second <= LINE {
            if second.count_ones() == 3 && first & second == 0 {
                deals[next] = first | second << 10 | (LINE ^ first ^ second) << 20;
                next += 1;
            }
            second += 1;
        }
        first += 1;
    }
    deals
};

/// Moves every digit on to the next line.
fn turn(digits: u32) -> u32 {
    (digits << 10 | digits >> 20) & ANYWHERE
}

/// Whether a row deal and a column deal put one digit in each cell.
pub(super) fn cross(one: Deal, other: Deal) -> bool {
    // A line that has any digit carries into the spare bit above it.
    let met = |turned: u32| (one & turned) + ANYWHERE;
    met(other) & met(turn(other)) & met(turn(turn(other))) & !ANYWHERE == EACH_LINE << 9
}

/// All ways to deal the three boxes of a band into rows, or of a stack into columns.
pub(super) struct Chute {
    /// For each box, the deals that some way uses.
    pub deals: [Vec<Deal>; 3],
    /// Each way, as an index into each box's deals.
    pub ways: Vec<[u16; 3]>,
}

impl Chute {
    /// The three bands and the three stacks of a grid.
    pub fn all(cells: &ClassicCells, stop: &Stop<'_>) -> Result<[[Chute; 3]; 2], Interrupted> {
        let (mut bands, mut stacks) = ([[0; 3]; 3], [[0; 3]; 3]);
        for (cell, &digit) in cells.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            let (row, column, bit) = (cell / 9, cell % 9, 1 << (digit - 1));
            bands[row / 3][column / 3] |= bit << (10 * (row % 3));
            stacks[column / 3][row / 3] |= bit << (10 * (column % 3));
        }
        let chutes = [bands, stacks].map(|three| three.map(|givens| Chute::new(givens, stop)));
        stop.check().map(|()| chutes)
    }

    /// The ways that keep each box's givens in their lines, and repeat no digit in a line.
    fn new(givens: [u32; 3], stop: &Stop<'_>) -> Chute {
        let mut order = [0, 1, 2];
        order.sort_shared_by_key(|&at| givens[at].count_ones());
        let [third, second, first] = order;
        let (wanted, barred) = (givens[first], givens[second] | givens[third]);

        let mut deals: [Vec<Deal>; 3] = Default::default();
        let mut ways = Vec::new();
        // One more than each deal's index, or 0 until it is used.
        let mut numbers = vec![[0u16; 3]; TRIADS * TRIADS];
        let fits = |&&deal: &&Deal| deal & (wanted | barred) == wanted;
        for &deal in DEALS.iter().filter(fits).take_while(|_| stop.allows(300)) {
            for_each_sequel(deal, |next, last| {
                if givens[second] & !next | givens[third] & !last != 0 {
                    return;
                }
                let mut way = [0; 3];
                for (at, deal) in [(first, deal), (second, next), (third, last)] {
                    let rank = |line: u32| usize::from(RANK[(line & LINE) as usize]);
                    let number = &mut numbers[rank(deal) * TRIADS + rank(deal >> 10)][at];
                    if *number == 0 {
                        deals[at].push(deal);
                        *number = deals[at].len() as u16;
                    }
                    way[at] = *number - 1;
                }
                ways.push(way);
            });
        }
        Chute { deals, ways }
    }
}

/// Visits the 56 ways to deal a chute's other two boxes.
///
/// In the next box each digit is one line on or one line back, and in the last box the reverse.
/// Every line must send equally many digits on.
fn for_each_sequel(deal: Deal, mut visit: impl FnMut(Deal, Deal)) {
    let mut visit_both = |on: u32| {
        let (on, back) = (turn(on), turn(deal ^ on));
        let (next, last) = (on | turn(back), back | turn(on));
        visit(next, last);
        visit(last, next);
    };
    let [tops, middles, bottoms] = [0, 10, 20].map(|shift| {
        let line = deal & LINE << shift;
        let upper_two = without_lowest(line);
        let highest = without_lowest(upper_two);
        [line ^ upper_two, upper_two ^ highest, highest]
    });
    visit_both(0);
    for top in tops {
        for middle in middles {
            for bottom in bottoms {
                visit_both(top | middle | bottom);
            }
        }
    }
}
