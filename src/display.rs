//! The text of an error that only a programmer reads, as a table. What a player reads is a `Message`.
//!
//! A derive macro could write this, but its parser would add an eighth to the build of a small feature.

/// Prints a type by the first pattern that fits: `Type: pattern => ("format", arguments), …`.
macro_rules! displayed_as {
    ($Type:ty: $($pattern:pat => ($($format:tt)+),)+) => {
        impl core::fmt::Display for $Type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match self {
                    $($pattern => crate::pad::pad(f, format_args!($($format)+)),)+
                }
            }
        }
    };
}

pub(crate) use displayed_as;
