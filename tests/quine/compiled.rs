//! The real compiler as the judge: a freshly sealed file builds, and prints its own text.

use crate::drafts::{DECOYS, draft};
use crate::toolchains::scratch;
use crate::workshop::Workshop;
use puzzlery::quine::seal;
use std::fs;

const EXAMPLE: &str = include_str!("../../examples/quine.rs");

/// Items that `stringify!` does not give back as they are written, or that are hard to cut up.
const RESPELLED: &[&str] = &[
    r###"/// A "doc" with "## and \ and é.
    ///
    //// No doc.
    /** Over
        two /* nested */ lines. */ /**/ /***/ /*** No doc. */
    #[doc = r" Written out."] #[doc = "\n"]
    mod docs { //! Inner.
        /*! Inner too. */ /*!*/ #![allow(unused)] //!
    }"###,
    "macro_rules! any { ($($t:tt)*) => {}; ($a:expr, $ b : ident) => { $crate::f($a.$b) } }",
    "any! { $ $$ # ! #! [] r # a r#a r/** d */ b 'x' b'x' 'a 'r#a 'a' / / / * & & && &&& <- < - }",
    "any! { 1 .0 1. 0 1. .= 1 .= 1 . . 1... 1_. .a 1e+3 1.e3 0x1e+3 1/**/..2 ..=.. =>= >>>= }",
    "fn dots(x: ((u8, u8),)) -> u8 { let _ = (1. .clone(), 0. ..1., 0..=1, 1.==2.); x.0.1 + x.0 .1 }",
    "const RANGE: std::ops::Range<u8> = 0..5;",
    "fn glued(v: Vec<Vec<&&u8>>) -> bool { let w: Option<Vec<u8>>= None; **v[0][0]>>1>0&&!w.is_some() }",
    "fn 数独<'e\u{301}>(r#a\u{308}: &'e\u{301} u8, \u{212a}: u8, é: u8) { \"e\u{301}\"; '\u{2028}'; }",
    "macro_rules! e\u{301}quine { () => {} } e\u{301}quine! {}",
    "macro_rules! line { () => { 0 } } macro_rules! concat { () => {} } mod core {}",
];

fn prints_itself(workshop: &Workshop, draft: &str) {
    let sealed = seal(draft).unwrap();
    assert_eq!(workshop.output_of(&sealed), sealed);
    assert_eq!(seal(&sealed).unwrap(), sealed);
}

#[test]
fn the_example_prints_itself() {
    assert_eq!(Workshop::new().output_of(EXAMPLE), EXAMPLE);
}

#[test]
fn the_example_is_sealed() {
    let sealed = seal(EXAMPLE).unwrap();
    if sealed != EXAMPLE {
        let path = scratch("quine.rs");
        fs::write(&path, sealed).unwrap();
        panic!("examples/quine.rs is stale: copy {path:?} over it");
    }
}

#[test]
fn awkward_programs_become_quines() {
    let workshop = Workshop::new();
    let items = format!("fn f() {{ {} }}\n{}", DECOYS.concat(), RESPELLED.join("\n"));
    for opening in [
        "\u{feff}",
        "\u{feff}#!/bin/run it's \" quine! {\n",
        "#! /* an attribute */ [doc = \"\n quine! {\"]\n",
        "//! Doc.\n#![cfg_attr(any(), a = [{}])] /* é数 */\t::",
        &format!("// \"{}\n", "#".repeat(254)),
    ] {
        prints_itself(&workshop, &format!("{opening}{}", draft(&items)));
    }
}

#[test]
fn a_program_may_be_deep() {
    let nest = "[".repeat(200) + &"]".repeat(200);
    let items = format!("const _: &str = stringify!({nest});");
    prints_itself(&Workshop::new(), &draft(&items));
}

#[test]
fn a_program_may_be_large() {
    let item = |n| format!("/// Adds {n}.\npub fn f{n}(x: u32) -> u32 {{ x + {n} }} // \"{n}\"\n");
    let items: String = (0..2000).map(item).collect();
    assert!(items.len() > 100_000);
    let strict = format!("#![deny(warnings)]\n{}", draft(&items));
    prints_itself(&Workshop::new(), &strict);
}
