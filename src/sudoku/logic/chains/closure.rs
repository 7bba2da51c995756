//! All that each candidate rules out by chains on the grid as it stands, as a set of bits. It takes
//! microseconds, and tells which starts are worth a search for the proof.
//!
//! An *end* is a candidate with a strong link: if it is false, a *partner* is true, whose rivals are
//! false, and some of those are ends. The sets are the transitive closure of that.

use super::graph::{Graph, Id, Marks};
use super::node::Node;
use crate::sudoku::board::CellSet;
use alloc::{vec, vec::Vec};

/// Enough for any hard 9x9. With more candidates, every start is searched.
const WORDS: usize = 6;

/// A bit for each [`Id`].
type Ids = CellSet<WORDS>;

pub(super) struct Closure {
    /// Those of each candidate on the whole graph.
    rivals: Vec<Ids>,
    live: Ids,
    ends: Ids,
    /// For each end, what is false if it is.
    if_false: Vec<Ids>,
    /// For each candidate, what is false if it is true. Worked out on request.
    if_true: Vec<Ids>,
    /// The candidates that rule themselves out.
    refuted: Ids,
}

impl Closure {
    /// `None` if the candidates are too many.
    pub fn new(graph: &Graph<'_>) -> Option<Closure> {
        let count = Some(graph.starts.len()).filter(|&count| count <= 64 * WORDS)?;
        let (size, marks) = (graph.geometry.size(), &graph.marks);
        let mut in_houses = vec![Ids::EMPTY; marks.houses.len() * size];
        let mut in_cells = vec![Ids::EMPTY; marks.cells.len()];
        let groups = |start: Node| {
            let memberships = graph.memberships[start.cell()].iter();
            memberships
                .map(move |membership| usize::from(membership.house) * size + start.digit().index())
        };
        for (id, &start) in graph.starts.iter().enumerate() {
            in_cells[start.cell()].insert(id);
            groups(start).for_each(|group| in_houses[group].insert(id));
        }
        let rivals = graph.starts.iter().enumerate().map(|(id, &start)| {
            let mut rivals =
                groups(start).fold(in_cells[start.cell()], |all, group| all | in_houses[group]);
            let mates = graph
                .mates(start.cell())
                .iter()
                .map(|&mate| Node::new(mate, start.digit(), true));
            mates
                .filter(|&mate| marks.has(mate))
                .for_each(|mate| rivals.insert(graph.id(mate).into()));
            rivals.remove(id);
            rivals
        });
        Some(Closure {
            rivals: rivals.collect(),
            live: Ids::EMPTY,
            ends: Ids::EMPTY,
            if_false: vec![Ids::EMPTY; count],
            if_true: vec![Ids::EMPTY; count],
            refuted: Ids::EMPTY,
        })
    }

    /// Works out the sets for some marks, given each strong link in both directions.
    pub fn close(
        &mut self,
        graph: &Graph<'_>,
        marks: &Marks,
        links: impl Iterator<Item = [Id; 2]>,
    ) {
        self.live = Ids::of_words(core::array::from_fn(|word| {
            let starts = graph.starts.iter().skip(64 * word).take(64);
            starts
                .rev()
                .fold(0, |bits, &start| bits << 1 | u64::from(marks.has(start)))
        }));
        core::mem::replace(&mut self.ends, Ids::EMPTY)
            .into_iter()
            .for_each(|end| self.if_false[end] = Ids::EMPTY);
        for [end, partner] in links.map(|ids| ids.map(usize::from)) {
            self.ends.insert(end);
            self.if_false[end] |= self.rivals[partner] & self.live;
        }
        self.refuted = Ids::EMPTY;
        for end in self.ends {
            let (mut all, mut unseen) = (self.if_false[end], self.ends - Ids::of(end));
            while let Some(next) = (all & unseen).into_iter().next() {
                all |= self.if_false[next];
                unseen.remove(next);
                // An earlier end's set is closed already.
                if next < end {
                    unseen -= self.if_false[next];
                }
            }
            self.if_false[end] = all;
            self.refuted |= all & self.rivals[end];
        }
    }

    fn ruled_out_by(&self, id: usize) -> Ids {
        let rivals = self.rivals[id] & self.live;
        (rivals & self.ends)
            .into_iter()
            .fold(rivals, |all, end| all | self.if_false[end])
    }

    pub fn refutes_any(&self) -> bool {
        !self.refuted.is_empty()
    }

    pub fn refutes(&self, id: Id) -> bool {
        self.refuted.contains(id.into())
    }

    /// Whether one end being false makes another so.
    pub fn falsifies(&self, end: Id, other: Id) -> bool {
        self.if_false[usize::from(end)].contains(other.into())
    }

    /// Whether a refuted candidate is false whichever way an end goes, as it is if they share a cycle.
    pub fn refutes_either_way(&self, end: Id) -> bool {
        let victims = self.if_false[usize::from(end)] & self.refuted;
        !victims.is_empty() && victims.meets(self.ruled_out_by(end.into()))
    }

    /// Must be called before [`Closure::agree`].
    pub fn follow_all(&mut self) {
        for id in self.live {
            self.if_true[id] = self.ruled_out_by(id);
        }
    }

    /// Whether some candidate is false whichever of these is true.
    pub fn agree(&self, cases: impl Iterator<Item = Id>) -> bool {
        let sets = cases.map(|id| self.if_true[usize::from(id)]);
        sets.reduce(|all, set| all & set)
            .is_some_and(|common| !common.is_empty())
    }
}
