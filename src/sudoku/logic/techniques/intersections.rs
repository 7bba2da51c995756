//! Intersections: a digit whose places in one house all lie in a second leaves the rest of that one.
//!
//! If box 1 has its 7 in r3c2 or r3c3, then row 3 has its 7 there too, and r3c8 is not 7. From a
//! region this is *pointing*, and from any other house *claiming*. A *direct* step removes nothing:
//! it places the digit where that leaves it one place in a third house, of the first one's kind.

use crate::sudoku::board::{CellSet, Digit, HouseId, HouseKind};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Step, Technique};

#[derive(Clone, Copy)]
struct Intersection<const W: usize> {
    digit: Digit,
    source: HouseId,
    crossing: HouseId,
    victims: CellSet<W>,
}

impl<const W: usize> Scan<'_, W> {
    pub fn intersection(&self, technique: Technique) -> Option<Step> {
        let regions = self.geometry.houses_of_kind(HouseKind::Region);
        let others = regions.end..self.geometry.houses().len();
        let (sources, is_direct) = match technique {
            Technique::DirectPointing => (regions, true),
            Technique::DirectClaiming => (others, true),
            Technique::Pointing => (regions, false),
            _ => (others, false),
        };
        let mut best = self.best();
        // Only a house that has lost places can have a new intersection, but a direct step rests on a third one too.
        for source in
            sources.filter(|&source| is_direct || self.house(source).meets(self.fresh.cells))
        {
            self.for_each_intersection(source, &mut |found| {
                let key = (
                    [source, found.crossing].map(|house| self.geometry.kind(house)),
                    found.digit,
                );
                match is_direct {
                    true => self
                        .singles_after(found)
                        .for_each(|single| best.offer(key, || Some((found, Some(single))))),
                    false => best.offer(key, || Some((found, None))),
                }
            });
        }
        best.find_map(|&(found, single)| self.intersection_step(technique, found, single))
    }

    fn intersection_step(
        &self,
        technique: Technique,
        found: Intersection<W>,
        single: Option<(HouseId, usize)>,
    ) -> Option<Step> {
        let (digit, source) = (found.digit, found.source);
        let step = match single {
            Some((_, cell)) => Step::placing(technique, self.candidate(cell, digit)),
            None => Step::removing(technique, self.candidates_of(found.victims, digit.into())),
        };
        self.explained(step, || Evidence {
            houses: match single {
                Some((house, _)) => self.houses(&[source, house]),
                None => self.houses(&[source]),
            },
            cover: self.houses(&[found.crossing]),
            digits: digit.into(),
            candidates: self.candidates_of(self.house(source), digit.into()),
            ..Evidence::default()
        })
    }

    fn for_each_intersection(&self, source: HouseId, visit: &mut dyn FnMut(Intersection<W>)) {
        for digit in self.missing[source] & self.fresh.digits {
            let places = self.places_in(source, digit);
            let Some(first) = places.into_iter().next() else {
                continue;
            };
            let has_several = places.has_several();
            for crossing in self.geometry.houses_of(first) {
                let others = self.places_in(crossing, digit);
                // One test, since it mostly fails, while its parts are hard to predict.
                if has_several & places.is_within(others) & !others.is_within(places) {
                    visit(Intersection {
                        digit,
                        source,
                        crossing,
                        victims: others - places,
                    });
                }
            }
        }
    }

    /// Each house of the source's kind in which the victims' loss leaves the digit one place, and that place.
    fn singles_after(&self, found: Intersection<W>) -> impl Iterator<Item = (HouseId, usize)> {
        let houses = self
            .geometry
            .houses_of_kind(self.geometry.kind(found.source));
        houses.filter_map(move |house| {
            let places = self.places_in(house, found.digit);
            let cell = (places - found.victims).single()?;
            places.meets(found.victims).then_some((house, cell))
        })
    }
}
