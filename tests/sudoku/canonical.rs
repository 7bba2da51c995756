//! The canonical form, against trying every arrangement: 3,359,232 of them for a classic grid.

use crate::cases::*;
use crate::common::seeded;
use fastrand::Rng;
use proptest::prelude::*;
use puzzlery::sudoku::constraint::{AntiKnight, Diagonal};
use puzzlery::sudoku::{Cell, Generator, Grid, Rules};
use std::collections::HashSet;

/// Every order of some lines that keeps each group of so many together.
fn line_orders(size: usize, group: usize) -> Vec<Vec<usize>> {
    let longer = |order: &Vec<usize>| {
        let stays = |line: usize| {
            order.len().is_multiple_of(group) || line / group == order[order.len() - 1] / group
        };
        let next = (0..size).filter(|&line| !order.contains(&line) && stays(line));
        Vec::from_iter(next.map(|line| [&order[..], &[line]].concat()))
    };
    (0..size).fold(vec![Vec::new()], |orders, _| {
        orders.iter().flat_map(longer).collect()
    })
}

/// The cells in these orders, with digits labelled as they appear.
fn arranged(
    cells: &[u8],
    rows: &[usize],
    columns: &[usize],
    flip: bool,
) -> impl Iterator<Item = u8> {
    let (size, mut labels, mut used) = (rows.len(), [0; 26], 0);
    (0..cells.len()).map(move |at| {
        let (row, column) = (rows[at / size], columns[at % size]);
        let value = usize::from(
            cells[if flip {
                column * size + row
            } else {
                row * size + column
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
    let (height, width) = grid.rules().box_size().unwrap();
    let [all_rows, all_columns] =
        [height, width].map(|group| line_orders((height * width).into(), group.into()));
    let flips = &[false, true][..if height == width || height.min(width) == 1 {
        2
    } else {
        1
    }];
    let mut least = vec![u8::MAX];
    for rows in &all_rows {
        for columns in &all_columns {
            for &flip in flips {
                if arranged(grid.cells(), rows, columns, flip).lt(least.iter().copied()) {
                    least = arranged(grid.cells(), rows, columns, flip).collect();
                }
            }
        }
    }
    least
}

/// A puzzle, its solution, and scatterings of so many digits up to some greatest, conflicts and all.
fn samples(rules: &Rules, scatterings: &[(usize, u8)]) -> Vec<Grid> {
    let (mut rng, area) = (Rng::with_seed(7), rules.cells().count());
    let scattered = scatterings.iter().map(|&(count, greatest)| {
        let mut cells = vec![0; area];
        (0..count).for_each(|_| cells[rng.usize(..area)] = rng.u8(1..=greatest.min(rules.size())));
        Grid::from_cells(rules, &cells).unwrap()
    });
    let puzzle = Generator::new(1).with_rules(rules).generate(0).unwrap();
    scattered.chain([puzzle.solve().unwrap(), puzzle]).collect()
}

#[test]
fn under_plain_boxes_the_form_is_the_least_of_all() {
    let scatterings = [
        (0, 9),
        (5, 9),
        (9, 2),
        (14, 9),
        (20, 1),
        (30, 3),
        (60, 9),
        (200, 2),
    ];
    for (height, width) in [
        (2, 2),
        (1, 4),
        (5, 1),
        (2, 3),
        (3, 2),
        (2, 4),
        (4, 2),
        (3, 3),
    ] {
        let rules = Rules::boxes(height, width).unwrap();
        for grid in samples(&rules, &scatterings) {
            let form = grid.canonical();
            assert_eq!(
                (form.cells(), form.rules()),
                (&brute_force(&grid)[..], &rules),
                "{grid}"
            );
        }
    }
}

#[test]
fn so_it_is_for_known_and_uniform_classic_grids() {
    for grid in [EASY, HARDER, CLASHING].map(grid) {
        assert_eq!(grid.canonical().cells(), brute_force(&grid), "{grid}");
    }
    assert_eq!(starting("").canonical(), starting(""));
    assert_eq!(from_cells(&[7; 81]).canonical(), from_cells(&[1; 81]));
}

#[test]
fn the_lines_of_a_latin_square_may_come_in_any_order() {
    let (rules, mut rng) = (Rules::boxes(1, 7).unwrap(), Rng::with_seed(1));
    for grid in samples(&rules, &[]) {
        let [mut rows, mut columns] = [[0, 1, 2, 3, 4, 5, 6]; 2];
        rng.shuffle(&mut rows);
        rng.shuffle(&mut columns);
        let other = Vec::from_iter(arranged(grid.cells(), &rows, &columns, true));
        assert_eq!(
            Grid::from_cells(&rules, &other).unwrap().canonical(),
            grid.canonical()
        );
    }
    // Every order of these rows and columns ties.
    let stripes = Vec::from_iter((0..81).map(|at| at / 9 + 1));
    let stripes = Grid::from_cells(&Rules::boxes(1, 9).unwrap(), &stripes).unwrap();
    assert_eq!(stripes.canonical(), stripes);
}

#[test]
fn other_rules_use_the_turns_and_mirrors_that_keep_them() {
    let six = || Rules::boxes(2, 3).unwrap();
    for (rules, count) in [
        (Rules::boxes(4, 4).unwrap(), 8),
        (Rules::boxes(3, 4).unwrap(), 4),
        (Rules::CLASSIC.with_diagonals(), 8),
        (
            Rules::CLASSIC.with_constraint(Diagonal::Falling).unwrap(),
            4,
        ),
        (six().with_constraint(AntiKnight).unwrap(), 4),
        (
            Rules::jigsaw(b"aaabbbaacbbbacccddeeccddeefffdeefffd").unwrap(),
            1,
        ),
    ] {
        let puzzle = Generator::new(2).with_rules(&rules).generate(0).unwrap();
        let forwards = Vec::from_iter(0..rules.size().into());
        let lines = [forwards.iter().rev().copied().collect(), forwards];
        let forms = (0..8).map(|bits| {
            let image = arranged(
                puzzle.cells(),
                &lines[bits & 1],
                &lines[bits >> 1 & 1],
                bits > 3,
            );
            Grid::from_cells(&rules, &Vec::from_iter(image))
                .unwrap()
                .canonical()
        });
        let form = puzzle.canonical();
        assert_eq!(
            forms.filter(|other| *other == form).count(),
            count,
            "{rules:?}"
        );
        assert!(form.solve().is_ok());
    }
}

#[test]
fn a_clue_about_values_keeps_digits_apart() {
    let rules = Rules::boxes(2, 2)
        .unwrap()
        .with_cage(3, &[Cell::new(0, 0), Cell::new(0, 1)])
        .unwrap();
    for text in ["2...............", "3...............", "...............2"] {
        let grid = Grid::parse(&rules, text).unwrap();
        assert_eq!(grid.canonical(), grid);
    }
}

#[test]
fn dropping_repeats_keeps_different_puzzles_under_any_rules() {
    let six = Generator::new(1).with_rules(&Rules::boxes(2, 3).unwrap());
    for generator in [
        six.clone().with_random_regions(),
        six.clone().with_random_cages(2..=3),
        six,
    ] {
        let forms = (0..50).map(|index| generator.generate(index).unwrap().canonical());
        assert_eq!(HashSet::<_>::from_iter(forms).len(), 50);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equivalent_grids_share_a_form(grid in any_grids(), rows in 0..1296usize, columns in 0..1296usize, flip: bool) {
        let orders = line_orders(9, 3);
        let other: Vec<u8> = arranged(grid.cells(), &orders[rows], &orders[columns], flip).collect();
        let form = grid.canonical();
        prop_assert!(form.cells() <= &other[..]);
        prop_assert_eq!(from_cells(&other).canonical(), form);
    }
}
