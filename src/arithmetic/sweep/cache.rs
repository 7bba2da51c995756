//! The tables of sub-multisets, in a trie over their sorted numbers.
//!
//! Equal multisets share a node, within a hand and across hands.

use crate::arithmetic::hand::{Hand, Subset};
use crate::interrupt::{Interrupted, Nanos, Stop};
use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};

/// A table whose memory counts against the cache's size.
pub(super) trait HeapSize {
    fn heap_bytes(&self) -> usize;
}

#[derive(Clone)]
pub(super) struct Cache<T> {
    /// The first is the root: the empty multiset.
    nodes: Vec<Node<T>>,
    /// The node of each subset of the latest hand, or the root if it is too large for a table.
    ids: Vec<usize>,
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
            ids: Vec::new(),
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

    /// A table for each subset of up to `largest` numbers of the hand.
    /// A missing table comes from `build`, which may read those of smaller subsets. If that is
    /// stopped, it may give any part of the table, which is evicted unread.
    pub(super) fn tables_of(
        &mut self,
        hand: Hand,
        largest: usize,
        stop: &Stop<'_>,
        build: &dyn Fn(&HandTables<'_, T>, Subset) -> T,
    ) -> Result<HandTables<'_, T>, Interrupted> {
        self.ids.clear();
        self.ids.resize(hand.all().index() + 1, 0);
        for set in hand.subsets().take_while(|set| set.len() <= largest) {
            let parent = self.ids[set.index() ^ 1 << set.last()];
            let id = self.child(parent, hand.number(set.last()));
            self.ids[set.index()] = id;
            if self.nodes[id].table.is_none() {
                let table = build(&HandTables { hand, cache: self }, set);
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
        Ok(HandTables { hand, cache: self })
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

/// A hand's view of the cache.
pub(super) struct HandTables<'a, T> {
    pub(super) hand: Hand,
    cache: &'a Cache<T>,
}

impl<T> HandTables<'_, T> {
    pub(super) fn table(&self, set: Subset) -> Option<&T> {
        self.cache.nodes[self.cache.ids[set.index()]].table.as_ref()
    }

    /// The table of a subset that is known to be small enough.
    pub(super) fn tabled(&self, set: Subset) -> &T {
        self.table(set).expect("small subsets have tables")
    }
}
