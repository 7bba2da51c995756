//! Pieces of programs to seal.

/// A call, up to its literal.
pub const CALL: &str = "const SOURCE: &str = puzzlery::quine! { ";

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
    "{ macro_rules! e\u{301}quine { () => {} } e\u{301}quine! {} }",
    r#"let _ = stringify!("a"r"\" quine! {" 'a'r"\" quine! {");"#,
    "\t\u{c}\u{85}\u{2028}\n",
];
