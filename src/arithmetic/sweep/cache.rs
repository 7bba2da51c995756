//! The tables of sub-multisets, in a trie over their sorted numbers.
//!
//! Equal multisets share a node, within a hand and across hands.

use crate::arithmetic::Problem;
use crate::interrupt::{Interrupted, Nanos, Stop};
use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

/// Some of a hand's numbers, one bit for each position.
pub(super) type Subset = usize;

/// A table whose memory counts against the cache's size.
pub(super) trait HeapSize {
    fn heap_bytes(&self) -> usize;
}

#[derive(Clone)]
pub(super) struct Cache<T> {
    /// The first is the root: the empty multiset.
    nodes: Vec<Node<T>>,
    table_bytes: usize,
    /// Nodes that are out of the trie, and have yet to be dropped.
    evicted: Vec<Node<T>>,
}

#[derive(Clone)]
struct Node<T> {
    table: Option<T>,
    /// The nodes with one more number, which is their greatest.
    children: BTreeMap<i64, usize>,
}

impl<T> Node<T> {
    /// With an allowance for the map of children.
    const BYTES: usize = size_of::<Self>() + 256;

    fn new() -> Self {
        Node {
            table: None,
            children: BTreeMap::new(),
        }
    }
}

impl<T: HeapSize> Cache<T> {
    pub(super) fn new() -> Self {
        Cache {
            nodes: vec![Node::new()],
            table_bytes: 0,
            evicted: Vec::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.table_bytes + self.nodes.capacity() * Node::<T>::BYTES
    }

    /// Starts afresh. The old tables are slow to drop, which is left to `drop_evicted`.
    pub(super) fn evict(&mut self) {
        debug_assert!(self.evicted.is_empty());
        self.evicted = core::mem::replace(self, Cache::new()).nodes;
    }

    pub(super) fn drop_evicted(&mut self, stop: &Stop<'_>) -> Result<(), Interrupted> {
        while let Some(node) = self.evicted.pop() {
            let bytes = node.table.map_or(0, |table| table.heap_bytes());
            stop.spend((Node::<T>::BYTES + bytes) as Nanos / 4)?;
        }
        self.evicted = Vec::new();
        Ok(())
    }

    /// Shows `work` the sorted `numbers`, with a table for each subset of up to `largest` of them.
    /// A missing table comes from `build`, which may read those of smaller subsets. If that is
    /// stopped, it may give any part of the table, which is evicted unread.
    pub(super) fn with_hand(
        &mut self,
        numbers: &[i64],
        largest: u32,
        stop: &Stop<'_>,
        mut build: impl FnMut(&HandTables<'_, T>, Subset) -> T,
        work: impl FnOnce(&HandTables<'_, T>) -> Result<(), Interrupted>,
    ) -> Result<(), Interrupted> {
        let repeats = (1..numbers.len())
            .filter(|&at| numbers[at] == numbers[at - 1])
            .fold(0, |repeats, at| repeats | 1 << at);
        let mut ids = [0; 1 << Problem::MAX_NUMBERS];
        for set in (1..1_usize << numbers.len()).filter(|set| set.count_ones() <= largest) {
            let greatest = set.ilog2() as usize;
            let id = self.child(ids[set ^ 1 << greatest], numbers[greatest]);
            ids[set] = id;
            if self.nodes[id].table.is_none() {
                // Subsets with equal numbers share a node. The canonical one comes first in this
                // loop, so `build` sees no other.
                let table = build(&self.hand(numbers, repeats, &ids), set);
                if stop.check().is_err() {
                    self.evicted.push(Node {
                        table: Some(table),
                        ..Node::new()
                    });
                    return Err(Interrupted);
                }
                self.table_bytes += table.heap_bytes();
                self.nodes[id].table = Some(table);
            }
        }
        work(&self.hand(numbers, repeats, &ids))
    }

    fn hand<'a>(
        &'a self,
        numbers: &'a [i64],
        repeats: Subset,
        ids: &'a [usize],
    ) -> HandTables<'a, T> {
        HandTables {
            numbers,
            repeats,
            ids,
            nodes: &self.nodes,
        }
    }

    fn child(&mut self, parent: usize, number: i64) -> usize {
        let next = self.nodes.len();
        let id = *self.nodes[parent].children.entry(number).or_insert(next);
        if id == next {
            self.nodes.push(Node::new());
        }
        id
    }
}

/// A hand's view of the cache. A *canonical* subset takes the first of any equal numbers.
pub(super) struct HandTables<'a, T> {
    numbers: &'a [i64],
    /// The numbers that equal the one before.
    repeats: Subset,
    /// Each subset's node, or the root if it is too large for a table.
    ids: &'a [usize],
    nodes: &'a [Node<T>],
}

impl<T> HandTables<'_, T> {
    pub(super) fn table(&self, set: Subset) -> Option<&T> {
        self.nodes[self.ids[set]].table.as_ref()
    }

    /// The table of a subset that is known to be small enough.
    pub(super) fn tabled(&self, set: Subset) -> &T {
        self.table(set).expect("small subsets have tables")
    }

    /// The number in `set`, if it holds just one.
    pub(super) fn single(&self, set: Subset) -> Option<i64> {
        set.is_power_of_two()
            .then(|| self.numbers[set.ilog2() as usize])
    }

    /// The distinct sub-multisets that a solution may use.
    pub(super) fn usable(&self, any_subset: bool) -> impl Iterator<Item = Subset> {
        let all = (1 << self.numbers.len()) - 1;
        (if any_subset { 1 } else { all }..=all).filter(move |&set| self.leads(set, all))
    }

    /// The distinct ways to part `set` in two, the smaller part first.
    pub(super) fn splits(&self, set: Subset) -> impl Iterator<Item = (Subset, Subset)> {
        core::iter::successors(Some(set), move |part| Some(part.checked_sub(1)? & set))
            .filter(move |&part| part != 0 && self.leads(part, set))
            .map(move |part| (part, set ^ part))
            .filter(|&(small, large)| {
                (small.count_ones(), self.ids[small]) <= (large.count_ones(), self.ids[large])
            })
    }

    /// Whether `part` skips no number of `set` in favour of an equal one right after it.
    fn leads(&self, part: Subset, set: Subset) -> bool {
        (part & self.repeats) >> 1 & set & !part == 0
    }
}
