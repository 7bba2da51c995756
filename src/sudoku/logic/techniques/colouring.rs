//! Simple colouring: where a digit has two places in a house, one is true and the other false. Such
//! pairs join up into a *cluster* of two colours, of which exactly one is true throughout.
//!
//! A cell that sees both colours cannot have the digit: a *trap*. If two cells of one colour see each
//! other, that colour is the false one: a *wrap*.

use crate::interrupt::Nanos;
use crate::sudoku::board::{CellSet, Digit, HouseId};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, HouseCells, Step, Technique};
use alloc::{vec, vec::Vec};

#[derive(Clone)]
struct Cluster<const W: usize> {
    digit: Digit,
    colours: [CellSet<W>; 2],
    /// The houses that colour it, each from a cell that was coloured before.
    houses: Vec<HouseId>,
}

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn simple_colouring(&self) -> Option<Step> {
        self.fresh.digits.iter().find_map(|digit| {
            let mut coloured = CellSet::EMPTY;
            self.places(digit).into_iter().find_map(|start| {
                self.stop.spend(30 * W as Nanos).ok()?;
                let cluster = (!coloured.contains(start)).then(|| self.cluster(start, digit))?;
                coloured |= cluster.colours[0] | cluster.colours[1];
                // With one house, it would be an intersection.
                (cluster.houses.len() > 1)
                    .then(|| self.wrap(&cluster).or_else(|| self.trap(&cluster)))?
            })
        })
    }

    fn cluster(&self, start: usize, digit: Digit) -> Cluster<W> {
        let (mut colours, mut houses) = ([CellSet::of(start), CellSet::EMPTY], Vec::new());
        let mut pending = vec![(start, 0)];
        while let Some((cell, colour)) = pending.pop() {
            for house in self.geometry.houses_of(cell) {
                let other = (self.places_in(house, digit) - CellSet::of(cell)).single();
                if let Some(other) =
                    other.filter(|&other| !(colours[0] | colours[1]).contains(other))
                {
                    colours[1 - colour].insert(other);
                    houses.push(house);
                    pending.push((other, 1 - colour));
                }
            }
        }
        Cluster {
            digit,
            colours,
            houses,
        }
    }

    fn wrap(&self, cluster: &Cluster<W>) -> Option<Step> {
        let mut colours = cluster.colours.into_iter();
        colours.find_map(|colour| {
            let clash = colour
                .into_iter()
                .find_map(|cell| Some([cell, (colour & self.peers(cell)).into_iter().next()?]))?;
            self.colouring(cluster, colour, Some(clash))
        })
    }

    fn trap(&self, cluster: &Cluster<W>) -> Option<Step> {
        let [first, second] = cluster.colours.map(|colour| {
            let cells = colour.into_iter();
            cells.fold(CellSet::EMPTY, |seeing, cell| seeing | self.peers(cell))
        });
        let outside = self.open - cluster.colours[0] - cluster.colours[1];
        self.colouring(cluster, first & second & outside, None)
    }

    fn colouring(
        &self,
        cluster: &Cluster<W>,
        victims: CellSet<W>,
        clash: Option<[usize; 2]>,
    ) -> Option<Step> {
        let (digits, [first, second]) = (cluster.digit.into(), cluster.colours);
        let step = Step::removing(
            Technique::SimpleColouring,
            self.candidates_of(victims, digits),
        );
        self.explained(step, || Evidence {
            cover: self.houses(&cluster.houses),
            digits,
            colours: vec![self.cells(first), self.cells(second)],
            sets: Vec::from_iter(cluster.houses.iter().map(|&house| {
                HouseCells {
                    house: self.geometry.houses()[house],
                    cells: [first, second]
                        .map(|colour| self.cells(colour & self.house(house)))
                        .concat(),
                    digits: self.digits_in(self.places_in(house, cluster.digit)),
                }
            })),
            groups: Vec::from_iter(clash.map(|cells| self.listed(&cells))),
            candidates: self.candidates_of(first | second, digits),
            ..Evidence::default()
        })
    }
}
