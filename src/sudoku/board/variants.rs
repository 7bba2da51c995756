//! Building rules other than the classic ones. Every part is checked as it is added.

use super::constraint::{Automaton, Diagonal, ExtraRegion, Relation, Site};
use super::geometry::MOST_EXTRA_HOUSES;
use super::layout::Layout;
use super::{Cage, Canvas, Cell, Constraint, Digit, DigitSet, Rules, RulesError};
use crate::sort::SharedSort;
use alloc::{format, string::String, vec::Vec};
use core::ops::RangeInclusive;

const SIZES: RangeInclusive<usize> = 4..=Digit::MAX as usize;

/// A grid with no regions may be smaller.
const LATIN_SIZES: RangeInclusive<u8> = 3..=Digit::MAX;

impl Rules {
    /// The most houses that [`with_house`](Rules::with_house) can add.
    pub const MAX_EXTRA_HOUSES: usize = MOST_EXTRA_HOUSES;

    /// The most [`constraints`](Rules::constraints). Cages count too, once there are more than cells.
    pub const MAX_CONSTRAINTS: usize = 2000;

    /// A grid of `height * width` digits, from 4 to 25, in boxes of that many rows and columns.
    ///
    /// ```
    /// # use puzzlery::sudoku::{Grid, Rules};
    /// assert_eq!(Grid::empty(&Rules::boxes(2, 2)?).count_solutions(u64::MAX), 288);
    /// assert_eq!(Rules::boxes(3, 3)?, Rules::CLASSIC);
    /// # Ok::<(), puzzlery::sudoku::RulesError>(())
    /// ```
    pub fn boxes(height: u8, width: u8) -> Result<Rules, RulesError> {
        if !SIZES.contains(&(usize::from(height) * usize::from(width))) {
            return Err(RulesError::BoxSize { height, width });
        }
        let regions = Layout::box_regions(height, width).collect();
        Ok(Rules::of(Layout::new(height * width, regions)))
    }

    /// A grid with regions of any shape, from a label for each cell in reading order.
    ///
    /// Any bytes serve as labels. The regions are then numbered by their first cells.
    ///
    /// ```
    /// let rules = puzzlery::sudoku::Rules::jigsaw(b"aaabcabbccdbcddd")?;
    /// assert_eq!(rules.size(), 4);
    /// # Ok::<(), puzzlery::sudoku::RulesError>(())
    /// ```
    pub fn jigsaw(region_of_cell: &[u8]) -> Result<Rules, RulesError> {
        let (cells, size) = (region_of_cell.len(), region_of_cell.len().isqrt());
        if size * size != cells || !SIZES.contains(&size) {
            return Err(RulesError::GridSize { cells });
        }
        let (mut counts, mut labels) = ([0; 256], Vec::new());
        for &label in region_of_cell {
            if counts[usize::from(label)] == 0 {
                labels.push(label);
            }
            counts[usize::from(label)] += 1;
        }
        let expected = size as u8;
        for region in labels {
            let found = counts[usize::from(region)];
            if found != size {
                return Err(RulesError::RegionSize {
                    region,
                    expected,
                    found,
                });
            }
        }
        Ok(Rules::of(Layout::new(expected, numbered(region_of_cell))))
    }

    /// A grid with no regions, in which only rows and columns hold each digit once. KenKen and Futoshiki
    /// are played on it. It has 3 to 25 digits.
    ///
    /// ```
    /// # use puzzlery::sudoku::{Grid, Rules};
    /// assert_eq!(Grid::empty(&Rules::latin(4)?).count_solutions(u64::MAX), 576);
    /// # Ok::<(), puzzlery::sudoku::RulesError>(())
    /// ```
    pub fn latin(size: u8) -> Result<Rules, RulesError> {
        match LATIN_SIZES.contains(&size) {
            true => Ok(Rules::of(Layout::new(size, Vec::new()))),
            false => Err(RulesError::LatinSize(size)),
        }
    }

    /// These rules with other regions, which must be of the right size. No constraint may depend on them.
    pub(crate) fn with_regions(&self, region_of_cell: &[u8]) -> Rules {
        self.clone()
            .edited(|layout| layout.regions = numbered(region_of_cell))
    }

    /// Makes both long diagonals houses, as in Sudoku X.
    #[must_use]
    pub fn with_diagonals(self) -> Rules {
        self.edited(|layout| {
            layout.insert(Diagonal::Falling.into());
            layout.insert(Diagonal::Rising.into());
        })
    }

    /// Adds a house, such as a window of Windoku. It needs one cell for each digit.
    ///
    /// ```
    /// # use puzzlery::sudoku::{Cell, Rules};
    /// let window = |top: u8, left: u8| Vec::from_iter((0..9).map(|at| Cell::new(top + at / 3, left + at % 3)));
    /// let mut windoku = Rules::CLASSIC;
    /// for (top, left) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
    ///     windoku = windoku.with_house(&window(top, left))?;
    /// }
    /// assert_eq!(windoku.houses().len(), 31);
    /// # Ok::<(), puzzlery::sudoku::RulesError>(())
    /// ```
    pub fn with_house(self, cells: &[Cell]) -> Result<Rules, RulesError> {
        let (expected, found) = (self.size(), cells.len());
        are_on(self.canvas(), cells)?;
        let cells = once_each(cells)?;
        if found != usize::from(expected) {
            return Err(RulesError::HouseSize { expected, found });
        }
        let region = ExtraRegion { cells }.into();
        if self.geometry().extra_houses() == MOST_EXTRA_HOUSES && !self.layout().has(&region) {
            return Err(RulesError::TooManyHouses);
        }
        Ok(self.with(region))
    }

    /// Adds a killer cage: its digits all differ, and add up to `sum`. It refuses to overlap another
    /// cage, which is usually a slip. Where that is meant, pass a [`Cage`] to [`with_constraint`](Rules::with_constraint).
    ///
    /// ```
    /// # use puzzlery::sudoku::{Cell, Rules};
    /// let pair = [Cell::new(0, 0), Cell::new(0, 1)];
    /// assert!(Rules::CLASSIC.with_cage(17, &pair).is_ok());
    /// assert!(Rules::CLASSIC.with_cage(18, &pair).is_err());
    /// ```
    pub fn with_cage(self, sum: u16, cells: &[Cell]) -> Result<Rules, RulesError> {
        are_on(self.canvas(), cells)?;
        let cage = Cage::on_grid(self.size(), sum, cells)?;
        for other in self.cages() {
            if let Some(&cell) = cage.cells.iter().find(|cell| other.cells.contains(cell)) {
                let cage = other.clone();
                return Err(RulesError::OverlappingCages { cell, cage });
            }
        }
        self.with_counted(cage.into())
    }

    /// Adds a clue, or a rule for the whole grid. The kinds are in [`constraint`](super::constraint).
    /// Adding one twice changes nothing. A cage, both diagonals or an extra region with a cell for each
    /// digit make the same rules as `with_cage`, `with_diagonals` or `with_house` do.
    ///
    /// ```
    /// # use puzzlery::sudoku::{Cell, Rules, constraint::WhiteDot};
    /// let dot = |column| WhiteDot { cells: [Cell::new(0, 0), Cell::new(0, column)], difference: 1 };
    /// assert!(Rules::CLASSIC.with_constraint(dot(1)).is_ok());
    /// assert_eq!(
    ///     Rules::CLASSIC.with_constraint(dot(2)).unwrap_err().to_string(),
    ///     "the white dot between r1c1 and r1c3 is ill-formed: its cells do not share an edge"
    /// );
    /// ```
    ///
    /// # Errors
    ///
    /// If it is ill-formed, or past a limit. Clues that are well-formed may still leave no solution.
    pub fn with_constraint(self, constraint: impl Into<Constraint>) -> Result<Rules, RulesError> {
        let (constraint, count) = (constraint.into(), self.all_constraints().len());
        let is_longhand = match &constraint {
            Constraint::ExtraRegion(region) => region.cells.len() == usize::from(self.size()),
            other => matches!(other, Constraint::Cage(_) | Constraint::Diagonal(_)),
        };
        let longhand = is_longhand.then(|| constraint.clone());
        let rules = self.with_checked(constraint)?;
        let is_new = rules.all_constraints().len() > count;
        Ok(rules.with_longhand(longhand.filter(|_| is_new).as_slice()))
    }

    /// Whether a constraint that holds no others is well-formed on this board.
    pub(crate) fn could_take(&self, constraint: &Constraint) -> bool {
        constraint.check(&self.layout().bare_site()).is_ok()
    }

    /// As `with_constraint`, but as if by a short spelling where there is one.
    pub(crate) fn with_checked(self, constraint: Constraint) -> Result<Rules, RulesError> {
        let layout = self.layout();
        constraint
            .check_nesting()
            .map_err(|flaw| RulesError::TooNested { flaw })?;
        if let Err(flaw) = constraint.check(&layout.bare_site()) {
            let constraint = constraint.into();
            return Err(RulesError::BadConstraint { constraint, flaw });
        }
        let adds_groups =
            matches!(constraint, Constraint::DisjointGroups(_)) && !layout.has(&constraint);
        if adds_groups
            && self.geometry().extra_houses() + usize::from(self.size()) > MOST_EXTRA_HOUSES
        {
            return Err(RulesError::TooManyHouses);
        }
        let constraint = layout.normal(constraint);
        self.with_counted(constraint)
    }

    fn with_counted(self, constraint: Constraint) -> Result<Rules, RulesError> {
        let count = |rules: &Rules| {
            rules.constraints().len() + rules.cages().len().saturating_sub(rules.area())
        };
        let at_limit = (count(&self) == Rules::MAX_CONSTRAINTS).then(|| constraint.clone().into());
        let rules = self.with(constraint);
        match at_limit {
            Some(constraint) if count(&rules) > Rules::MAX_CONSTRAINTS => {
                Err(RulesError::TooManyConstraints { constraint })
            }
            _ => Ok(rules),
        }
    }
}

/// Labels as numbers from 0, in the order in which they first appear.
pub(super) fn numbered(labels: &[u8]) -> Vec<u8> {
    let (mut numbers, mut unused) = ([None; 256], 0..);
    let number = |&label: &u8| {
        *numbers[usize::from(label)].get_or_insert_with(|| unused.next().unwrap_or(0))
    };
    labels.iter().map(number).collect()
}

impl Constraint {
    /// Whether it is well-formed, and fits a grid. Its nesting must be.
    pub(crate) fn check(&self, site: &Site<'_>) -> Result<(), String> {
        let (cells, most) = (self.cells(), Constraint::MAX_CELLS);
        if cells.len() > most {
            return Err(format!(
                "it names {} cells, and the limit is {most}",
                cells.len()
            ));
        }
        are_on(site.canvas, &cells).map_err(|error| format!("{error}"))?;
        self.kind().subject().check(site)?;
        self.kind().check(site)
    }

    /// The most cells that one constraint may name.
    pub(crate) const MAX_CELLS: usize = 256;

    /// A rule of your own for a few cells, on a grid of `size` digits. `allows` is asked once about
    /// every way to fill them, and gets their values in the order of `cells`. The answers are kept as
    /// a table, so the rule compares, stores and explains as any other does.
    ///
    /// ```
    /// # use puzzlery::sudoku::{Cell, Constraint, Grid, Rules};
    /// let cells = [0, 1, 2].map(|column| Cell::new(0, column));
    /// let product = Constraint::relation("product is 6", 4, &cells, |digits| digits.iter().product::<u8>() == 6)?;
    /// let rules = Rules::boxes(2, 2)?.with_constraint(product)?;
    /// assert!(Grid::empty(&rules).solve_all_backtracking().all(|grid| grid.cells()[3] == 4));
    /// # Ok::<(), puzzlery::sudoku::RulesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are more than [`Relation::MAX_TUPLES`] ways, or the cells do not fit the grid.
    /// `allows` is then never called.
    pub fn relation(
        name: &str,
        size: u8,
        cells: &[Cell],
        allows: impl Fn(&[u8]) -> bool,
    ) -> Result<Constraint, RulesError> {
        let (count, most) = (cells.len(), Relation::MAX_TUPLES);
        let flaw = match once_each(cells) {
            _ if !LATIN_SIZES.contains(&size) => no_such_size(size),
            _ if cells.is_empty() => "it has no cells".into(),
            Err(error) => format!("{error}"),
            Ok(_) => match Relation::new(name, size, cells, &allows) {
                Some(relation) => return Ok(relation.into()),
                None => {
                    format!("{count} cells of {size} digits can be filled in more than {most} ways")
                }
            },
        };
        Err(RulesError::BadRelation {
            name: name.into(),
            flaw,
        })
    }
}

fn no_such_size(size: u8) -> String {
    format!("a grid has 3 to 25 digits, not {size}")
}

impl Automaton {
    /// A rule of your own for a line, on a grid of `size` digits. It reads the digits in order, and carries
    /// a state of any type from one to the next. `next` gives the state after a digit, or `None` if that
    /// breaks the rule. `accepts` says whether the line may end in a state.
    ///
    /// Every state that can be reached is listed at once. So the rule compares, stores and explains as any
    /// other does, and steps call it by its `name`.
    ///
    /// ```
    /// # use puzzlery::sudoku::{Cell, Grid, Rules, constraint::Automaton};
    /// let next = |&last: &Option<u8>, digit: u8| (last != Some(digit % 2)).then_some(Some(digit % 2));
    /// let parity = Automaton::new("odd and even in turn", 4, None, next, |_| true)?;
    /// assert!(parity.accepts(&[1, 4, 3]) && !parity.accepts(&[1, 3]));
    ///
    /// let line = Vec::from_iter((0..4).map(|column| Cell::new(0, column)));
    /// let rules = Rules::boxes(2, 2)?.with_constraint(parity.along(&line))?;
    /// assert_eq!(Grid::empty(&rules).count_solutions(u64::MAX), 8 * 12);
    /// # Ok::<(), puzzlery::sudoku::RulesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If more than [`Automaton::MAX_STATES`] can be reached, or no grid has that size.
    pub fn new<S: Clone + Ord>(
        name: &str,
        size: u8,
        start: S,
        next: impl Fn(&S, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Automaton, RulesError> {
        Automaton::checked(name, size, || {
            Automaton::explored(name, size, start, next, accepts)
        })
    }

    pub(crate) fn checked(
        name: &str,
        size: u8,
        make: impl FnOnce() -> Result<Automaton, String>,
    ) -> Result<Automaton, RulesError> {
        let made = if LATIN_SIZES.contains(&size) {
            make()
        } else {
            Err(no_such_size(size))
        };
        made.map_err(|flaw| RulesError::BadAutomaton {
            name: name.into(),
            flaw,
        })
    }
}

impl Cage {
    /// A cage for [`Rules::with_constraint`], where it may overlap others.
    ///
    /// # Errors
    ///
    /// If it fits no grid of any size.
    pub fn new(sum: u16, cells: &[Cell]) -> Result<Cage, RulesError> {
        Cage::on_grid(Digit::MAX, sum, cells)
    }

    /// A cage whose sum these digits can make.
    pub(crate) fn on_grid(size: u8, sum: u16, cells: &[Cell]) -> Result<Cage, RulesError> {
        let cage = Cage {
            sum,
            cells: once_each(cells)?,
        };
        let found = cells.len();
        if !(1..=size.into()).contains(&found) {
            return Err(RulesError::CageSize { size, found });
        }
        let (least, most) = DigitSet::up_to(size).sums_of(found).into_inner();
        match (least..=most).contains(&sum) {
            true => Ok(cage),
            false => Err(RulesError::ImpossibleSum { cage, least, most }),
        }
    }
}

fn are_on(canvas: &Canvas, cells: &[Cell]) -> Result<(), RulesError> {
    match cells.iter().find(|&&cell| canvas.index(cell).is_none()) {
        Some(&cell) if canvas.is_square() => Err(RulesError::OffGrid {
            cell,
            size: canvas.size,
        }),
        Some(&cell) => Err(RulesError::NoSuchCell(cell)),
        None => Ok(()),
    }
}

/// The cells in reading order, if they all differ.
fn once_each(cells: &[Cell]) -> Result<Vec<Cell>, RulesError> {
    let mut cells = cells.to_vec();
    cells.sort_shared();
    match cells.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(RulesError::RepeatedCell(pair[0])),
        None => Ok(cells),
    }
}
