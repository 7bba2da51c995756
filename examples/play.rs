//! A Sudoku in the terminal, with entries, notes, undo, and hints that are told in stages.
//!
//! ```text
//! cargo run --release --example play
//! cargo run --release --example play -- --seed 7 --level hard
//! ```
//!
//! `Game` is all that an app needs. Only `main` and `Display` know of the terminal.

use clap::Parser;
use puzzlery::sudoku::{
    Candidate, Cell, Digit, DigitSet, Generator, Grid, Hint, Level, PencilMarks, Reveal, Solver,
};
use std::io::{self, BufRead, Write};
use std::{error::Error, fmt, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const HELP: &str = "\
r1c2 5          enter a digit
erase r1c2      clear a cell
note r1c2 135   add or remove notes
fill            write every candidate; hints then follow your notes
hint            ask again to hear more
apply           carry out the hint
check           list mistakes
undo, help, quit";

/// Plays a Sudoku in the terminal.
#[derive(Parser)]
struct Arguments {
    /// The 81 cells of a puzzle, in place of a generated one
    puzzle: Option<Grid>,
    /// Which puzzle to generate
    #[arg(long, default_value_t = 0, conflicts_with = "puzzle")]
    seed: u64,
    /// Beginner, easy, medium, hard, expert or extreme
    #[arg(long, default_value = "medium", conflicts_with = "puzzle")]
    level: Level,
}

/// What the player has written. Undo goes back to an earlier one.
#[derive(Clone, PartialEq)]
struct Sheet {
    board: Grid,
    notes: Vec<DigitSet>,
    /// Whether a digit that a cell's notes lack is ruled out. If not, notes are only reminders.
    are_notes_complete: bool,
}

impl Sheet {
    fn marks(&self) -> Result<PencilMarks> {
        Ok(match self.are_notes_complete {
            true => PencilMarks::from_notes(&self.board, &self.notes)?,
            false => PencilMarks::from(&self.board),
        })
    }

    /// Takes the digits of some marks, and the notes that they leave.
    fn follow(&mut self, marks: &PencilMarks) {
        self.board = marks.grid();
        for (cell, notes) in marks.rules().cells().zip(&mut self.notes) {
            let left = marks.candidates(cell);
            *notes = if self.are_notes_complete {
                left
            } else {
                *notes & left
            };
        }
    }
}

struct Game {
    puzzle: Grid,
    sheet: Sheet,
    history: Vec<Sheet>,
    /// How much of the hint for this sheet has been told.
    told: Option<Reveal>,
}

impl Game {
    fn new(puzzle: Grid) -> Game {
        let sheet = Sheet {
            board: puzzle.clone(),
            notes: vec![DigitSet::EMPTY; puzzle.cells().len()],
            are_notes_complete: false,
        };
        Game {
            puzzle,
            sheet,
            history: Vec::new(),
            told: None,
        }
    }

    /// Makes a move that can be undone, or none if it fails.
    fn change(&mut self, edit: impl FnOnce(&mut Sheet) -> Result<()>) -> Result<()> {
        let mut sheet = self.sheet.clone();
        edit(&mut sheet)?;
        if sheet != self.sheet {
            self.history.push(std::mem::replace(&mut self.sheet, sheet));
            self.told = None;
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        self.sheet = self.history.pop().ok_or("there is nothing to undo")?;
        self.told = None;
        Ok(())
    }

    /// The place in reading order of a cell that the player may write in.
    fn writable(&self, cell: Cell) -> Result<usize> {
        match (self.puzzle.rules().index_of(cell), self.puzzle.get(cell)) {
            (None, _) => Err(format!("{cell} is off the grid").into()),
            (_, Some(_)) => Err(format!("{cell} is given").into()),
            (Some(index), None) => Ok(index),
        }
    }

    /// An entry strikes its digit from the notes of its peers. Erasing gives it back to complete notes.
    fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<()> {
        self.writable(cell)?;
        self.change(|sheet| {
            let mut marks = sheet.marks()?;
            match digit {
                Some(digit) => marks.place(Candidate { cell, digit })?,
                None => marks.erase(cell)?,
            }
            sheet.follow(&marks);
            Ok(())
        })
    }

    fn toggle_notes(&mut self, cell: Cell, digits: DigitSet) -> Result<()> {
        let index = self.writable(cell)?;
        if self.sheet.board.get(cell).is_some() {
            return Err(format!("{cell} has a digit").into());
        }
        self.change(|sheet| {
            let notes = &mut sheet.notes[index];
            *notes = (*notes - digits) | (digits - *notes);
            Ok(())
        })
    }

    fn fill_notes(&mut self) -> Result<()> {
        self.change(|sheet| {
            sheet.are_notes_complete = true;
            sheet.follow(&PencilMarks::from(&sheet.board));
            Ok(())
        })
    }

    /// One step from complete notes. Without them, an elimination would be lost, so the steps go on
    /// to the next digit.
    fn hints(&self) -> Result<Vec<Hint>> {
        Ok(match self.sheet.are_notes_complete {
            true => vec![self.puzzle.hint(&self.sheet.marks()?)?],
            false => Solver::new().next_digit(&self.puzzle, &self.sheet.board)?,
        })
    }

    fn tell_more(&mut self) -> Result<Vec<String>> {
        let reveal = match self.told {
            None => Reveal::Technique,
            Some(Reveal::Technique) => Reveal::Area,
            Some(_) => Reveal::All,
        };
        self.told = Some(reveal);
        let hints = self.hints()?;
        Ok(match (&hints[0], reveal) {
            (Hint::Step(step), Reveal::Technique) => {
                vec![step.told(reveal), step.technique().description().into()]
            }
            (Hint::Step(step), Reveal::Area) => vec![step.told(reveal)],
            _ => hints.iter().map(Hint::to_string).collect(),
        })
    }

    fn apply_hint(&mut self) -> Result<()> {
        let mut marks = self.sheet.marks()?;
        for hint in self.hints()? {
            match hint {
                Hint::Step(step) => marks.apply(&step),
                other => return Err(other.to_string().into()),
            }
        }
        self.change(|sheet| {
            sheet.follow(&marks);
            Ok(())
        })
    }

    fn faults(&self) -> Result<Vec<String>> {
        let mistakes = self.puzzle.mistakes(&self.sheet.marks()?)?;
        let stale = self.sheet.board.stale_notes(&self.sheet.notes)?;
        let stale = stale
            .iter()
            .map(|note| format!("The note {note} is ruled out."));
        let faults = Vec::from_iter(mistakes.iter().map(ToString::to_string).chain(stale));
        Ok(if faults.is_empty() {
            vec!["All is right so far.".into()]
        } else {
            faults
        })
    }

    /// Carries out a line of input, and gives the lines of the answer.
    fn obey(&mut self, line: &str) -> Result<Vec<String>> {
        match Vec::from_iter(line.split_whitespace())[..] {
            ["hint"] => return self.tell_more(),
            ["check"] => return self.faults(),
            ["help"] => return Ok(vec![HELP.into()]),
            [] => {}
            ["undo"] => self.undo()?,
            ["fill"] => self.fill_notes()?,
            ["apply"] => self.apply_hint()?,
            ["erase", cell] => self.enter(cell.parse()?, None)?,
            ["note", cell, text] => self.toggle_notes(cell.parse()?, digits(text)?)?,
            [cell, text] if text.len() == 1 => {
                self.enter(cell.parse()?, digits(text)?.iter().next())?
            }
            _ => return Err("that is no command; try `help`".into()),
        }
        Ok(vec![self.to_string()])
    }
}

fn digits(text: &str) -> Result<DigitSet> {
    let digit = |symbol: char| {
        let digit = symbol
            .to_digit(10)
            .and_then(|value| Digit::new(value as u8));
        digit.ok_or_else(|| format!("`{symbol}` is no digit from 1 to 9").into())
    };
    text.chars().map(digit).collect()
}

/// An entry has a `+`, and notes are in brackets.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Sheet { board, notes, .. } = &self.sheet;
        let text = |(cell, notes): (Cell, &DigitSet)| match board.get(cell) {
            Some(digit) if self.puzzle.get(cell).is_some() => digit.to_string(),
            Some(digit) => format!("+{digit}"),
            None if notes.is_empty() => ".".into(),
            None => format!(
                "({})",
                String::from_iter(notes.iter().map(|digit| digit.to_string()))
            ),
        };
        let cells = Vec::from_iter(board.rules().cells().zip(notes).map(text));
        let width = |column| {
            cells
                .iter()
                .skip(column)
                .step_by(9)
                .map(String::len)
                .fold(2, usize::max)
        };
        let heading = Vec::from_iter((1..=9).map(|column| format!("c{column}")));
        for (row, texts) in [&heading[..]]
            .into_iter()
            .chain(cells.chunks(9))
            .enumerate()
        {
            match row {
                0 => write!(f, "  ")?,
                4 | 7 => write!(f, "\n\nr{row}")?,
                _ => write!(f, "\nr{row}")?,
            }
            for (column, text) in texts.iter().enumerate() {
                let gap = if column % 3 == 0 { 3 } else { 1 };
                write!(f, "{text:>0$}", gap + width(column))?;
            }
        }
        Ok(())
    }
}

fn play(arguments: Arguments) -> Result<()> {
    let generator = Generator::new(arguments.seed).with_level(arguments.level);
    let puzzle = arguments.puzzle.map_or_else(|| generator.generate(0), Ok)?;
    let level = puzzle.level()?;
    let (mut game, mut out) = (Game::new(puzzle), io::stdout());
    writeln!(out, "{HELP}\n\nLevel: {level}\n\n{game}")?;
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).to_lowercase();
        if line.trim() == "quit" {
            break;
        }
        let answer = game
            .obey(&line)
            .unwrap_or_else(|error| vec![error.to_string()]);
        writeln!(out, "{}", answer.join("\n"))?;
        if game.sheet.board.is_solved() {
            return Ok(writeln!(out, "Solved.")?);
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = play(Arguments::parse()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
