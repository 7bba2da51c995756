//! Intersections: a digit whose places in one house all lie in a second leaves the rest of that one.
//!
//! If box 1 has its 7 in r3c2 or r3c3, then row 3 has its 7 there too, and r3c8 is not 7. From a
//! region this is *pointing*, and from any other house *claiming*. A *direct* step removes nothing:
//! it places the digit where that leaves it one place in a third house, of the first one's kind.

use crate::bits::has_several;
use crate::sudoku::board::{Digit, HouseId, HouseKind, Places};
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use smallvec::SmallVec;

#[derive(Clone, Copy)]
struct Intersection {
    digit: Digit,
    source: HouseId,
    crossing: HouseId,
    /// In the crossing house.
    victims: Places,
}

impl CellScan<'_> {
    #[inline(never)]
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
        for source in sources.filter(|&source| is_direct || self.fresh.may_touch(source)) {
            self.for_each_intersection(source, |found| {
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
        found: Intersection,
        single: Option<(HouseId, usize)>,
    ) -> Option<Step> {
        let (digit, source) = (found.digit, found.source);
        let step = match single {
            Some((_, cell)) => Step::placing(technique, self.candidate(cell, digit)),
            None => Step::removing(
                technique,
                self.candidates_at(found.crossing, found.victims, digit.into()),
            ),
        };
        self.explained(step, || Evidence {
            houses: match single {
                Some((house, _)) => self.houses(&[source, house]),
                None => self.houses(&[source]),
            },
            cover: self.houses(&[found.crossing]),
            digits: digit.into(),
            candidates: self.candidates_at(source, Places::MAX, digit.into()),
            ..Evidence::default()
        })
    }

    fn for_each_intersection(&self, source: HouseId, mut visit: impl FnMut(Intersection)) {
        let crossings = self.place_table.crossings(source);
        for digit in self.missing[source] & self.fresh.digits {
            let places = self.places_of(source, digit);
            for shared in crossings.iter().filter(|shared| places & !shared.own == 0) {
                let crossing = usize::from(shared.other.house);
                let victims = self.places_of(crossing, digit) & !shared.other.place;
                if has_several(places) && victims != 0 {
                    visit(Intersection {
                        digit,
                        source,
                        crossing,
                        victims,
                    });
                }
            }
        }
    }

    /// Each house of the source's kind in which the victims' loss leaves the digit one place, and that place.
    fn singles_after(&self, found: Intersection) -> impl Iterator<Item = (HouseId, usize)> {
        let houses = self
            .geometry
            .houses_of_kind(self.geometry.kind(found.source));
        let mut losses = SmallVec::<[(HouseId, Places); 8]>::new();
        for victim in self.members_at(found.crossing, found.victims) {
            for own in self.place_table.memberships(victim) {
                let house = usize::from(own.house);
                match losses.binary_search_by_key(&house, |loss| loss.0) {
                    Ok(at) => losses[at].1 |= own.place,
                    Err(at) if houses.contains(&house) => losses.insert(at, (house, own.place)),
                    Err(_) => {}
                }
            }
        }
        losses.into_iter().filter_map(move |(house, lost)| {
            Some((
                house,
                self.single_at(house, self.places_of(house, found.digit) & !lost)?,
            ))
        })
    }
}
