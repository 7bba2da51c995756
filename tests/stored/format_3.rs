//! The forms that format 3 adds, pinned in `v3.json` and `v3.postcard`. Never edit those two.

use puzzlery::Edition;
use puzzlery::arithmetic::{self, Dealer, Expr, Op, Problem};
use puzzlery::sudoku::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const JSON: &str = include_str!("v3.json");

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Values {
    editions: Vec<Edition>,
    /// One constraint of each kind.
    rules: Rules,
    /// A Latin square, overlapping grids, and extra cells.
    boards: Vec<Grid>,
    /// Between them they have every new kind of house.
    conflicts: Vec<Conflict>,
    strategy: Strategy,
    techniques: Vec<Technique>,
    constraint_kinds: Vec<ConstraintKind>,
    step: Step,
    moves: Vec<Move>,
    /// It has had each of those moves, and its last is undone.
    game: Game,
    markup: Vec<Markup>,
    summary: Summary,
    /// Each with what it gives at index 0.
    generators: Vec<(Generator, Grid)>,
    dealers: Vec<(Dealer, Problem)>,
    operators: Vec<Op>,
    expr: Expr,
}

fn generators() -> [Generator; 3] {
    let second = Generator::new(7).with_edition(Edition::Second);
    let latin = second.clone().with_rules(&Rules::latin(4).unwrap());
    [
        second.with_level(Level::Medium).with_split(8..10, 10),
        latin.clone().with_random_calc_cages(1..=3),
        latin.with_random_constraints(&[ConstraintKind::Inequality]),
    ]
}

fn dealers() -> [Dealer; 2] {
    let rules = (arithmetic::Rules::TWENTY_FOUR
        .with_powers(true)
        .with_factorials(true)
        .with_square_roots(true))
    .with_concatenation(true)
    .with_fixed_order(true);
    let second = Dealer::new(1).with_edition(Edition::Second);
    [
        second.clone().with_rules(rules),
        second.with_seconds(10..=20),
    ]
}

fn boards() -> [Grid; 3] {
    let crossed = Rules::boxes(2, 2).unwrap().with_diagonals();
    let twins = Rules::overlapping(&crossed, &[Cell::new(0, 0), Cell::new(2, 2)]).unwrap();
    let extended = crossed.with_extra_cells(3, 2).unwrap();
    [Rules::latin(3).unwrap(), twins, extended]
        .map(|rules| Grid::from_cells(&rules, &vec![1; rules.cells().count()]).unwrap())
}

fn markup() -> Vec<Markup> {
    use Role::*;
    let candidate = |digit| Candidate {
        cell: Cell::new(0, 1),
        digit: Digit::new(digit).unwrap(),
    };
    let (cells, ends) = (vec![Cell::new(2, 3)], [1, 2].map(candidate));
    let roles = [
        Group, Blocker, Pattern, Assumption, False, True, Eliminated, Placed,
    ];
    let others = [
        Markup::House(House::Row(0), Base),
        Markup::Cells(cells.clone(), Cover),
        Markup::Line(ends, StrongLink),
        Markup::Arrow(ends, WeakLink),
        Markup::Label(cells, 'A'),
    ];
    roles
        .map(|role| Markup::Candidate(ends[0], role))
        .into_iter()
        .chain(others)
        .collect()
}

fn stored() -> Values {
    serde_json::from_str(JSON).unwrap()
}

#[test]
fn format_3_opens_whole() {
    let (stored, binary) = (stored(), include_bytes!("v3.postcard"));
    assert_eq!(postcard::from_bytes::<Values>(binary).unwrap(), stored);
    assert_eq!(
        serde_json::to_value(&stored).unwrap(),
        JSON.parse::<Value>().unwrap()
    );
    assert_eq!(postcard::to_allocvec(&stored).unwrap(), binary);

    assert_eq!(stored.editions, [Edition::First, Edition::Second]);
    assert_eq!(crate::clues::added(&stored.rules).len(), 63);
    assert_eq!(stored.boards, boards());
    assert_eq!(stored.techniques, Technique::ALL[..72]);
    assert_eq!(stored.constraint_kinds, ConstraintKind::ALL[..10]);
    assert_eq!(stored.step.technique(), Technique::HouseSumSingle);
    assert_eq!(stored.markup, markup());
    assert_eq!(
        stored.operators,
        [Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Pow]
    );
    assert_eq!(stored.expr.eval().unwrap().to_string(), "-1/36");
    for house in ["RowFrom", "ColumnFrom", "RegionAt", "DiagonalOf"] {
        assert!(format!("{:?}", stored.conflicts).contains(house));
    }
}

#[test]
fn a_stored_game_is_its_moves_played_again() {
    let stored = stored();
    let mut game = Game::new(stored.game.puzzle()).unwrap();
    stored
        .moves
        .into_iter()
        .for_each(|play| game.play(play).unwrap());
    assert!(game.undo());
    assert_eq!(game, stored.game);
}

#[test]
fn stored_settings_give_what_they_gave() {
    let stored = stored();
    assert_eq!(
        stored.generators,
        generators().map(|own| (own.clone(), own.generate(0).unwrap()))
    );
    assert_eq!(
        stored.dealers,
        dealers().map(|own| (own.clone(), own.deal(0).unwrap()))
    );
}
