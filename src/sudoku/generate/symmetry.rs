//! Symmetries of the pattern of clues.

use alloc::vec::Vec;
use smallvec::SmallVec;

/// The cells that a symmetry maps onto each other.
pub(super) type Orbit = SmallVec<[u16; 8]>;

/// What leaves the pattern of a puzzle's clues unchanged. Their digits are not symmetric.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

impl Symmetry {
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
            orbit.sort_unstable();
            orbit.dedup();
            (orbit[0] == cell).then_some(orbit)
        };
        (0..size * size).filter_map(orbit).collect()
    }
}
