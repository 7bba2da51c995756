//! Small values: their text in both directions, and what the rules say of a cell.

use crate::cases::{digit, digits, grid, starting};
use crate::proper_cases::{Kind, solution};
use fastrand::Rng;
use puzzlery::sudoku::{
    Candidate, Cell, Claim, Difficulty, Generator, Grid, Hint, House, Mistake, ParseValueError,
    Rating, Rules, Symmetry, Technique,
};
use std::fmt::{Debug, Display};
use std::str::FromStr;

fn assert_parse_back<T>(values: impl IntoIterator<Item = T>)
where
    T: Display + Debug + PartialEq + FromStr<Err = ParseValueError>,
{
    for value in values {
        let padded = format!(" {value:<30}\n");
        for text in [
            value.to_string(),
            format!("{value:?}"),
            padded.to_uppercase(),
        ] {
            assert_eq!(text.parse().as_ref(), Ok(&value), "{text}");
        }
    }
}

#[test]
fn whatever_prints_parses_back() {
    assert_parse_back((0..=255).map(|line| Cell::new(line, 255 - line)));
    assert_parse_back((0..=255).map(Rating::from_tenths));
    assert_parse_back(Difficulty::ALL.iter().copied());
    assert_parse_back(Symmetry::ALL.iter().copied());
    assert_parse_back(Technique::ALL.iter().copied());
    assert_eq!((Difficulty::ALL.len(), Symmetry::ALL.len()), (4, 9));
    assert_eq!("7".parse(), Ok(Rating::from_tenths(70)));
    assert_eq!("7.20".parse(), Ok(Rating::from_tenths(72)));
    assert_eq!("naked_pair".parse(), Ok(Technique::NakedPair));
}

#[test]
fn other_text_is_refused_and_quoted() {
    for text in [
        "", "r0c1", "r1c257", "r1", "r+1c1", "r1c1x", "c1r1", "r1c-1", "ŕ1c1",
    ] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
    for text in [
        "", ".", "7.", ".5", "7.25", "25.6", "-1", "+1", "7,2", "1e1", "7.é", "99999",
    ] {
        assert!(text.parse::<Rating>().is_err(), "{text}");
    }
    let error = "wing"
        .repeat(1_000)
        .parse::<Symmetry>()
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("expected a symmetry (none, rotational, quarter-turn, "),
        "{error}"
    );
    assert!(
        error.ends_with("wingwing…\"") && error.len() < 250,
        "{error}"
    );
}

#[test]
fn each_rating_is_in_its_band() {
    let band = |tenths| Difficulty::from(Rating::from_tenths(tenths)).to_string();
    let bands = [0, 14, 15, 24, 25, 49, 50, 255].map(band).join(" ");
    assert_eq!(
        bands,
        "easy easy medium medium hard hard diabolical diabolical"
    );
}

#[test]
fn a_grade_prints_its_rating_and_technique() {
    let puzzle = Generator::new(1)
        .with_technique(Technique::XyWing)
        .generate(0)
        .unwrap();
    assert_eq!(puzzle.grade().unwrap().to_string(), "4.2 (XY-wing)");
    assert_eq!(
        puzzle.solve().unwrap().grade().unwrap().to_string(),
        "already solved"
    );
}

#[test]
fn small_values_are_padded_and_never_cut() {
    let (cell, puzzle) = (Cell::new(0, 9), Generator::new(1).generate(0).unwrap());
    let candidate = Candidate {
        cell,
        digit: digit(7),
    };
    let caged = Rules::CLASSIC.with_cage(5, &[Cell::new(0, 0)]).unwrap();
    let uncut: [&dyn Display; 12] = [
        &cell,
        &candidate,
        &digits(&[1, 3, 9]),
        &House::Row(2),
        &caged.cages()[0],
        &starting("11").conflicts()[0],
        &Rating::from_tenths(72),
        &puzzle.grade().unwrap(),
        &Claim {
            candidate,
            is_true: false,
        },
        &Mistake::WrongDigit(cell),
        &Hint::Solved,
        &puzzle.solve_by_elimination().next().unwrap(),
    ];
    let names: [&dyn Display; 4] = [
        &digit(7),
        &Difficulty::Easy,
        &Symmetry::None,
        &Technique::XWing,
    ];
    for value in uncut.iter().chain(&names) {
        let text = value.to_string();
        let expected = format!("{text:90}|{text:>90}|{text:*^91}");
        assert_eq!(format!("{value:90}|{value:>90}|{value:*^91}"), expected);
    }
    for value in uncut {
        assert_eq!(format!("{value:.1}"), value.to_string());
    }
}

#[test]
fn the_rules_know_each_cells_index_houses_and_cage() {
    for kind in Kind::ALL {
        let rules = solution(kind, &mut Rng::with_seed(1)).rules().clone();
        for (index, cell) in rules.cells().enumerate() {
            assert_eq!(
                (rules.index_of(cell), rules.cell_at(index)),
                (Some(index), Some(cell))
            );
            let holds = |&house: &House| rules.cells_of(house).any(|member| member == cell);
            let houses = Vec::from_iter(rules.houses().filter(holds));
            assert_eq!(rules.houses_of(cell).len(), houses.len());
            assert_eq!(Vec::from_iter(rules.houses_of(cell)), houses);
        }
        let caged = rules
            .cages()
            .iter()
            .flat_map(|cage| cage.cells().iter().map(move |&cell| (cell, cage)));
        assert!(
            caged
                .clone()
                .all(|(cell, cage)| rules.cage_of(cell) == Some(cage))
        );
        assert_eq!(
            rules.cells().filter_map(|cell| rules.cage_of(cell)).count(),
            caged.count()
        );
        let off = Cell::new(0, 9);
        assert_eq!(
            (rules.index_of(off), rules.cell_at(81), rules.cage_of(off)),
            (None, None, None)
        );
        assert_eq!(rules.houses_of(off).next(), None);
    }
}

#[test]
fn rows_come_back_as_they_went_in() {
    let puzzle =
        grid("200000690050003000170009405003025018000040000720380500502600041000500070067000003");
    let rows = puzzle.to_rows().unwrap();
    assert_eq!(rows[1], [0, 5, 0, 0, 0, 3, 0, 0, 0]);
    assert_eq!(Grid::from_rows(rows), Ok(puzzle));
    assert_eq!(
        Grid::empty(&Rules::CLASSIC.with_diagonals()).to_rows(),
        Some([[0; 9]; 9])
    );
    assert_eq!(Grid::empty(&Rules::boxes(3, 4).unwrap()).to_rows(), None);
}
