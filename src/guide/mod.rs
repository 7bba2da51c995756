//! The guides, one topic a page. This module exists only in the documentation.

// The pages are those of `docs/`, whose code thus runs as doctests. They link to each other by
// reference, and the first definition of a reference wins. So `links.md` and the pictures, which stand
// before each page, turn its links to files into links that work in rustdoc.
macro_rules! pages {
    ($($(#[$condition:meta])* $page:ident),+ $(,)?) => {$(
        $(#[$condition])*
        #[doc = include_str!("links.md")]
        #[doc = include_str!("hint.md")]
        #[doc = include_str!(concat!("../../docs/", stringify!($page), ".md"))]
        pub mod $page {}
    )+};
}

pages! {
    architecture,
    arithmetic,
    building,
    checking,
    constraints,
    counting,
    dealing,
    #[cfg(any(feature = "files", not(doctest)))]
    formats,
    fpuzzles,
    generating,
    hints,
    kernels,
    limits,
    performance,
    pictures,
    playing,
    quines,
    ratings,
    search,
    stopping,
    #[cfg(any(feature = "serde", not(doctest)))]
    storing,
    techniques,
    training,
    variants,
}
