//! Strong links on one digit: houses whose places for it split into two *ends*, one of them true.
//!
//! Say row 1 has its 5 in r1c2 or r1c7, and row 4 in r4c7 or r4c3. Column 7 cannot have both r1c7
//! and r4c7, so r1c2 or r4c3 is 5, and r2c3, which sees both, is not: a skyscraper. A link is
//! *grouped* if an end has several cells. If the outer ends share a house too, the links close a
//! loop, which can be cut at any joint.

use crate::bits::{has_several, is_pair, ones, without_lowest};
use crate::interrupt::{Nanos, Stop};
use crate::sort::SharedSort;
use crate::sudoku::board::{CellSet, Digit, HouseBits, HouseId, HouseKind, Places};
use crate::sudoku::logic::cell_view::CellView;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Rating, Step, Technique};
use alloc::vec::Vec;
use core::cmp::Reverse;
use smallvec::SmallVec;

const MOST_LINKS: usize = 4;

#[derive(Clone, Copy)]
struct End<const W: usize> {
    cells: CellSet<W>,
    /// Those of the houses that hold all the cells, and perhaps of others.
    houses: HouseBits,
    /// The digit's places that see all the cells.
    seen_by: CellSet<W>,
}

/// A strong link, read in one direction.
#[derive(Clone, Copy)]
struct StrongLink<const W: usize> {
    house: HouseId,
    kind: HouseKind,
    is_grouped: bool,
    from: End<W>,
    to: End<W>,
    /// The houses in which a further link may start. In this one's own, the two would share a cell.
    onward: HouseBits,
}

impl<const W: usize> StrongLink<W> {
    fn cells(&self) -> CellSet<W> {
        self.from.cells | self.to.cells
    }

    /// Regions, then rows, then columns.
    fn order(&self) -> (u8, HouseId) {
        (kind_rank(self.kind), self.house)
    }
}

type Path<'a, const W: usize> = SmallVec<[&'a StrongLink<W>; MOST_LINKS]>;

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn strong_links(&self, length: usize) -> Option<Step> {
        let (mut best, mut links) = (self.best(), Vec::new());
        for digit in self.fresh.digits {
            // A pattern has two places or more in each link, and a victim besides.
            if self.places(digit).len() <= 2 * length {
                continue;
            }
            self.stop
                .spend((50 * W * self.geometry.size()) as Nanos)
                .ok()?;
            links.clear();
            for house in self.geometry.house_ids() {
                if self.missing[house].contains(digit) {
                    self.add_links(house, digit, &mut links);
                }
            }
            if links.len() < 2 * length {
                continue;
            }
            extend(&links, &mut Path::new(), length, self.stop, &mut |path| {
                let Some(victims) = self.link_victims(path) else {
                    return;
                };
                let (technique, rating) = classify(path);
                if self.allowed.contains(technique) && self.stop.allows(300) {
                    let key = (
                        rating,
                        Reverse(victims.len()),
                        shape(path),
                        digit,
                        houses(path),
                    );
                    best.offer(key, || {
                        Some((
                            digit,
                            victims,
                            Vec::from_iter(path.iter().map(|&&link| link)),
                        ))
                    });
                }
            });
        }
        best.find_map(|(digit, victims, links)| self.links_step(*digit, *victims, links))
    }

    fn links_step(
        &self,
        digit: Digit,
        victims: CellSet<W>,
        links: &[StrongLink<W>],
    ) -> Option<Step> {
        let path: Path<'_, W> = links.iter().collect();
        let (technique, rating) = classify(&path);
        let step = Step::removing(technique, self.candidates_of(victims, digit.into()));
        self.explained(step.rated(rating), || {
            let (mut evidence, mut cells) = (Evidence::default(), CellSet::EMPTY);
            for (link, (to, from)) in links.iter().zip(joints(&path)) {
                evidence.houses.push(self.geometry.houses()[link.house]);
                evidence
                    .cover
                    .extend(self.houses(self.joining(to, from).as_slice()));
                evidence.groups.push(self.cells(link.from.cells));
                evidence.groups.push(self.cells(link.to.cells));
                cells |= link.cells();
            }
            evidence.candidates = self.candidates_of(cells, digit.into());
            evidence.digits = digit.into();
            evidence
        })
    }

    /// Adds each link of a house, in both directions.
    fn add_links(&self, house: HouseId, digit: Digit, links: &mut Vec<StrongLink<W>>) {
        let kind = self.geometry.kind(house);
        let own_bit =
            HouseBits::from(self.geometry.has_own_bits()) << (house % HouseBits::BITS as usize);
        let end = |places| {
            let (mut houses, mut seen_by) = (HouseBits::MAX, self.places(digit));
            for cell in self.members_at(house, places) {
                houses &= self.geometry.house_bits()[cell];
                seen_by &= self.peers(cell);
            }
            End {
                cells: self.cells_at(house, places),
                houses,
                seen_by,
            }
        };
        for ends in self
            .splits(house, self.places_of(house, digit))
            .into_iter()
            .flatten()
        {
            let is_grouped = ends.into_iter().any(has_several);
            let (from, to) = (end(ends[0]), end(ends[1]));
            for (from, to) in [(from, to), (to, from)] {
                links.push(StrongLink {
                    house,
                    kind,
                    is_grouped,
                    from,
                    to,
                    onward: to.houses & !own_bit,
                });
            }
        }
    }

    /// The house in which two ends meet: a column, else a row, else any.
    fn joining(&self, a: &End<W>, b: &End<W>) -> Option<HouseId> {
        let (geometry, bits) = (&self.geometry, ones(a.houses & b.houses));
        let is_region = |&house: &HouseId| geometry.kind(house) == HouseKind::Region;
        match geometry.has_own_bits() {
            true => bits.min_by_key(is_region),
            false => geometry
                .houses_holding(a.cells | b.cells)
                .min_by_key(is_region),
        }
    }

    /// `None` if the links remove nothing, or are another reading of a pattern that is visited too.
    fn link_victims(&self, path: &Path<'_, W>) -> Option<CellSet<W>> {
        let (first, last) = (path.first()?, path.last()?);
        let mut victims = first.from.seen_by & last.to.seen_by;
        let mut inner = joints(path).take(path.len() - 1);
        if !self.geometry.has_own_bits() && inner.any(|(to, from)| self.joining(to, from).is_none())
        {
            return None;
        } else if first.from.houses & last.to.houses != 0
            && (self.geometry.has_own_bits() || self.joining(&last.to, &first.from).is_some())
        {
            if path.iter().any(|link| link.order() < first.order()) {
                return None;
            }
            joints(path).for_each(|(to, from)| victims |= to.seen_by & from.seen_by);
        } else if !victims.is_empty() {
            let joining = joints(path).filter_map(|(to, from)| self.joining(to, from));
            joining.for_each(|house| victims -= self.house(house));
        }
        path.iter().for_each(|link| victims -= link.cells());
        (!victims.is_empty()).then_some(victims)
    }
}

impl CellView {
    /// The ways in which the scale splits a house's places into two ends.
    fn splits(&self, house: HouseId, places: Places) -> [Option<[Places; 2]>; 2] {
        let (kind, lines) = (
            self.geometry.kind(house),
            [HouseKind::Row, HouseKind::Column],
        );
        let is_in_line = || {
            lines
                .iter()
                .any(|&line| self.with_first(house, places, line) == places)
        };
        // Those in the first one's house of this kind, and the rest if they lie in one such house too.
        let in_two = |kind| {
            let rest = places - self.with_first(house, places, kind);
            (rest != 0 && self.with_first(house, rest, kind) == rest)
                .then_some([places - rest, rest])
        };
        if !has_several(places) || kind == HouseKind::Region && is_in_line() {
            [None; 2]
        } else if is_pair(places) {
            let second = without_lowest(places);
            [Some([places - second, second]), None]
        } else if kind != HouseKind::Region {
            [in_two(HouseKind::Region), None]
        } else if let Some(arms) = self.cross(house, places) {
            [Some(arms), None]
        } else {
            lines.map(in_two)
        }
    }

    /// The two arms of places that lie on one row and one column, though not on one line.
    fn cross(&self, house: HouseId, places: Places) -> Option<[Places; 2]> {
        let arms = |own, other| {
            let first = self.with_first(house, places, own);
            let off = (places - first).trailing_zeros() as usize;
            let second = places & self.alongside(house, off, other);
            (first | second == places).then_some([first, second])
        };
        let [row, column] = arms(HouseKind::Row, HouseKind::Column).or_else(|| {
            arms(HouseKind::Column, HouseKind::Row).map(|[column, row]| [row, column])
        })?;
        // An arm of one cell is an end by itself, and can then join in any of its houses.
        Some(
            match (has_several(row & !column), has_several(column & !row)) {
                (false, _) => [row & !column, column],
                (true, false) => [row, column & !row],
                (true, true) => [row, column],
            },
        )
    }

    /// Those of some places that share the first one's house of a kind.
    fn with_first(&self, house: HouseId, places: Places, kind: HouseKind) -> Places {
        places & self.alongside(house, places.trailing_zeros() as usize, kind)
    }

    /// The places in a house that share one place's house of a kind.
    #[inline]
    fn alongside(&self, house: HouseId, place: usize, kind: HouseKind) -> Places {
        let other = self
            .geometry
            .house_of(self.geometry.members(house)[place].into(), kind);
        let crossings = self.place_table.crossings(house).iter();
        let shared = crossings
            .map(|crossing| crossing.own * u32::from(usize::from(crossing.other.house) == other));
        shared.fold(
            if other == house {
                Places::MAX
            } else {
                1 << place
            },
            |all, own| all | own,
        )
    }
}

/// Visits each sequence of links that share no cell, and whose facing ends share a bit of their houses.
fn extend<'a, const W: usize>(
    links: &'a [StrongLink<W>],
    path: &mut Path<'a, W>,
    length: usize,
    stop: &Stop<'_>,
    visit: &mut impl FnMut(&Path<'a, W>),
) {
    if !stop.allows((20 + W * links.len()) as Nanos) {
        return;
    }

    let joinable = path.last().map_or(HouseBits::MAX, |last| last.onward);
    let used = path
        .iter()
        .fold(CellSet::EMPTY, |all, link| all | link.cells());
    let (first, is_last) = (path.first().copied(), path.len() + 1 == length);
    // A sequence can be read from either end, so only one direction is kept. It removes something
    // only if its two outer ends share a house, or some cell sees both.
    let outer = first.filter(|_| is_last).map(|first| &first.from);
    let is_useful = move |link: &StrongLink<W>| {
        let ends_well = outer.is_none_or(|outer| {
            (outer.houses & link.to.houses != 0) | outer.seen_by.meets(link.to.seen_by)
        });
        !link.cells().meets(used) & ends_well
    };
    for chunk in links.chunks(32) {
        // Few links fit, and a branch for each would be hard to predict.
        let fits = |link: &StrongLink<W>| link.from.houses & joinable != 0;
        let fitting = (chunk.iter().rev()).fold(0, |mask, link| mask << 1 | u32::from(fits(link)));
        for link in ones(fitting).map(|index| &chunk[index]) {
            if !is_useful(link)
                || is_last && first.is_some_and(|first| first.order() > link.order())
            {
                continue;
            }
            path.push(link);
            match is_last {
                true => visit(path),
                false => extend(links, path, length, stop, visit),
            }
            path.pop();
        }
    }
}

/// The ends that face each other, and last the outer two.
fn joints<'a, const W: usize>(
    path: &Path<'a, W>,
) -> impl Iterator<Item = (&'a End<W>, &'a End<W>)> {
    (0..path.len()).map(|index| (&path[index].to, &path[(index + 1) % path.len()].from))
}

fn classify<const W: usize>(path: &Path<'_, W>) -> (Technique, Rating) {
    let has = |kind| path.iter().any(|link| link.kind == kind);
    let (rows, columns) = (has(HouseKind::Row), has(HouseKind::Column));
    let others = has(HouseKind::Region) || has(HouseKind::Other);
    let grouped = || path.iter().filter(|link| link.is_grouped);
    let is_rectangle = grouped().map(|link| link.kind).eq([HouseKind::Region]) && (rows || columns);
    let (of_two, extra) = match (others, rows && columns) {
        _ if is_rectangle => (Technique::EmptyRectangle, 3),
        _ if grouped().next().is_some() => (Technique::GroupedTurbotFish, 3),
        (false, false) => (Technique::Skyscraper, 0),
        (false, true) => (Technique::TwoStringKite, 1),
        (true, both_lines) => (Technique::TurbotFish, 1 + usize::from(both_lines)),
    };
    match path.len() {
        2 => (of_two, of_two.rating()),
        3 => (
            Technique::ThreeStrongLinks,
            Technique::ThreeStrongLinks.rating().plus(extra),
        ),
        _ => (
            Technique::FourStrongLinks,
            Technique::FourStrongLinks.rating().plus(extra),
        ),
    }
}

fn kind_rank(kind: HouseKind) -> u8 {
    match kind {
        HouseKind::Region => 0,
        HouseKind::Row => 1,
        HouseKind::Column => 2,
        HouseKind::Other => 3,
    }
}

/// The scale's tie-break. It prefers fewer grouped links. Next it prefers the lower sequence of
/// [`kind_rank`]s, read in the best of four ways: forwards or backwards, and with rows and columns
/// swapped or not. Last it compares the ranks themselves, highest first.
fn shape<const W: usize>(path: &Path<'_, W>) -> (usize, [u8; MOST_LINKS], [u8; MOST_LINKS]) {
    let (mut kinds, count) = ([0; MOST_LINKS], path.len());
    (0..count).for_each(|index| kinds[index] = kind_rank(path[index].kind));
    let is_closed = joints(path).all(|(to, from)| to.houses & from.houses != 0);
    let grouped = path.iter().filter(|link| link.is_grouped).count();
    let mut lowest = kinds;
    for mut reading in [kinds, kinds.map(|kind| [0, 2, 1, 3][usize::from(kind)])] {
        lowest = lowest.min(reading);
        reading[usize::from(is_closed)..count].reverse();
        lowest = lowest.min(reading);
    }
    kinds.sort_shared_by_key(|&kind| Reverse(kind));
    (grouped, lowest, kinds)
}

fn houses<const W: usize>(path: &Path<'_, W>) -> [(u8, HouseId); MOST_LINKS] {
    let mut houses = [(0, 0); MOST_LINKS];
    (0..path.len()).for_each(|index| houses[index] = path[index].order());
    houses.sort_shared();
    houses
}
