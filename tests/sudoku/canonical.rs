//! The canonical form, against trying all 3,359,232 arrangements.

use crate::cases::*;
use crate::common::seeded;
use fastrand::Rng;
use proptest::prelude::*;
use puzzlery::sudoku::{Generator, Grid, Rules};

/// The 1,296 orders of lines that keep the bands together.
fn line_orders() -> Vec<[usize; 9]> {
    const OF_THREE: [[usize; 3]; 6] = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let order = |number: usize| {
        let part = |place: usize| OF_THREE[number / 6_usize.pow(place as u32) % 6];
        std::array::from_fn(|line| 3 * part(3)[line / 3] + part(line / 3)[line % 3])
    };
    (0..1296).map(order).collect()
}

/// The cells in these orders, with digits labelled as they appear.
fn arranged(
    cells: &[u8],
    rows: &[usize; 9],
    columns: &[usize; 9],
    flip: bool,
) -> impl Iterator<Item = u8> {
    let (mut labels, mut used) = ([0; 10], 0);
    (0..81).map(move |at| {
        let (row, column) = (rows[at / 9], columns[at % 9]);
        let value = usize::from(
            cells[if flip {
                column * 9 + row
            } else {
                row * 9 + column
            }],
        );
        if value != 0 && labels[value] == 0 {
            used += 1;
            labels[value] = used;
        }
        labels[value]
    })
}

fn brute_force(grid: &Grid) -> Vec<u8> {
    let (orders, mut least) = (line_orders(), vec![9; 81]);
    for rows in &orders {
        for (columns, flip) in orders
            .iter()
            .flat_map(|columns| [(columns, false), (columns, true)])
        {
            if arranged(grid.cells(), rows, columns, flip).lt(least.iter().copied()) {
                least = arranged(grid.cells(), rows, columns, flip).collect();
            }
        }
    }
    least
}

#[test]
fn the_form_is_the_least_of_all() {
    let mut rng = Rng::with_seed(7);
    let mut random = |clues: usize, digits: u8| {
        let mut cells = [0; 81];
        (0..clues).for_each(|_| cells[rng.usize(..81)] = rng.u8(1..=digits));
        from_cells(&cells)
    };
    let generated = Generator::new(1).generate(0).unwrap();
    let fixed = [
        grid(EASY),
        grid(HARDER),
        grid(CLASHING),
        generated.solve().unwrap(),
        generated,
    ];
    let loose = [(5, 9), (9, 2), (14, 9), (20, 1), (30, 3), (60, 9), (200, 2)]
        .map(|(clues, digits)| random(clues, digits));
    for grid in fixed.into_iter().chain(loose) {
        assert_eq!(
            grid.canonical().unwrap().cells(),
            brute_force(&grid),
            "{grid}"
        );
    }
}

#[test]
fn uniform_grids_and_other_rules() {
    assert_eq!(starting("").canonical(), Some(starting("")));
    assert_eq!(from_cells(&[7; 81]).canonical(), Some(from_cells(&[1; 81])));
    assert_eq!(
        Grid::empty(&Rules::CLASSIC.with_diagonals()).canonical(),
        None
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equivalent_grids_share_a_form(grid in any_grids(), rows in 0..1296usize, columns in 0..1296usize, flip: bool) {
        let orders = line_orders();
        let other: Vec<u8> = arranged(grid.cells(), &orders[rows], &orders[columns], flip).collect();
        let form = grid.canonical().unwrap();
        prop_assert!(form.cells() <= &other[..]);
        prop_assert_eq!(from_cells(&other).canonical(), Some(form));
    }
}
