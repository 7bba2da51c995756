//! What the examples share: lines of input in chunks, a progress bar, and a tidy exit.
//!
//! Chunks and lines are both capped, so memory is bounded whatever the input holds.

#![allow(dead_code, reason = "no example uses every helper")]

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use puzzlery::sudoku::{Difficulty, Grid, Rules};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitCode;

const CHUNK_LINES: usize = 16_384;
const LINE_BYTES: usize = 2_048;
const BUFFER_BYTES: usize = 1 << 20;

/// A line of input, not yet parsed, so that parsing can run on every core.
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// `None` if the line was too long to keep.
    bytes: Option<Vec<u8>>,
}

impl Line {
    /// The puzzle on this line, or a message that says what is wrong and where.
    pub fn grid(&self) -> Result<Grid, String> {
        let number = self.number;
        let Some(bytes) = &self.bytes else {
            return Err(format!("line {number}: longer than {LINE_BYTES} bytes"));
        };
        let text = str::from_utf8(bytes).map_err(|_| format!("line {number}: not UTF-8"))?;
        text.parse::<Grid>()
            .map_err(|error| format!("line {number}, column {}: {}", error.column(), error.kind()))
    }
}

/// A file or standard input, read a chunk of lines at a time.
pub struct Input {
    reader: BufReader<Box<dyn Read>>,
    lines_read: u64,
    /// Follows the bytes read. Print inside its `suspend`, to keep the terminal tidy.
    pub progress: ProgressBar,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> io::Result<Input> {
        let (source, length) = open(path)?;
        let progress = progress_bar(length);
        Ok(Input {
            reader: BufReader::with_capacity(BUFFER_BYTES, Box::new(progress.wrap_read(source))),
            lines_read: 0,
            progress,
        })
    }

    /// The next lines, less blank ones and `#` comments, or `None` at the end.
    pub fn next_chunk(&mut self) -> io::Result<Option<Vec<Line>>> {
        let mut chunk = Vec::new();
        let mut buffer = Vec::new();
        while chunk.len() < CHUNK_LINES {
            // Whoever sends a line and waits for its answer must get it.
            if !chunk.is_empty() && self.reader.buffer().is_empty() {
                break;
            }
            buffer.clear();
            let mut capped = self.reader.by_ref().take(LINE_BYTES as u64 + 1);
            if capped.read_until(b'\n', &mut buffer)? == 0 {
                break;
            }
            self.lines_read += 1;
            let fits = buffer.len() <= LINE_BYTES || buffer.ends_with(b"\n");
            if !fits {
                self.reader.skip_until(b'\n')?;
            }
            let byte_order_mark = "\u{feff}".as_bytes();
            let bytes = buffer.strip_prefix(byte_order_mark).unwrap_or(&buffer);
            let is_blank = fits && bytes.trim_ascii().is_empty();
            if !is_blank && !bytes.starts_with(b"#") {
                chunk.push(Line {
                    number: self.lines_read,
                    bytes: fits.then(|| bytes.trim_ascii_end().to_vec()),
                });
            }
        }
        Ok((!chunk.is_empty()).then_some(chunk))
    }
}

/// A file and its length, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<(Box<dyn Read>, Option<u64>)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), None));
    }
    let file = File::open(path)
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
    let metadata = file.metadata()?;
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

/// A bar over so many bytes, or a spinner. It shows only if standard error is a terminal.
fn progress_bar(length: Option<u64>) -> ProgressBar {
    let template = match length {
        Some(_) => "{wide_bar} {percent}%, {eta} left",
        None => "{spinner} {bytes} read",
    };
    length
        .map_or_else(ProgressBar::no_length, ProgressBar::new)
        .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}

/// Reports an error, unless it is a closed pipe: `head` has simply seen enough.
pub fn exit_code(result: io::Result<ExitCode>) -> ExitCode {
    match result {
        Ok(code) => code,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error fails too, only the exit code is left to tell.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Reads the shape of a box, such as `2x3`.
pub fn boxes(text: &str) -> Result<Rules, String> {
    let shape = text.split_once('x');
    let shape = shape.and_then(|(height, width)| height.parse().ok().zip(width.parse().ok()));
    let (height, width) = shape.ok_or("expected a height and a width, such as 2x3")?;
    Rules::boxes(height, width).map_err(|error| error.to_string())
}

pub fn difficulty(text: &str) -> Result<Difficulty, String> {
    use Difficulty::*;
    choice(text, &[Easy, Medium, Hard, Diabolical])
}

/// Finds a value by its name, whatever the case and hyphens.
pub fn choice<T: Copy + std::fmt::Debug>(text: &str, values: &[T]) -> Result<T, String> {
    let name = text.replace(['-', '_', ' '], "");
    let found = values
        .iter()
        .find(|value| format!("{value:?}").eq_ignore_ascii_case(&name));
    found
        .copied()
        .ok_or_else(|| format!("expected one of {values:?}"))
}
