//! What is written reads back with the same meaning, or is refused.

use super::*;
use clues::{KINDS, with_clue};
use fastrand::Rng;
use puzzlery::sudoku::constraint::*;
use puzzlery::sudoku::{Cell, Grid, Rules};
use std::collections::BTreeSet;

fn solutions(grid: &Grid) -> BTreeSet<String> {
    grid.solve_all_backtracking()
        .map(|grid| grid.to_string())
        .collect()
}

#[test]
fn every_kind_but_a_relation_reads_back() {
    let mut written = BTreeSet::new();
    let jigsaw = Rules::jigsaw(b"aaabcabbccdbcddd").unwrap();
    for (seed, base) in (0..8).zip(
        [
            Rules::boxes(2, 2).unwrap(),
            jigsaw,
            Rules::boxes(3, 2).unwrap(),
        ]
        .iter()
        .cycle(),
    ) {
        let mut givens = Grid::empty(base)
            .solve_all_backtracking()
            .nth(seed as usize)
            .unwrap();
        // Few givens let the rules of the whole grid fit, and the 6x6 needs more to keep its solutions few.
        let share = if base.size() == 4 { 8 } else { 3 };
        base.cells()
            .filter(|&cell| base.index_of(cell).unwrap() % share != usize::from(cell.row()) % share)
            .for_each(|cell| givens.set(cell, None).unwrap());
        for kind in 0..KINDS {
            let rules = with_clue(base, kind, givens.cells(), &mut Rng::with_seed(seed))
                .unwrap_or(base.clone());
            let puzzle = Puzzle::new(&Grid::from_cells(&rules, givens.cells()).unwrap());
            let puzzle = puzzle
                .with_title("\"A\" </b> 🧩")
                .with_author("Ann")
                .with_ruleset("One\nTwo");
            match puzzle.to_link() {
                Ok(link) => {
                    let back: Puzzle = link.parse().unwrap();
                    assert_eq!(
                        solutions(back.grid()),
                        solutions(puzzle.grid()),
                        "{rules:?}"
                    );
                    assert_eq!(
                        [back.title(), back.author(), back.ruleset()],
                        [puzzle.title(), puzzle.author(), puzzle.ruleset()]
                    );
                    assert!(back.ignored().is_empty());
                    assert_eq!(back.to_json().unwrap().parse(), Ok(back));
                    written.extend((rules != *base).then_some(kind));
                }
                Err(error) => {
                    assert!(matches!(
                        rules.constraints(),
                        [Constraint::Relation(_)
                            | Constraint::LockoutLine(_)
                            | Constraint::Arrow(_)]
                    ));
                    assert_eq!(error, Error::Unsayable(rules.constraints()[0].to_string()));
                }
            }
        }
    }
    assert_eq!(written.len(), KINDS - 1);
}

#[test]
fn houses_and_cages_read_back_as_they_were() {
    let window = [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, column)| Cell::new(row, column));
    let rules = Rules::boxes(2, 2)
        .unwrap()
        .with_diagonals()
        .with_house(&window)
        .unwrap();
    let puzzle = Puzzle::new(&Grid::empty(&rules.with_cage(5, &window[..2]).unwrap()));
    assert_eq!(puzzle.to_json().unwrap().parse(), Ok(puzzle));
}

#[test]
fn what_sudokupad_would_not_show_gets_a_drawing() {
    let lane = Lane {
        edge: Edge::Bottom,
        index: 0,
    };
    let rules = Rules::CLASSIC
        .with_constraint(Renban {
            line: vec![Cell::new(0, 0), Cell::new(1, 1)],
        })
        .unwrap();
    let puzzle = Puzzle::new(&Grid::empty(
        &rules.with_constraint(XSum { lane, sum: 15 }).unwrap(),
    ));
    let written: Value = serde_json::from_str(&puzzle.to_json().unwrap()).unwrap();
    assert_eq!(written["renban"], json!([{"lines": [["R1C1", "R2C2"]]}]));
    assert_eq!(written["line"][0]["lines"], written["renban"][0]["lines"]);
    assert_eq!(written["xsum"], json!([{"cell": "R10C1", "value": "15"}]));
    assert_eq!(
        [
            &written["text"][0]["cells"][0],
            &written["text"][0]["value"]
        ],
        ["R10C1", "15"]
    );
}
