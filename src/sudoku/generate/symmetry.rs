//! Symmetries of the pattern of givens.

use crate::sort::SharedSort;
use crate::sudoku::value::parsed_by_name;
use alloc::vec::Vec;
use core::fmt;
use smallvec::SmallVec;

/// The cells that a symmetry maps onto each other.
pub(super) type Orbit = SmallVec<[u16; 8]>;

/// What leaves the pattern of a puzzle's givens unchanged. Their digits are not symmetric.
///
/// Prints and parses as `quarter-turn`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Symmetry {
    /// Nothing.
    #[default]
    None,
    /// A half turn, as in most newspapers.
    Rotational,
    /// A quarter turn.
    QuarterTurn,
    /// Mirroring left and right.
    LeftRight,
    /// Mirroring top and bottom.
    TopBottom,
    /// Both of those mirrors.
    BothMirrors,
    /// Mirroring in the diagonal from the top left.
    Diagonal,
    /// Mirroring in the diagonal from the top right.
    AntiDiagonal,
    /// Every turn and mirror.
    Dihedral,
}

parsed_by_name!(Symmetry, "a symmetry");

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Symmetry::None => "none",
            Symmetry::Rotational => "rotational",
            Symmetry::QuarterTurn => "quarter-turn",
            Symmetry::LeftRight => "left-right",
            Symmetry::TopBottom => "top-bottom",
            Symmetry::BothMirrors => "both-mirrors",
            Symmetry::Diagonal => "diagonal",
            Symmetry::AntiDiagonal => "anti-diagonal",
            Symmetry::Dihedral => "dihedral",
        })
    }
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &'static [Symmetry] = &[
        Symmetry::None,
        Symmetry::Rotational,
        Symmetry::QuarterTurn,
        Symmetry::LeftRight,
        Symmetry::TopBottom,
        Symmetry::BothMirrors,
        Symmetry::Diagonal,
        Symmetry::AntiDiagonal,
        Symmetry::Dihedral,
    ];

    /// Every orbit, by first cells, each in reading order.
    pub(super) fn orbits(self, size: u8) -> Vec<Orbit> {
        let size = u16::from(size);
        let orbit = |cell: u16| {
            let (row, column) = (cell / size, cell % size);
            let (low, right) = (size - 1 - row, size - 1 - column);
            let images: &[(u16, u16)] = match self {
                Symmetry::None => return Some(Orbit::from_slice(&[cell])),
                Symmetry::Rotational => &[(low, right)],
                Symmetry::QuarterTurn => &[(low, right), (column, low), (right, row)],
                Symmetry::LeftRight => &[(row, right)],
                Symmetry::TopBottom => &[(low, column)],
                Symmetry::BothMirrors => &[(row, right), (low, column), (low, right)],
                Symmetry::Diagonal => &[(column, row)],
                Symmetry::AntiDiagonal => &[(right, low)],
                Symmetry::Dihedral => &[
                    (row, right),
                    (low, column),
                    (low, right),
                    (column, row),
                    (column, low),
                    (right, row),
                    (right, low),
                ],
            };
            let mut orbit: Orbit = images
                .iter()
                .map(|(row, column)| row * size + column)
                .chain([cell])
                .collect();
            orbit.sort_shared();
            orbit.dedup();
            (orbit[0] == cell).then_some(orbit)
        };
        (0..size * size).filter_map(orbit).collect()
    }
}
