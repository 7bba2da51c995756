//! `seal` on generated programs, where the place of the literal is known by construction.

use crate::common::seeded;
use crate::drafts::{DECOYS, head};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use puzzlery::quine::{QuineError, seal};

/// The quine that starts with `head`, found by trying ever longer delimiters.
fn quine_of(head: &str) -> String {
    let mut hashes = String::from("#");
    while head.contains(&format!("\"{hashes}")) {
        hashes.push('#');
    }
    format!("{head}r{hashes}\"{head}\"{hashes};\n    line!()\n}}\n")
}

fn code_without_a_call() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        4 => select(DECOYS).prop_map(String::from),
        1 => "//[\"#'/*\\\\ ré]{0,12}\n",
        1 => any::<String>().prop_map(|text| format!("{text:?};")),
        1 => any::<char>().prop_map(|c| format!("{c:?};")),
    ];
    vec(piece, 0..10).prop_map(|pieces| pieces.concat())
}

fn string_literal() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>().prop_map(|text| format!("{text:?}")),
        r###"r##"(a|"#|\\){0,4}"##"###,
    ]
}

/// Scraps of tokens in any order, which are seldom valid Rust.
fn noise() -> impl Strategy<Value = String> {
    let scrap = "quine!|[\"'#!\\\\/*{};rbcé🦀\u{feff} \r\n]";
    vec(scrap, 0..12).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn only_the_real_literal_is_rewritten(
        code in code_without_a_call(),
        call in select(&["::a::quine! {", "quine!{", "r#quine /* a */ ! // b\n {\n/* \"c\" */"][..]),
        stale in string_literal(),
        ending in "[ \n]{0,2};( line!\\(\\)(, \"é\" é)?)?[ \n]{0,2}\\}[ \n]{0,2}",
    ) {
        let head = format!("{call}{{{code}}} const S: &str = /* d */");
        let sealed = seal(&format!("{head}{stale}{ending}"))?;
        prop_assert_eq!(&sealed, &quine_of(&head));
        prop_assert_eq!(&seal(&sealed)?, &sealed);
    }

    #[test]
    fn a_mention_is_not_a_call(code in code_without_a_call()) {
        prop_assert_eq!(seal(&code), Err(QuineError::NoCall));
    }

    #[test]
    fn noise_is_refused_or_sealed_for_good(noise in noise(), place in 0..3) {
        let draft = match place {
            0 => format!("{noise}\n{}\"\"; }}", head("")),
            1 => format!("{}\"\"; }}", head(&noise)),
            _ => format!("{}\"\"; }}{noise}", head("")),
        };
        if let Ok(sealed) = seal(&draft) {
            prop_assert_eq!(&seal(&sealed)?, &sealed);
        }
    }
}
