//! The values that `v1.json` and `v1.postcard` hold. Add others to a new file; never edit those two.

use puzzlery::arithmetic::{self, Expr, Op, Problem};
use puzzlery::sudoku::*;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Values {
    pub grids: Vec<Grid>,
    pub marks: PencilMarks,
    pub grades: Vec<Grade>,
    pub difficulties: Vec<Difficulty>,
    pub houses: Vec<House>,
    pub escapes: Vec<Escape>,
    pub expressions: Vec<Expr>,
    pub operators: Vec<Op>,
    pub problems: Vec<Problem>,
    /// Their evidence may improve, so these are compared with the file, not with a fresh run.
    pub steps: Vec<Step>,
    pub techniques: Vec<Technique>,
}

pub fn variant() -> Rules {
    let cells = |places: &[(u8, u8)]| {
        Vec::from_iter(places.iter().map(|&(row, column)| Cell::new(row, column)))
    };
    let rules = Rules::jigsaw(b"aaabcabbccdbcddd").unwrap().with_diagonals();
    let rules = rules
        .with_house(&cells(&[(0, 0), (0, 3), (3, 0), (3, 3)]))
        .unwrap();
    rules.with_cage(5, &cells(&[(1, 0), (2, 0)])).unwrap()
}

/// Everything but the steps and techniques.
pub fn values() -> Values {
    let classic = Generator::new(1).generate(0).unwrap();
    let mut large = Grid::empty(&Rules::boxes(3, 4).unwrap());
    large.set(Cell::new(0, 1), Digit::new(12)).unwrap();
    let numbers = [i64::MIN, 0, 7];
    Values {
        grades: vec![
            classic.grade().unwrap(),
            classic.solve().unwrap().grade().unwrap(),
        ],
        grids: vec![
            classic,
            large,
            Grid::parse(&variant(), "1..............4").unwrap(),
        ],
        marks: PencilMarks::parse(&variant(), "1 [2] [] 34 1234 2 3 4 12 12 12 12 4 3 2 1")
            .unwrap(),
        difficulties: vec![
            Difficulty::Easy,
            Difficulty::Medium,
            Difficulty::Hard,
            Difficulty::Diabolical,
        ],
        houses: vec![
            House::Row(0),
            House::Column(1),
            House::Region(2),
            House::Diagonal(1),
            House::Extra(4),
        ],
        escapes: vec![
            Escape::OneCell,
            Escape::OneDigit,
            Escape::NakedSet,
            Escape::HiddenSet,
            Escape::LockedDigit,
        ],
        expressions: ["8 / (3 - 8 / 3)", "-(3) * -3 + 1"]
            .map(|text| text.parse().unwrap())
            .into(),
        operators: vec![Op::Add, Op::Sub, Op::Mul, Op::Div],
        problems: vec![
            Problem::new(&[3, 3, 8, 8], 24).unwrap(),
            Problem::new(&numbers, -1)
                .unwrap()
                .with_rules(arithmetic::Rules::COUNTDOWN.with_unary_minus(true)),
        ],
        steps: Vec::new(),
        techniques: Vec::new(),
    }
}
