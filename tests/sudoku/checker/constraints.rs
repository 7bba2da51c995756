//! A step about one constraint, by trying every way to fill its cells that the premises allow.

use super::{Board, Verdict, one};
use crate::clues::obeys;
use puzzlery::sudoku::{Cell, Constraint, Digit, PencilMarks, Step};

pub(super) fn constraint(marks: &PencilMarks, board: &Board, step: &Step) -> Verdict {
    let (rules, evidence) = (marks.rules(), step.evidence());
    let (constraint, cells) = (one(&evidence.constraint)?, one(&evidence.groups)?);
    ensure!(rules.constraints().contains(constraint));
    let told = board.told(cells, &evidence.premises)?;

    let mut ways = vec![vec![0; board.held.len()]];
    for &cell in cells {
        let index = |cell| rules.index_of(cell).unwrap();
        let peers = Vec::from_iter(rules.peers(cell).map(index));
        let longer = |way: &Vec<u8>| {
            let is_free = |digit: &Digit| {
                told.held[&cell].contains(digit)
                    && peers.iter().all(|&peer| way[peer] != digit.get())
            };
            Vec::from_iter(rules.digits().iter().filter(is_free).map(|digit| {
                let mut way = way.clone();
                way[index(cell)] = digit.get();
                way
            }))
        };
        ways = ways.iter().flat_map(longer).collect();
    }
    ways.retain(|way| obeys(constraint, rules, way));
    let holds = |way: &[u8], cell, digit: Digit| way[rules.index_of(cell).unwrap()] == digit.get();
    for lost in board.ruled_out(step)? {
        if evidence.digits.is_empty() {
            ensure!(
                cells.contains(&lost.cell)
                    && !ways.iter().any(|way| holds(way, lost.cell, lost.digit))
            );
        } else {
            ensure!(evidence.digits.contains(lost.digit));
            ensure!(
                ways.iter()
                    .all(|way| cells.iter().any(|&cell| holds(way, cell, lost.digit)))
            );
            let mut places = cells
                .iter()
                .filter(|cell| board.held[cell].contains(&lost.digit));
            ensure!(places.all(|&place| rules.peers(place).any(|peer| peer == lost.cell)));
        }
    }
    Ok(())
}

/// Whether the cells can be filled in a way that the constraint allows.
pub(super) fn can_obey(board: &Board, constraint: &Constraint, cells: &[Cell]) -> bool {
    board.can_fill(cells, &|start| {
        let mut values = vec![0; board.held.len()];
        for (&cell, digit) in cells.iter().zip(start) {
            values[board.rules.index_of(cell).unwrap()] = digit.get();
        }
        obeys(constraint, &board.rules, &values)
    })
}
