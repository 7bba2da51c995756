//! Editions. `tests/golden/` pins the first one's puzzles.

use puzzlery::Edition;
use puzzlery::sudoku::constraint::{Cage, ExtraRegion};
use puzzlery::sudoku::{Cell, Generator, Rules};

#[test]
fn with_no_other_setting_the_editions_agree() {
    let newest = Generator::new(3);
    assert_eq!(newest.clone().with_edition(Edition::Second), newest);
    let first = newest.clone().with_edition(Edition::First);
    assert_ne!(first, newest);
    for index in 0..20 {
        assert_eq!(first.generate(index), newest.generate(index));
    }
}

/// These are the puzzles of version 0.1.1.
#[test]
fn only_the_first_edition_minds_how_rules_were_written() {
    let six = || Rules::boxes(2, 3).unwrap();
    let cage = Cage::new(7, &[Cell::new(0, 0), Cell::new(0, 1)]).unwrap();
    let cells = Vec::from_iter((0..6).map(|at| Cell::new(1 + at / 3, 1 + at % 3)));
    let spellings = [
        [
            (
                six().with_cage(7, cage.cells()),
                "....2....3.4.43...15.6.........1..5.",
            ),
            (
                six().with_constraint(cage),
                "3..2...6.........11....6..213.......",
            ),
        ],
        [
            (
                six().with_house(&cells),
                "....5....6..2.4....1....6..3...3...4",
            ),
            (
                six().with_constraint(ExtraRegion { cells }),
                "3.......5.......36...5.424....6....3",
            ),
        ],
    ];
    for pair in spellings {
        let [short, long] = pair.map(|(rules, pinned)| {
            let rules = rules.unwrap();
            let generator = Generator::new(5).with_rules(&rules);
            let first = generator.clone().with_edition(Edition::First);
            let puzzle = first.generate(0).unwrap();
            assert_eq!((&puzzle.to_string()[..], puzzle.rules()), (pinned, &rules));
            (first, (generator.generate(0), generator))
        });
        assert_ne!(short.0, long.0);
        assert_eq!(short.1, long.1);
    }
}
