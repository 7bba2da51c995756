//! Sums, by trying every way to fill their cells.

use super::{Board, Cells, Digits, Verdict, is_excluded, one, removes_only, set};
use puzzlery::sudoku::{Digit, Step};

fn total<'a>(digits: impl IntoIterator<Item = &'a Digit>) -> i32 {
    digits.into_iter().map(|digit| i32::from(digit.get())).sum()
}

pub fn combination(board: &Board, step: &Step) -> Verdict {
    let evidence = step.evidence();
    let (cage, cells, sum) = (
        one(&evidence.cage)?,
        one(&evidence.groups)?,
        one(evidence.sum)?,
    );
    let whole = (i32::from(cage.sum()), set(cage.cells()));
    ensure!(board.cages.contains(&whole) && set(cells) == &whole.1 & &board.open);
    ensure!(sum == whole.0 - total(&board.digits(&(&whole.1 - &board.open))));

    let mut fillings = board.fillings(cells);
    fillings.retain(|filling| total(filling) == sum);
    let listed = Vec::from_iter(
        evidence
            .combinations
            .iter()
            .map(|&digits| Digits::from_iter(digits)),
    );
    ensure!(
        listed
            .iter()
            .all(|digits| digits.len() == cells.len() && total(digits) == sum)
    );
    ensure!(
        fillings
            .iter()
            .all(|filling| listed.contains(&filling.iter().copied().collect()))
    );
    if evidence.digits.is_empty() {
        ensure!(removes_only(step, |victim| is_excluded(
            victim, cells, &fillings
        )));
    } else {
        ensure!(
            listed
                .iter()
                .all(|digits| digits.is_superset(&evidence.digits.iter().collect()))
        );
        ensure!(removes_only(step, |victim| {
            evidence.digits.contains(victim.digit) && board.sees_every(victim, &set(cells))
        }));
    }
    Ok(())
}

pub fn innies_and_outies(board: &Board, step: &Step) -> Verdict {
    let evidence = step.evidence();
    let (inside, outside, sum) = (&evidence.groups[0], &evidence.groups[1], one(evidence.sum)?);
    let area: Cells = evidence
        .houses
        .iter()
        .flat_map(|house| &board.houses[house])
        .copied()
        .collect();
    let size = board.held.len().isqrt();
    ensure!(area.len() == evidence.houses.len() * size);
    ensure!(set(inside).is_subset(&area) && set(outside).is_disjoint(&area));

    // Whole cages make up the rest.
    let caged = &(&area - &set(inside)) | &set(outside);
    let cages = || {
        board
            .cages
            .iter()
            .filter(|(_, cells)| cells.is_subset(&caged))
    };
    ensure!(cages().map(|(_, cells)| cells.len()).sum::<usize>() == caged.len());
    let worth = (area.len() * (size + 1) / 2) as i32;
    ensure!(sum == worth - cages().map(|(sum, _)| sum).sum::<i32>());

    let cells = evidence.groups.concat();
    let mut fillings = board.fillings(&cells);
    fillings
        .retain(|filling| total(&filling[..inside.len()]) - total(&filling[inside.len()..]) == sum);
    ensure!(removes_only(step, |victim| is_excluded(
        victim, &cells, &fillings
    )));
    Ok(())
}
