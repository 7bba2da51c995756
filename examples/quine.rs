//! A program that prints its own source, byte for byte, and reads no file.
//!
//! The literal at the end holds all the text before it. After an edit,
//! `puzzlery::quine::seal` writes that literal anew.

fn main() {
    print!("{SOURCE}");
}

const SOURCE: &str = puzzlery::quine! { r#"//! A program that prints its own source, byte for byte, and reads no file.
//!
//! The literal at the end holds all the text before it. After an edit,
//! `puzzlery::quine::seal` writes that literal anew.

fn main() {
    print!("{SOURCE}");
}

const SOURCE: &str = puzzlery::quine! { "# };
