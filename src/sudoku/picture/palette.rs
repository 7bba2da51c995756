//! The colours. The hues are from Okabe and Ito's set for colour-blind readers, made darker or lighter
//! for ink and for tints. None carries a meaning alone.

use super::svg::Escaped;
use alloc::{borrow::Cow, string::ToString};

/// Declares each paint with its light, its dark and its black colour.
macro_rules! paints {
    ($($(#[$doc:meta])* $paint:ident: $light:literal, $dark:literal, $black:literal;)*) => {
        /// What a colour of a [`Palette`] is for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Paint {
            $($(#[$doc])* $paint,)*
        }

        impl Paint {
            /// Every paint.
            pub const ALL: &'static [Paint] = &[$(Paint::$paint),*];
        }

        const COLOURS: [[&str; 3]; Paint::ALL.len()] = [$([$light, $dark, $black]),*];
    };
}

paints! {
    /// The background.
    Paper: "white", "#16181d", "white";
    /// Givens, walls, cages, clues' numbers and titles.
    Ink: "#1a1a1a", "#f0f0f0", "black";
    /// Notes, labels, the key and a page's footer.
    Pencil: "#595959", "#b4b8c0", "black";
    /// The lines between cells, and the diagonals.
    Ruling: "#a6a6a6", "#565b66", "#808080";
    /// Extra houses and shaded clues.
    Shade: "#e3e3e3", "#30343d", "#e3e3e3";
    /// The digits that are not given.
    Entry: "#0065a3", "#7cc4ff", "black";
    /// The frame of a selected cell.
    Selection: "#0065a3", "#7cc4ff", "black";
    /// Its background.
    SelectionTint: "#d3e9f8", "#1c3a55", "#ededed";
    /// A mistake, an elimination, and what blocks a hidden single.
    Mistake: "#b83c00", "#ff9466", "black";
    /// The background of a mistake or an elimination.
    MistakeTint: "#ffe0d1", "#552612", "white";
    /// The frame of a step's houses.
    House: "#c98a00", "#e6b13c", "black";
    /// Their background.
    HouseTint: "#fff3cf", "#38301a", "#f2f2f2";
    /// The frame of a pattern's cells.
    Pattern: "#0065a3", "#7cc4ff", "black";
    /// Their background.
    PatternTint: "#d3e9f8", "#1c3a55", "#dedede";
    /// A step's candidates, and the links between them.
    Chain: "#8a2f6b", "#f0a0d8", "black";
    /// The digit that a step places.
    Placement: "#006b4e", "#5fdcb0", "black";
    /// Its background.
    PlacementTint: "#d5f2e6", "#14402f", "white";
    /// A white dot, and the label on a black one.
    WhiteDot: "white", "white", "white";
    /// A black dot, and the label on a white one.
    BlackDot: "#1a1a1a", "black", "black";
    /// Odd and even cells. It is drawn at a fifth of its strength.
    Veil: "black", "white", "black";
    /// Arrows and other thin lines.
    ThinLine: "#8c8c8c", "#9097a3", "#666666";
    /// Thermometers, palindromes and between lines.
    GreyLine: "#cfcfcf", "#4a4f5a", "#cfcfcf";
    /// Whispers.
    GreenLine: "#8fe08f", "#27632f", "#999999";
    /// Renban lines.
    PinkLine: "#f2a6f2", "#75357a", "#c7c7c7";
    /// Region sum and lockout lines.
    BlueLine: "#93d7f7", "#1f5a7d", "#b8b8b8";
    /// Entropic lines.
    PeachLine: "#ffc7a1", "#7d4a22", "#b8b8b8";
    /// Modular lines.
    TealLine: "#7fd6c6", "#1c6258", "#b8b8b8";
    /// Zipper lines.
    LilacLine: "#cdbcfa", "#4f4190", "#b8b8b8";
}

/// The colours of a [`Picture`](super::Picture). The default is [`light`](Palette::light).
///
/// ```
/// use puzzlery::sudoku::{Grid, Paint, Palette, Picture, Rules};
///
/// let palette = Palette::dark().with_colour(Paint::Paper, "none").with_colour(Paint::Ink, "currentColor");
/// let picture = Picture::new(&Grid::empty(&Rules::CLASSIC)).with_palette(&palette);
/// assert!(picture.to_string().contains(r#"stroke="currentColor""#));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Palette([Cow<'static, str>; Paint::ALL.len()]);

impl Palette {
    /// Colours on white.
    pub fn light() -> Palette {
        Palette(COLOURS.map(|[light, _, _]| light.into()))
    }

    /// Colours on near black.
    pub fn dark() -> Palette {
        Palette(COLOURS.map(|[_, dark, _]| dark.into()))
    }

    /// For a printer with black ink only. Digits are black, and what lies behind them is grey.
    pub fn black() -> Palette {
        Palette(COLOURS.map(|[_, _, black]| black.into()))
    }

    /// Replaces one colour with any that SVG knows, such as `#036`, `navy` or `var(--ink)`. It is
    /// not checked, but stays text: it can never add markup.
    #[must_use]
    pub fn with_colour(mut self, paint: Paint, colour: &str) -> Palette {
        self.0[paint as usize] = Escaped(colour).to_string().into();
        self
    }

    /// The colour, escaped for an attribute.
    pub(super) fn of(&self, paint: Paint) -> &str {
        &self.0[paint as usize]
    }
}

impl Default for Palette {
    fn default() -> Palette {
        Palette::light()
    }
}
