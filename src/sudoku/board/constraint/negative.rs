//! Rules for all the neighbours that no clue marks. Full Kropki is the first two together.

use super::kind::{Kind, Marker, Site, clue};
#[cfg(feature = "picture")]
use super::shape::Shape;
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::{PairTable, Part};
use alloc::{format, string::String, vec, vec::Vec};

clue! {
    /// Neighbours do not differ by 1, unless a dot of either colour is between them.
    #[derive(Copy)]
    pub struct NonConsecutive;

    /// Neighbours are not as 1 to 2, unless a dot of either colour is between them.
    #[derive(Copy)]
    pub struct NegativeRatio;

    /// Neighbours add up to neither 10 nor 5, unless an X or a V is between them.
    #[derive(Copy)]
    pub struct NegativeXv;
}

impl Kind for NonConsecutive {
    fn name(&self) -> String {
        "the non-consecutive rule".into()
    }

    fn law(&self) -> String {
        format!(
            "By {}, neighbours with no dot do not differ by 1",
            self.name()
        )
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        unmarked(site, Marker::Dot, |a, b| a.abs_diff(b) != 1)
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        vec![Shape::Key(
            "Non-consecutive: neighbours with no dot do not differ by 1".into(),
        )]
    }
}

impl Kind for NegativeRatio {
    fn name(&self) -> String {
        "the negative ratio rule".into()
    }

    fn law(&self) -> String {
        format!(
            "By {}, neighbours with no dot are not as 1 to 2",
            self.name()
        )
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        unmarked(site, Marker::Dot, |a, b| a != 2 * b && b != 2 * a)
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        vec![Shape::Key(
            "Negative ratio: neighbours with no dot are not as 1 to 2".into(),
        )]
    }
}

impl Kind for NegativeXv {
    fn name(&self) -> String {
        "the negative XV rule".into()
    }

    fn law(&self) -> String {
        format!(
            "By {}, neighbours with no X or V add up to neither 10 nor 5",
            self.name()
        )
    }

    fn parts(&self, site: &Site<'_>) -> Vec<Part> {
        unmarked(site, Marker::Xv, |a, b| a + b != 10 && a + b != 5)
    }

    #[cfg(feature = "picture")]
    fn shapes(&self, _: &Site<'_>) -> Vec<Shape> {
        vec![Shape::Key(
            "Negative XV: neighbours with no X or V add up to neither 10 nor 5".into(),
        )]
    }
}

fn unmarked(
    site: &Site<'_>,
    marker: fn([Cell; 2]) -> Marker,
    allows: fn(u8, u8) -> bool,
) -> Vec<Part> {
    let table = PairTable::new(site.size, allows);
    let pairs = site
        .pairs_at(&[(0, 1), (1, 0)])
        .filter(|&pair| !site.has(marker(pair)));
    pairs.map(|pair| Part::pairs(&table, [pair])).collect()
}
