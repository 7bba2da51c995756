//! The names of the deductions.

use core::fmt;

/// A kind of deduction. Prints as players call it.
///
/// The names in code font are the fields of [`Evidence`](super::Evidence) that each one fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A digit has one place left in `houses[0]`.
    HiddenSingle,
    /// [Pointing](Technique::Pointing) that leaves the digit one place in the region `houses[1]`.
    DirectPointing,
    /// [Claiming](Technique::Claiming) that leaves the digit one place in `houses[1]`.
    DirectClaiming,
    /// A [hidden pair](Technique::HiddenPair) that leaves another digit one place in its house.
    DirectHiddenPair,
    /// A cell has one candidate left.
    NakedSingle,
    /// A hidden triple that leaves another digit one place in its house.
    DirectHiddenTriple,
    /// The open cells `groups[0]` of `cage` must make `sum`, as one of `combinations` (empty if
    /// none fits, or too many to list). Either those cells lose what no combination gives them, or the
    /// `digits` that all combinations need leave the cells that see all their places.
    CageCombination,
    /// In the region `houses[0]`, the one digit of `digits` lies within `cover[0]`, so it leaves
    /// the rest of that house.
    Pointing,
    /// As [pointing](Technique::Pointing), where `houses[0]` is a line or other house.
    Claiming,
    /// The total of `houses`, less their cages, shows that the cells `groups[0]` inside them, less
    /// the cells `groups[1]` outside, come to `sum`.
    InniesAndOuties,
    /// The cells `groups[0]` hold only `digits`, which leave the rest of `houses[0]`.
    NakedPair,
    /// In the parallel lines `houses`, the one digit of `digits` lies within as many crossing
    /// lines, `cover`, so it leaves the rest of those.
    XWing,
    /// In `houses[0]`, `digits` fit only in the cells `groups[0]`, which lose all others.
    HiddenPair,
    /// A [naked pair](Technique::NakedPair) of three.
    NakedTriple,
    /// An [X-wing](Technique::XWing) of three lines.
    Swordfish,
    /// A [hidden pair](Technique::HiddenPair) of three.
    HiddenTriple,
    /// Two strong links in parallel lines. In `houses[i]`, the one digit of `digits` is in
    /// `groups[2 * i]` or `groups[2 * i + 1]`, and the latter shares `cover[i]` with the next
    /// group. So the digit is in the first group or the last. If `cover` is as long as `houses`,
    /// the links close a loop, and the same holds at every joint.
    Skyscraper,
    /// As a [skyscraper](Technique::Skyscraper), in a row and a column.
    TwoStringKite,
    /// As a [skyscraper](Technique::Skyscraper), in any other two houses.
    TurbotFish,
    /// As a [skyscraper](Technique::Skyscraper), where one link joins groups of cells in a region
    /// and the other joins two cells in a line.
    EmptyRectangle,
    /// As a [skyscraper](Technique::Skyscraper), with any other links between groups of cells.
    GroupedTurbotFish,
    /// Whichever digit the pivot `groups[0]` takes, one of the pincers `groups[1]` is the one digit
    /// of `digits`.
    XyWing,
    /// An [XY-wing](Technique::XyWing) whose pivot may also be that digit.
    XyzWing,
    /// Four cells in which the two `digits` could be swapped, but for their `escape`.
    UniqueRectangle,
    /// A [unique rectangle](Technique::UniqueRectangle) of six cells or more.
    UniqueLoop,
    /// A [naked pair](Technique::NakedPair) of four.
    NakedQuad,
    /// An [X-wing](Technique::XWing) of four lines.
    Jellyfish,
    /// A [hidden pair](Technique::HiddenPair) of four.
    HiddenQuad,
    /// As a [skyscraper](Technique::Skyscraper), with three links of any kind.
    ThreeStrongLinks,
    /// The cells `groups[0]` of `houses[0]` hold `digits`, one more than they are many. The cell
    /// `groups[1]` holds two of those, and sees every place of `combinations[0]` among them. If
    /// that is one digit, the pattern holds the cell's other digit; if it is both, the pattern
    /// holds every digit.
    WxyzWing,
    /// A bivalue universal grave: but for its `escape`, every open cell would have two candidates,
    /// and every digit two places in each house that lacks it.
    Bug,
    /// As a [skyscraper](Technique::Skyscraper), with four links of any kind.
    FourStrongLinks,
    /// A [WXYZ-wing](Technique::WxyzWing) of five digits.
    VwxyzWing,
    /// Every way to fill the cells `groups[0]` with a removed candidate repeats a digit among
    /// peers, or leaves nothing for one of the cells `groups[1]`, which see them all.
    AlignedPairExclusion,
    /// A [WXYZ-wing](Technique::WxyzWing) of six digits.
    UvwxyzWing,
    /// A [cycle](Technique::Cycle) of one digit.
    XCycle,
    /// A [cycle](Technique::Cycle) through cells of two candidates.
    YCycle,
    /// A [forcing chain](Technique::ForcingChain) of one digit.
    XChain,
    /// `chains[0]` leads from a true candidate back to itself. Its links also hold backwards, so
    /// either all its claims are right or all are wrong. A digit leaves the cells that see both a
    /// true and a false claim about it.
    /// `groups` has such a pair of cells for each elimination.
    Cycle,
    /// `chains[0]` leads from its assumption to the opposite.
    ForcingChain,
    /// A [WXYZ-wing](Technique::WxyzWing) of seven digits.
    TuvwxyzWing,
    /// [Aligned pair exclusion](Technique::AlignedPairExclusion) for three cells.
    AlignedTripleExclusion,
    /// On one digit, `chains[0]` leads from its assumption to a claim and its opposite.
    Nishio,
    /// There is one of `chains` for each candidate of a cell, and all end in the same claim.
    CellForcingChains,
    /// There is one of `chains` for each place of a digit in `houses[0]`, and all end in the same
    /// claim.
    RegionForcingChains,
    /// `chains` whose links may have several premises. One chain ends in a contradiction, as in
    /// [Nishio](Technique::Nishio). Several end in the same claim, and cover a cell, a digit in
    /// `houses[0]`, or a candidate being true and false.
    DynamicChains,
    /// [Dynamic chains](Technique::DynamicChains) whose links may also be small patterns.
    DynamicChainsPlus,
}

impl Technique {
    /// Every technique, in the order in which elimination tries them. That is not quite the order
    /// of their ratings. Close relatives, such as the kinds of cycle and chain, are tried together.
    pub const ALL: &'static [Technique] = &[
        Technique::HiddenSingle,
        Technique::DirectPointing,
        Technique::DirectClaiming,
        Technique::DirectHiddenPair,
        Technique::NakedSingle,
        Technique::DirectHiddenTriple,
        Technique::CageCombination,
        Technique::Pointing,
        Technique::Claiming,
        Technique::InniesAndOuties,
        Technique::NakedPair,
        Technique::XWing,
        Technique::HiddenPair,
        Technique::NakedTriple,
        Technique::Swordfish,
        Technique::HiddenTriple,
        Technique::Skyscraper,
        Technique::TwoStringKite,
        Technique::TurbotFish,
        Technique::EmptyRectangle,
        Technique::GroupedTurbotFish,
        Technique::XyWing,
        Technique::XyzWing,
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::NakedQuad,
        Technique::Jellyfish,
        Technique::HiddenQuad,
        Technique::ThreeStrongLinks,
        Technique::WxyzWing,
        Technique::Bug,
        Technique::FourStrongLinks,
        Technique::VwxyzWing,
        Technique::AlignedPairExclusion,
        Technique::UvwxyzWing,
        Technique::XCycle,
        Technique::YCycle,
        Technique::XChain,
        Technique::Cycle,
        Technique::ForcingChain,
        Technique::TuvwxyzWing,
        Technique::AlignedTripleExclusion,
        Technique::Nishio,
        Technique::CellForcingChains,
        Technique::RegionForcingChains,
        Technique::DynamicChains,
        Technique::DynamicChainsPlus,
    ];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Technique::HiddenSingle => "hidden single",
            Technique::DirectPointing => "direct pointing",
            Technique::DirectClaiming => "direct claiming",
            Technique::DirectHiddenPair => "direct hidden pair",
            Technique::NakedSingle => "naked single",
            Technique::DirectHiddenTriple => "direct hidden triple",
            Technique::CageCombination => "cage combination",
            Technique::Pointing => "pointing",
            Technique::Claiming => "claiming",
            Technique::InniesAndOuties => "innies and outies",
            Technique::NakedPair => "naked pair",
            Technique::XWing => "X-wing",
            Technique::HiddenPair => "hidden pair",
            Technique::NakedTriple => "naked triple",
            Technique::Swordfish => "swordfish",
            Technique::HiddenTriple => "hidden triple",
            Technique::Skyscraper => "skyscraper",
            Technique::TwoStringKite => "two-string kite",
            Technique::TurbotFish => "turbot fish",
            Technique::EmptyRectangle => "empty rectangle",
            Technique::GroupedTurbotFish => "grouped turbot fish",
            Technique::XyWing => "XY-wing",
            Technique::XyzWing => "XYZ-wing",
            Technique::UniqueRectangle => "unique rectangle",
            Technique::UniqueLoop => "unique loop",
            Technique::NakedQuad => "naked quad",
            Technique::Jellyfish => "jellyfish",
            Technique::HiddenQuad => "hidden quad",
            Technique::ThreeStrongLinks => "three strong links",
            Technique::WxyzWing => "WXYZ-wing",
            Technique::Bug => "BUG",
            Technique::FourStrongLinks => "four strong links",
            Technique::VwxyzWing => "VWXYZ-wing",
            Technique::AlignedPairExclusion => "aligned pair exclusion",
            Technique::UvwxyzWing => "UVWXYZ-wing",
            Technique::XCycle => "X-cycle",
            Technique::YCycle => "Y-cycle",
            Technique::XChain => "X-chain",
            Technique::Cycle => "cycle",
            Technique::ForcingChain => "forcing chain",
            Technique::TuvwxyzWing => "TUVWXYZ-wing",
            Technique::AlignedTripleExclusion => "aligned triple exclusion",
            Technique::Nishio => "Nishio",
            Technique::CellForcingChains => "cell forcing chains",
            Technique::RegionForcingChains => "region forcing chains",
            Technique::DynamicChains => "dynamic chains",
            Technique::DynamicChainsPlus => "dynamic chains plus",
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A bit for each technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TechniqueSet(u64);

impl TechniqueSet {
    pub const ALL: TechniqueSet = TechniqueSet::of(Technique::ALL);
    /// Those that hold only if the puzzle has one solution.
    pub const UNIQUENESS: TechniqueSet = TechniqueSet::of(&[
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::Bug,
    ]);

    pub const fn of(techniques: &[Technique]) -> TechniqueSet {
        let (mut bits, mut index) = (0, 0);
        while index < techniques.len() {
            bits |= 1 << techniques[index] as u8;
            index += 1;
        }
        TechniqueSet(bits)
    }

    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL
            .iter()
            .copied()
            .filter(move |&technique| self.contains(technique))
    }

    pub const fn without(self, others: TechniqueSet) -> TechniqueSet {
        TechniqueSet(self.0 & !others.0)
    }
}
