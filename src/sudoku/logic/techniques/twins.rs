//! Patterns among *twins*: cells that hold the same two candidates.
//!
//! **W-wing.** Say r1c1 and r5c7 hold 3 and 8, and the only 3s of row 9 are in r9c1 and r9c7. The
//! twins cannot both be 3, so one is 8, and r1c7, which sees both, is not.
//!
//! **Remote pair.** Along a path of twins, each seeing the next, the two digits alternate. A cell
//! that sees two of them an odd number of steps apart sees both digits.

use crate::interrupt::Nanos;
use crate::sudoku::board::{CellSet, Digit, DigitSet};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::vec::Vec;
use core::cmp::Reverse;
use smallvec::SmallVec;

const SHORTEST_PATH: usize = 4;
/// Paths tried from one start. Only a large grid that lacks two whole digits comes near it.
const MOST_TRIES: u32 = 2_000;

type Path = SmallVec<[usize; 8]>;

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn w_wing(&self) -> Option<Step> {
        let bivalue = self.holding(2..=2);
        bivalue.into_iter().find_map(|first| {
            let twins = self.twins(first, bivalue) - self.peers(first);
            let mut later = twins.into_iter().filter(|&second| second > first);
            later.find_map(|second| {
                self.stop.spend(200 * W as Nanos).ok()?;
                let mut digits = self.candidates[first].iter();
                digits.find_map(|digit| self.w_wing_on([first, second], digit))
            })
        })
    }

    /// The wing by which one of the twins is `digit`.
    fn w_wing_on(&self, twins: [usize; 2], digit: Digit) -> Option<Step> {
        let cells = CellSet::from_iter(twins);
        let victims = self.seeing_all(cells) & self.places(digit);
        let other = (self.candidates[twins[0]] - digit.into()).single()?;
        let mut houses = self.geometry.house_ids().filter(|_| !victims.is_empty());
        let [near, far] = houses.find_map(|house| {
            let places = self.places_in(house, other);
            let near = (places & self.peers(twins[0])).into_iter();
            let mut ends = near.filter(|_| places.len() == 2).map(CellSet::of);
            let near = ends.find(|&near| (places - near).is_within(self.peers(twins[1])))?;
            Some([near, places - near])
        })?;
        let step = Step::removing(Technique::WWing, self.candidates_of(victims, digit.into()));
        self.explained(step, || {
            let (first, second) = (CellSet::of(twins[0]), CellSet::of(twins[1]));
            let chain = self.chain_evidence(&[
                (digit, first),
                (other, first),
                (other, near),
                (other, far),
                (other, second),
                (digit, second),
            ]);
            let houses = Vec::from_iter(chain.path[3].house);
            Evidence { houses, ..chain }
        })
    }

    #[inline(never)]
    pub fn remote_pair(&self) -> Option<Step> {
        let (bivalue, mut best) = (self.holding(2..=2), self.best());
        for start in bivalue {
            let (twins, digits) = (self.twins(start, bivalue), self.candidates[start]);
            if twins.len() < SHORTEST_PATH {
                continue;
            }
            let (mut path, mut tries) = (Path::from_slice(&[start]), MOST_TRIES);
            self.walk(
                &mut path,
                twins - CellSet::of(start),
                &mut tries,
                &mut |path| {
                    let victims = self.remote_victims(path, digits);
                    let key = (path.len(), Reverse(victims.len()));
                    best.offer(key, || (!victims.is_empty()).then(|| path.clone()));
                },
            );
        }
        best.find_map(|path| {
            let digits = self.candidates[path[0]];
            let victims = self.candidates_of(self.remote_victims(path, digits), digits);
            self.explained(Step::removing(Technique::RemotePair, victims), || {
                // The digit that one cell is, the next is not.
                let (pair, mut nodes) = (Vec::from_iter(digits), Vec::new());
                for (index, &cell) in path.iter().enumerate() {
                    nodes
                        .extend([index, index + 1].map(|turn| (pair[turn % 2], CellSet::of(cell))));
                }
                Evidence {
                    digits,
                    ..self.chain_evidence(&nodes)
                }
            })
        })
    }

    /// Visits each path that is long enough and goes on from this one through the `rest`.
    fn walk(
        &self,
        path: &mut Path,
        rest: CellSet<W>,
        tries: &mut u32,
        visit: &mut dyn FnMut(&Path),
    ) {
        if path.len() >= SHORTEST_PATH {
            visit(path);
        }
        for cell in rest & self.peers(path[path.len() - 1]) {
            if *tries > 0 && self.stop.allows((20 * W * path.len()) as Nanos) {
                *tries -= 1;
                path.push(cell);
                self.walk(path, rest - CellSet::of(cell), tries, visit);
                path.pop();
            }
        }
    }

    fn remote_victims(&self, path: &[usize], digits: DigitSet) -> CellSet<W> {
        let mut seeing = [CellSet::EMPTY; 2];
        for (index, &cell) in path.iter().enumerate() {
            seeing[index % 2] |= self.peers(cell);
        }
        let holders = digits
            .iter()
            .fold(CellSet::EMPTY, |all, digit| all | self.places(digit));
        (seeing[0] & seeing[1] & holders) - path.iter().copied().collect()
    }

    /// The `bivalue` cells that hold what this one does, itself included.
    fn twins(&self, cell: usize, bivalue: CellSet<W>) -> CellSet<W> {
        let digits = self.candidates[cell].iter();
        digits.fold(bivalue, |twins, digit| twins & self.places(digit))
    }
}
