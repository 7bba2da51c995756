//! The `quine!` macro: a literal used for its value, for its spelling, and to check the program.

/// Defines a program's items, and a constant that holds the whole source of the calling file.
/// It reads no file.
///
/// Write the call like this, and [`seal`](crate::quine::seal) the file. Until then, and after an
/// edit of the program, it does not compile.
///
/// ```compile_fail
/// puzzlery::quine! {
///     {
///         fn main() { print!("{SOURCE}"); }
///     }
///     const SOURCE: &str = "";
/// }
/// ```
///
/// The compiler sees each token and doc comment of the program, and where the call starts and the
/// literal ends. If those stay, it cannot see an edit of plain comments, white space or line
/// endings, of how a doc comment is marked or a name is normalised, or of text outside the call's
/// braces, such as code after them. The quine then prints its old text. `seal --check` sees all.
#[macro_export]
macro_rules! quine {
    (@items { $($item:tt)* }) => { $($item)* };
    // The program stays one tree, since a repetition would lose the spacing of its tokens.
    ($program:tt const $name:ident: &str = $head:tt; $end:expr $(, $written:tt $normal:tt)*) => {
        #[allow(long_running_const_eval)]
        const _: () = ::core::assert!(
            $crate::quine::is_fresh(
                $head,
                ::core::stringify!($program const $name: &str =),
                [::core::line!(), ::core::column!(), $end],
                &[$([$written, ::core::stringify!($normal)]),*],
            ),
            "this quine is stale: seal it again, with `seal FILE` or `puzzlery::quine::seal`",
        );
        const $name: &::core::primitive::str = ::core::concat!(
            $head, ::core::stringify!($head), ";\n    ", ::core::stringify!($end),
            $(", ", ::core::stringify!($written), " ", $written,)* "\n}\n",
        );
        $crate::quine! { @items $program }
    };
    ($($unsealed:tt)*) => {
        ::core::compile_error! {
            "write `quine! { { PROGRAM } const SOURCE: &str = \"\"; }`, and seal the file again"
        }
    };
}
