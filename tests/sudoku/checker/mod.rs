//! Checks a step as a sceptical player would: from its evidence and the pencil marks alone.
//!
//! It reads the marks and the rules as data, and shares no reasoning with the library. It asks
//! whether a step is proven, never whether it is the first or the best.

/// Fails the check unless the condition holds.
macro_rules! ensure {
    ($condition:expr) => {
        match $condition {
            true => {}
            false => return Err(concat!(file!(), ":", line!(), ": ", stringify!($condition))),
        }
    };
}

mod alternating;
mod cages;
mod chains;
mod constraints;
mod deadly;
mod patterns;
mod sets;

use puzzlery::sudoku::{
    Candidate, Cell, Claim, Constraint, Digit, House, InnerStep, PencilMarks, Premise, Rules, Step,
    Technique,
};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The error is the condition that failed.
type Verdict<T = ()> = Result<T, &'static str>;
type Cells = BTreeSet<Cell>;
type Digits = BTreeSet<Digit>;

/// Whether the step's evidence shows its technique on these marks, and proves its effect.
pub fn verify(marks: &PencilMarks, step: &Step) -> Verdict {
    verify_on(marks, &Board::of(marks), step)
}

/// Like [`verify`], but the step may leave some of what its pattern removes.
pub fn verify_partial(marks: &PencilMarks, step: &Step) -> Verdict {
    let mut board = Board::of(marks);
    board.allows_leftovers = true;
    verify_on(marks, &board, step)
}

fn verify_on(marks: &PencilMarks, board: &Board, step: &Step) -> Verdict {
    use Technique::*;
    let evidence = step.evidence();
    let effect = || {
        step.placement()
            .into_iter()
            .chain(step.eliminations().iter().copied())
    };
    ensure!(step.placement().is_some() == step.eliminations().is_empty());
    ensure!(step.eliminations().is_sorted_by(|a, b| a < b));
    ensure!(
        effect()
            .chain(evidence.candidates.clone())
            .all(|candidate| board.is_open(candidate))
    );
    match step.technique() {
        HiddenSingle => patterns::hidden_single(board, step),
        NakedSingle => {
            let placed = one(step.placement())?;
            ensure!(board.digits([&placed.cell]) == [placed.digit].into());
            Ok(())
        }
        DirectPointing | DirectClaiming | Pointing | Claiming => {
            patterns::intersection(board, step)
        }
        NakedPair => patterns::naked_set(board, step, 2),
        NakedTriple => patterns::naked_set(board, step, 3),
        NakedQuad => patterns::naked_set(board, step, 4),
        HiddenPair | DirectHiddenPair => patterns::hidden_set(board, step, 2),
        HiddenTriple | DirectHiddenTriple => patterns::hidden_set(board, step, 3),
        HiddenQuad => patterns::hidden_set(board, step, 4),
        XWing => patterns::fish(board, step, 2),
        Swordfish => patterns::fish(board, step, 3),
        Jellyfish => patterns::fish(board, step, 4),
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | GroupedTurbotFish => {
            patterns::strong_links(board, step, 2)
        }
        ThreeStrongLinks => patterns::strong_links(board, step, 3),
        FourStrongLinks => patterns::strong_links(board, step, 4),
        XyWing | XyzWing => patterns::small_wing(board, step),
        WxyzWing => patterns::large_wing(board, step, 4),
        VwxyzWing => patterns::large_wing(board, step, 5),
        UvwxyzWing => patterns::large_wing(board, step, 6),
        TuvwxyzWing => patterns::large_wing(board, step, 7),
        AlignedPairExclusion => patterns::aligned(board, step, 2),
        AlignedTripleExclusion => patterns::aligned(board, step, 3),
        UniqueRectangle | UniqueLoop | Bug => deadly::escape(board, step),
        CageCombination => cages::combination(board, step),
        LastInCage => cages::last(board, step),
        LockedPair => patterns::naked_in_two_houses(board, step, 2),
        LockedTriple => patterns::naked_in_two_houses(board, step, 3),
        FinnedXWing => patterns::finned_fish(board, step, 2),
        FinnedSwordfish => patterns::finned_fish(board, step, 3),
        FinnedJellyfish => patterns::finned_fish(board, step, 4),
        WWing | RemotePair | XyChain | Aic | GroupedAic => alternating::chain(board, step),
        SimpleColouring => alternating::colouring(board, step),
        HiddenRectangle => deadly::hidden_rectangle(board, step),
        SueDeCoq => sets::sue_de_coq(board, step),
        AlsXz => sets::als_xz(board, step),
        AlsXyWing => sets::als_xy_wing(board, step),
        InniesAndOuties | HouseSum | HouseSumSingle => cages::innies_and_outies(board, step),
        AllowedDigits | PairConstraint | SumConstraint | PatternConstraint => {
            constraints::constraint(marks, board, step)
        }
        XCycle | YCycle | Cycle => chains::cycle(board, step),
        XChain | ForcingChain | Nishio | CellForcingChains | RegionForcingChains
        | DynamicChains | DynamicChainsPlus | ClueChains | ClueChainsPlus => {
            chains::forcing(board, step)
        }
        NestedChains => {
            let inner = evidence.inner.clone().into();
            chains::forcing(
                &Board {
                    inner,
                    ..board.clone()
                },
                step,
            )
        }
        _ => Err("the technique has no check"),
    }
}

/// The marks as plain sets. A placed cell holds its digit alone.
#[derive(Clone)]
struct Board {
    held: BTreeMap<Cell, Digits>,
    open: Cells,
    houses: BTreeMap<House, Cells>,
    cages: Vec<(i32, Cells)>,
    rules: Rules,
    allows_leftovers: bool,
    /// The inner steps that links may name.
    inner: Rc<[InnerStep]>,
}

impl Board {
    fn of(marks: &PencilMarks) -> Board {
        let (rules, grid) = (marks.rules(), marks.grid());
        let cages = rules.cages().iter();
        Board {
            rules: rules.clone(),
            held: rules
                .cells()
                .map(|cell| (cell, marks.candidates(cell).iter().collect()))
                .collect(),
            open: rules
                .cells()
                .filter(|&cell| grid.get(cell).is_none())
                .collect(),
            houses: rules
                .houses()
                .map(|house| (house, rules.cells_of(house).collect()))
                .collect(),
            cages: cages
                .map(|cage| (cage.sum().into(), set(cage.cells())))
                .collect(),
            allows_leftovers: false,
            inner: Rc::new([]),
        }
    }

    fn without(&self, candidates: &[Candidate]) -> Board {
        let mut board = self.clone();
        for Candidate { cell, digit } in candidates {
            board.held.get_mut(cell).unwrap().remove(digit);
        }
        board
    }

    /// The board on which these claims are true.
    fn given(&self, claims: impl IntoIterator<Item = Claim>) -> Board {
        let mut board = self.clone();
        for Claim { candidate, is_true } in claims {
            let held = board.held.get_mut(&candidate.cell).unwrap();
            held.retain(|&digit| (digit == candidate.digit) == is_true);
        }
        board
    }

    /// The board of which a reader knows only what the premises say about these cells. They must be true.
    fn told(&self, cells: &[Cell], premises: &[Premise]) -> Verdict<Board> {
        let mut board = self.clone();
        for &cell in cells {
            let may_hold = |&digit: &Digit| {
                premises.iter().all(|premise| match *premise {
                    Premise::AtLeast(own, least) => own != cell || digit >= least,
                    Premise::AtMost(own, most) => own != cell || digit <= most,
                    Premise::OneOf(own, digits) => own != cell || digits.contains(digit),
                    _ => false,
                })
            };
            let told = Digits::from_iter(self.rules.digits().iter().filter(may_hold));
            ensure!(told.is_superset(&self.held[&cell]));
            board.held.insert(cell, told);
        }
        Ok(board)
    }

    /// What a step on a clue must refute: its eliminations, or all else that its premises leave the cell
    /// that it fills.
    fn ruled_out(&self, step: &Step) -> Verdict<Vec<Candidate>> {
        let Some(Candidate { cell, digit }) = step.placement() else {
            return Ok(step.eliminations().to_vec());
        };
        let told = self.told(&[cell], &step.evidence().premises)?;
        let others = told.held[&cell].iter().filter(|&&other| other != digit);
        Ok(others.map(|&digit| Candidate { cell, digit }).collect())
    }

    /// Whether the step removes exactly the candidates that meet the condition.
    fn removes_all(&self, step: &Step, condition: impl Fn(&Candidate) -> bool) -> bool {
        if self.allows_leftovers {
            return removes_only(step, condition);
        }
        let of_cell = |&cell| {
            self.held[&cell]
                .iter()
                .map(move |&digit| Candidate { cell, digit })
        };
        let lost = self.open.iter().flat_map(of_cell).filter(condition);
        lost.eq(step.eliminations().iter().copied())
    }

    fn is_open(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.open.contains(&cell) && self.held[&cell].contains(&digit)
    }

    fn digits<'a>(&self, cells: impl IntoIterator<Item = &'a Cell>) -> Digits {
        cells
            .into_iter()
            .flat_map(|cell| &self.held[cell])
            .copied()
            .collect()
    }

    fn holders(&self, cells: &Cells, digit: Digit) -> Cells {
        cells
            .iter()
            .copied()
            .filter(|cell| self.held[cell].contains(&digit))
            .collect()
    }

    fn places(&self, house: House, digit: Digit) -> Cells {
        self.holders(&self.houses[&house], digit)
    }

    /// The houses and cages.
    fn units(&self) -> impl Iterator<Item = &Cells> {
        self.houses
            .values()
            .chain(self.cages.iter().map(|(_, cells)| cells))
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        let mut constraints = self.rules.constraints().iter();
        a != b
            && (self
                .units()
                .any(|unit| unit.contains(&a) && unit.contains(&b))
                || constraints.any(|constraint| self.is_parted_by(constraint, a, b)))
    }

    /// Whether a constraint lets two cells have no digit in common.
    fn is_parted_by(&self, constraint: &Constraint, a: Cell, b: Cell) -> bool {
        (1..=self.rules.size()).all(|value| {
            let values = self
                .rules
                .cells()
                .map(|cell| if cell == a || cell == b { value } else { 0 });
            !crate::clues::obeys(constraint, &self.rules, &Vec::from_iter(values))
        })
    }

    fn sees_all(&self, cell: Cell, others: &Cells) -> bool {
        others.iter().all(|&other| self.sees(cell, other))
    }

    /// Whether the victim sees every place of its digit among these cells.
    fn sees_every(&self, victim: &Candidate, cells: &Cells) -> bool {
        self.sees_all(victim.cell, &self.holders(cells, victim.digit))
    }

    /// Every way to give each cell one of its candidates, in which no two peers are the same.
    fn fillings(&self, cells: &[Cell]) -> Vec<Vec<Digit>> {
        let Some((&last, rest)) = cells.split_last() else {
            return vec![Vec::new()];
        };
        let peers = Vec::from_iter((0..rest.len()).filter(|&at| self.sees(rest[at], last)));
        let mut longer = Vec::new();
        for filling in self.fillings(rest) {
            let free = self.held[&last]
                .iter()
                .filter(|&&digit| peers.iter().all(|&at| filling[at] != digit));
            longer.extend(free.map(|&digit| [&filling[..], &[digit]].concat()));
        }
        longer
    }

    /// Whether there is such a filling whose every start `may_hold`.
    fn can_fill(&self, cells: &[Cell], may_hold: &dyn Fn(&[Digit]) -> bool) -> bool {
        let peers =
            Vec::from_iter(cells.iter().enumerate().map(|(end, &cell)| {
                Vec::from_iter((0..end).filter(|&at| self.sees(cells[at], cell)))
            }));
        let mut pending = vec![Vec::new()];
        while let Some(start) = pending.pop() {
            let Some(cell) = cells.get(start.len()) else {
                return true;
            };
            let is_free =
                |digit: &&Digit| peers[start.len()].iter().all(|&at| start[at] != **digit);
            let longer = self.held[cell].iter().filter(is_free);
            let longer = longer.map(|&digit| [&start[..], &[digit]].concat());
            pending.extend(longer.filter(|longer| may_hold(longer)));
        }
        false
    }
}

fn set(cells: &[Cell]) -> Cells {
    cells.iter().copied().collect()
}

fn one<T>(items: impl IntoIterator<Item = T>) -> Verdict<T> {
    let mut items = Vec::from_iter(items);
    ensure!(items.len() == 1);
    Ok(items.remove(0))
}

/// Whether the step only removes, and only candidates that meet the condition.
fn removes_only(step: &Step, condition: impl Fn(&Candidate) -> bool) -> bool {
    step.placement().is_none() && step.eliminations().iter().all(condition)
}

/// Whether no filling of the cells holds the victim, which is in one of them.
fn is_excluded(victim: &Candidate, cells: &[Cell], fillings: &[Vec<Digit>]) -> bool {
    let at = cells.iter().position(|&cell| cell == victim.cell);
    at.is_some_and(|at| fillings.iter().all(|filling| filling[at] != victim.digit))
}
