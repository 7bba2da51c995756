//! Pieces of programs to seal.

/// The call for `program`, up to its literal.
pub fn head(program: &str) -> String {
    format!("puzzlery::quine! {{\n    {{\n{program}\n    }}\n    const SOURCE: &str = ")
}

/// A file, not yet sealed, that prints its source and has these items too.
pub fn draft(items: &str) -> String {
    head(&format!("{items}\nfn main() {{ print!(\"{{SOURCE}}\"); }}")) + "\"\";\n}\n"
}

/// Valid Rust that does not call `quine!`, but would fool a careless lexer. Each is a statement
/// or a comment, and they may follow each other in any order.
pub const DECOYS: &[&str] = &[
    "// quine! { \"\" }; \" ' /*\n",
    "/* /* nested */ quine! { \"\" }; \" // */",
    "/*/ quine! { */ /**/ /***/",
    r#"let _ = "quine! { \"\" }; /*";"#,
    r#"let _ = ("\\", "quine! {", "//");"#,
    "let _ = \"one \\\n quine! { \n two\";",
    r#"let _ = (r"\", br"\", cr"\", "quine! {");"#,
    r#"let _ = (b"\" quine! {", c"\" quine! {");"#,
    r###"let _ = r##" "# quine! { "" }; "##;"###,
    r##"let _ = (br#"" quine! {"#, cr#"" quine! {"#);"##,
    r#"let _ = ('"', "quine! {");"#,
    r#"let _ = ('\'','"','\\',b'"',b'\'','\"', "quine! {");"#,
    r#"let _ = ('é','\u{1F_980}','\x22','"',' ', "🦀 quine! {");"#,
    r#"let _: &'static str = "' quine! {";"#,
    "{ fn f<'a,'r#b>(_: &'a u8, _: &'r#b u8) {} }",
    "let _ = 'quine: { break 'quine !(true) };",
    "let quine = 1; let _ = quine != 2;",
    "let (r, r#type, br) = (1, 2, 3);",
    "{ macro_rules! my_quine { () => {} } my_quine! {} }",
    r#"let _ = stringify!("a"r"\" quine! {" 'a'r"\" quine! {");"#,
    "\t\u{c}\u{85}\u{2028}\n",
];
