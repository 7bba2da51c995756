//! A program that prints its own source, byte for byte, and reads no file.

puzzlery::quine! {
    {
        /// After an edit, this compiles only once `seal` has written the literal anew.
        fn main() {
            print!("{SOURCE}");
        }
    }
    const SOURCE: &str = r#"//! A program that prints its own source, byte for byte, and reads no file.

puzzlery::quine! {
    {
        /// After an edit, this compiles only once `seal` has written the literal anew.
        fn main() {
            print!("{SOURCE}");
        }
    }
    const SOURCE: &str = "#;
    line!()
}
