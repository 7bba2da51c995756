//! Which edits of a sealed file the compiler refuses, and which only `seal` can see.

use crate::drafts::draft;
use crate::workshop::Workshop;
use puzzlery::quine::seal;

/// Takes any tokens, so that an edit is the only thing that the compiler could refuse.
fn sealed_with(tokens: &str) -> String {
    let items = format!("macro_rules! any {{ ($($t:tt)*) => {{}} }}\nany! {{ {tokens} }} // one");
    seal(&format!("//! Top.\n{}", draft(&items))).unwrap()
}

#[track_caller]
fn is_refused(workshop: &Workshop, edited: &str) {
    let error = workshop.check(edited).expect_err(edited);
    assert!(error.contains("stale: seal it again"), "{error}\n{edited}");
}

#[test]
fn every_edit_of_a_token_is_refused() {
    let workshop = Workshop::new();
    for (one, other) in [
        ("a b", "ab"),
        ("a", "a a"),
        ("a b", "b a"),
        ("(a)", "[a]"),
        ("1.0", "1.00"),
        ("x.0.1", "x.1.0"),
        ("a && b", "a & &b"),
        ("a >> b", "a > > b"),
        ("a..b", "a. .b"),
        ("0..=1", "0.. =1"),
        ("\"a b\"", "\"a  b\""),
        ("\"/* a */\"", "\"/* b */\""),
        (r#""\" a""#, r#""\"a""#),
        (r##"r#"" a"#"##, r##"r#""a"#"##),
        ("\"a\"", r#""\x61""#),
        ("b\"a\"", "b \"a\""),
        ("\"a\"b", "\"a\" b"),
        ("' '", "'\u{a0}'"),
        ("'\"' \" \"", "'\"' \"\""),
        ("'a b", "'ab"),
        ("'a", "'b"),
        ("r#a", "r # a"),
        ("é", "è"),
        ("数", "独"),
        ("e\u{301}", "e\u{300}"),
        ("/** a */", "/** a  */"),
        ("/** a */", "/*! a */"),
        ("/** a */", "/* a */"),
        ("/** a */", "#[dog = r\" a \"]"),
    ] {
        for (old, new) in [(one, other), (other, one)] {
            let [old_call, new_call] = [old, new].map(|tokens| format!("any! {{ {tokens} }}"));
            let edited = sealed_with(old).replacen(&old_call, &new_call, 1);
            is_refused(&workshop, &edited);
        }
    }
}

#[test]
fn an_edit_of_items_or_of_the_number_of_lines_is_refused_until_sealed() {
    let workshop = Workshop::new();
    let sealed = sealed_with("");
    for (old, new) in [
        ("fn main", "fn f() {} fn main"),
        ("\n    }\n", "fn f() {}\n    }\n"),
        ("any! {  }", ""),
        ("// one", "// one\n// two"),
        ("\nfn main", "\n\nfn main"),
        ("//! Top.\n", ""),
        ("//! Top.\n", "//! Top.\n#![allow(unused)]\n"),
        ("puzzlery::", "/**/ puzzlery::"),
    ] {
        let edited = sealed.replacen(old, new, 1);
        is_refused(&workshop, &edited);
        assert_eq!(workshop.check(&seal(&edited).unwrap()), Ok(()));
    }
    // The second copy is the literal's.
    let (before, after) = sealed.rsplit_once("main").unwrap();
    is_refused(&workshop, &format!("{before}mane{after}"));
    is_refused(&workshop, &sealed.replacen("SOURCE", "TEXT", 2));
}

#[test]
fn seal_sees_what_the_compiler_cannot() {
    let workshop = Workshop::new();
    let sealed = sealed_with("a+b x.0.1 /** a*/");
    for edited in [
        sealed.replacen("// one", "// two", 1),
        sealed.replacen("a+b x.0.1", "a + b x.0 .1", 1),
        sealed.replacen("Top", "Other", 1),
        sealed.replacen("/** a*/", "#[doc = r\" a\"]", 1),
        sealed.replace('\n', "\r\n"),
        format!("\u{feff}{sealed}"),
        format!("{sealed}fn f() {{}}\n"),
    ] {
        assert_eq!(workshop.output_of(&edited), sealed);
        assert_ne!(seal(&edited), Ok(edited));
    }
}

#[test]
fn a_call_of_another_shape_is_told_what_to_write() {
    let workshop = Workshop::new();
    let only_a_literal = "fn main() {} const S: &str = puzzlery::quine! { \"\" };";
    for source in [&draft(""), only_a_literal] {
        let error = workshop.check(source).unwrap_err();
        let advice = "write `quine! { { PROGRAM } const SOURCE: &str = \"\"; }`, and seal";
        assert!(error.contains(advice), "{error}");
    }
}
