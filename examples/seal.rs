//! Seals a Rust file that calls `quine!`, checks its seal, or writes other quines.
//!
//! ```text
//! cargo install --path . --example seal --no-default-features --features quine
//! seal examples/quine.rs
//! seal --check examples/quine.rs
//! seal --embed python template.py > quine.py
//! seal --relay rust,python,c,javascript > a.rs
//! ```

use clap::Parser;
use puzzlery::quine::{Language, embed, relay, seal};
use std::io::{self, Write};
use std::{error::Error, fs, path::Path, path::PathBuf, process::ExitCode};

/// Seals a Rust file that calls `quine!`, in place.
#[derive(Parser)]
#[command(name = "seal")]
struct Arguments {
    /// The file to seal or check, or the template to embed in
    #[arg(required_unless_present = "relay")]
    file: Option<PathBuf>,
    /// Change nothing, and fail if the seal is stale
    #[arg(long, group = "mode")]
    check: bool,
    /// Print the file with its own source in place of __SOURCE__: rust, python, c or javascript
    #[arg(long, group = "mode", value_name = "LANGUAGE", value_parser = language)]
    embed: Option<Language>,
    /// Print the first program of a ring through these languages, separated by commas
    #[arg(long, group = "mode", conflicts_with = "file", value_delimiter = ',', value_name = "LANGUAGES", value_parser = language)]
    relay: Vec<Language>,
}

fn language(text: &str) -> Result<Language, &'static str> {
    let all = [
        Language::Rust,
        Language::Python,
        Language::C,
        Language::JavaScript,
    ];
    let named = all
        .into_iter()
        .find(|language| language.to_string().eq_ignore_ascii_case(text));
    named.ok_or("expected rust, python, c or javascript")
}

fn work_on(path: &Path, arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(path)?;
    if let Some(language) = arguments.embed {
        return Ok(write!(io::stdout(), "{}", embed(language, &text)?)?);
    }
    match seal(&text)? {
        sealed if sealed == text => Ok(()),
        _ if arguments.check => Err("the seal is stale".into()),
        sealed => Ok(fs::write(path, sealed)?),
    }
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    match &arguments.file {
        Some(path) => {
            Ok(work_on(path, arguments).map_err(|error| format!("{}: {error}", path.display()))?)
        }
        None => Ok(write!(io::stdout(), "{}", relay(&arguments.relay)?)?),
    }
}

fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
