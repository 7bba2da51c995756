//! What a step adds to a scene, from its evidence alone.

use super::Picture;
use super::scene::{Connection, Origin, Role, Scene};
use crate::sort::SharedSort;
use crate::sudoku::board::{Candidate, Cell, Digit, House, Rules};
use crate::sudoku::logic::{Family, Reason, Reveal, Step};
use alloc::{vec, vec::Vec};

impl Scene {
    pub fn with_step_of(mut self, picture: &Picture) -> Scene {
        let (Some(step), rules) = (&picture.step, picture.givens.rules()) else {
            return self;
        };
        match picture.reveal {
            Reveal::Technique => {}
            Reveal::Area => {
                let area = step.area();
                self.houses = cells_of(&area.houses, rules);
                self.houses.push(area.clue.to_vec());
            }
            Reveal::All => {
                self.add_areas(step, rules);
                self.add_blockers(step, rules);
                self.add_chains(step);
                self.add_strong_links(step);
                self.add_path(step);
                self.add_colours(step, rules);
                self.add_restricted(step);
                self.cast_all(&step.evidence().candidates, Role::Pattern);
                self.cast_all(step.eliminations(), Role::Eliminated);
                self.add_placement(step);
            }
        }
        self.set_names
            .retain(|cell, _| cell.index(self.size).is_some());
        for areas in [&mut self.houses, &mut self.cover, &mut self.groups] {
            areas.retain_mut(|cells| {
                cells.retain(|cell| cell.index(self.size).is_some());
                !cells.is_empty()
            });
        }
        self
    }

    fn claim(&mut self, candidate: Candidate, is_true: bool) {
        self.cast(candidate, if is_true { Role::True } else { Role::False });
    }

    fn add_areas(&mut self, step: &Step, rules: &Rules) {
        let evidence = step.evidence();
        self.houses = cells_of(&evidence.houses, rules);
        self.houses
            .extend(evidence.cage.iter().map(|cage| cage.cells().to_vec()));
        // Lines already show the joints of strong links, a colouring's houses and the pairs of a cycle.
        if !has_strong_links(step) && evidence.colours.is_empty() {
            self.cover = cells_of(&evidence.cover, rules);
        }
        self.cover
            .extend(evidence.cages.iter().map(|cage| cage.cells().to_vec()));
        if evidence.chains.is_empty() {
            self.groups = evidence.groups.clone();
        }
        self.add_group(evidence.fins.clone());
        for (set, name) in evidence.sets.iter().zip('A'..) {
            self.add_group(set.cells.clone());
            // Only the sets that restricted digits join have names in the sentence.
            if !evidence.restricted.is_empty() {
                for &cell in &set.cells {
                    self.set_names.entry(cell).or_default().push(name);
                }
            }
        }
    }

    fn add_group(&mut self, mut cells: Vec<Cell>) {
        cells.sort_shared();
        if !self.groups.contains(&cells) {
            self.groups.push(cells);
        }
    }

    fn add_blockers(&mut self, step: &Step, rules: &Rules) {
        let evidence = step.evidence();
        let house = cells_of(&evidence.houses, rules).concat();
        for &blocker in &evidence.blockers {
            if !self.shows_digit(blocker) {
                continue;
            }
            self.blockers.push(blocker);
            for line in [House::Row(blocker.row()), House::Column(blocker.column())] {
                let blocked = rules
                    .cells_of(line)
                    .filter(|cell| house.contains(cell) && !self.shows_digit(*cell));
                let last = blocked.max_by_key(|&cell| distance(cell, blocker));
                self.rays.extend(last.map(|last| [blocker, last]));
            }
        }
    }

    fn add_chains(&mut self, step: &Step) {
        for chain in &step.evidence().chains {
            self.claim(chain.assumption.candidate, chain.assumption.is_true);
            let start = chain.assumption.candidate;
            if self.admits(start)
                && let Err(place) = self.assumptions.binary_search(&start)
            {
                self.assumptions.insert(place, start);
            }
            for link in &chain.links {
                self.claim(link.conclusion.candidate, link.conclusion.is_true);
                match &link.reason {
                    Reason::Pattern { candidates, .. } => self.cast_all(candidates, Role::Pattern),
                    Reason::Sum {
                        added, subtracted, ..
                    } => self.add_group([&added[..], subtracted].concat()),
                    Reason::Law { cells, .. } => self.add_group(cells.clone()),
                    _ => {}
                }
                for &premise in &link.premises {
                    self.claim(premise.candidate, premise.is_true);
                    self.connect(Connection {
                        from: premise.candidate,
                        to: link.conclusion.candidate,
                        is_strong: link.conclusion.is_true,
                        is_arrow: true,
                    });
                }
            }
        }
    }

    /// Joins each group to the next by their nearest cells, strongly and weakly in turn.
    fn add_strong_links(&mut self, step: &Step) {
        let evidence = step.evidence();
        let Some(digit) = evidence.digits.single().filter(|_| has_strong_links(step)) else {
            return;
        };
        let groups = &evidence.groups;
        let pairs = groups.iter().zip(groups.iter().cycle().skip(1));
        let count = evidence.houses.len() + evidence.cover.len();
        for (index, (from, to)) in pairs.take(count).enumerate() {
            self.join([(digit, from), (digit, to)], index % 2 == 0);
        }
    }

    /// The nodes are shown as false and true in turn, as the sentence supposes them to be.
    fn add_path(&mut self, step: &Step) {
        let path = &step.evidence().path;
        for (index, node) in path.iter().enumerate() {
            for &cell in &node.cells {
                let digit = node.digit;
                self.claim(Candidate { cell, digit }, index % 2 == 1);
            }
            if node.cells.len() > 1 {
                self.add_group(node.cells.clone());
            }
            if let Some(next) = path.get(index + 1) {
                self.join(
                    [node, next].map(|end| (end.digit, &end.cells[..])),
                    index % 2 == 0,
                );
            }
        }
    }

    /// One colour is shown as true, and the other as false.
    fn add_colours(&mut self, step: &Step, rules: &Rules) {
        let evidence = step.evidence();
        let (Some(digit), [first, second]) = (evidence.digits.single(), &evidence.colours[..])
        else {
            return;
        };
        for (cells, is_true) in [(first, true), (second, false)] {
            for &cell in cells {
                self.claim(Candidate { cell, digit }, is_true);
            }
        }
        for house in cells_of(&evidence.cover, rules) {
            let [from, to] = [first, second].map(|cells| {
                Vec::from_iter(cells.iter().copied().filter(|cell| house.contains(cell)))
            });
            self.join([(digit, &from), (digit, &to)], true);
        }
    }

    /// A weak link for each restricted digit, from the last set to the one that it is shared with.
    fn add_restricted(&mut self, step: &Step) {
        let evidence = step.evidence();
        let Some((last, others)) = evidence.sets.split_last() else {
            return;
        };
        for (&digit, other) in evidence.restricted.iter().zip(others.iter().cycle()) {
            let holds_it = |&cell: &Cell| evidence.candidates.contains(&Candidate { cell, digit });
            let [from, to] =
                [last, other].map(|set| Vec::from_iter(set.cells.iter().copied().filter(holds_it)));
            self.join([(digit, &from), (digit, &to)], false);
        }
    }

    /// Draws a link between the nearest cells of two groups.
    fn join(&mut self, [(first, from), (second, to)]: [(Digit, &[Cell]); 2], is_strong: bool) {
        let nearest = |&a: &Cell| Some([a, *to.iter().min_by_key(|&&b| distance(a, b))?]);
        if let Some([a, b]) = from
            .iter()
            .filter_map(nearest)
            .min_by_key(|&[a, b]| distance(a, b))
        {
            let [from, to] =
                [(a, first), (b, second)].map(|(cell, digit)| Candidate { cell, digit });
            self.cast_all(&[from, to], Role::Pattern);
            self.connect(Connection {
                from,
                to,
                is_strong,
                is_arrow: false,
            });
        }
    }

    /// The digit is written large, unless that would hide some of the evidence.
    fn add_placement(&mut self, step: &Step) {
        let Some(placed) = step.placement().filter(|&placed| self.admits(placed)) else {
            return;
        };
        self.placed.push(vec![placed.cell]);
        let roles = self.roles_mut(placed.cell);
        if roles.iter().any(|&role| role > Some(Role::Mark)) {
            self.cast(placed, Role::Placed);
        } else {
            roles.fill(None);
            self.digits[placed.cell.place(self.size)] = Some((placed.digit, Origin::Step));
        }
    }
}

fn has_strong_links(step: &Step) -> bool {
    matches!(step.technique().family(), Family::StrongLinks(_))
}

fn cells_of(houses: &[House], rules: &Rules) -> Vec<Vec<Cell>> {
    houses
        .iter()
        .map(|&house| rules.cells_of(house).collect())
        .collect()
}

fn distance(a: Cell, b: Cell) -> u16 {
    u16::from(a.row().abs_diff(b.row())) + u16::from(a.column().abs_diff(b.column()))
}
