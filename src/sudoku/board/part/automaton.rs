//! Finite automata that read the digits along a line.
//!
//! Every automaton has one normal form: each state lies on a way from a start to an accepting state,
//! the starts come first, and the other accepting states next.

use crate::bits::ones;

use crate::sort::SharedSort;
use crate::sudoku::board::DigitSet;
use alloc::collections::BTreeMap;
use alloc::{format, string::String, sync::Arc, vec, vec::Vec};
use core::{fmt, ops::Range};

/// A finite automaton that reads digits. Put it [`along`](Automaton::along) any number of lines. It is
/// cheap to clone.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Automaton(Arc<Table>, Arc<str>);

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Table {
    size: u8,
    starts: usize,
    is_accepting: Vec<bool>,
    /// Those of each state in turn, as some symbols and their target, and where each state's begin.
    moves: Vec<(DigitSet, u16)>,
    firsts: Vec<u32>,
}

/// An automaton as lists, in any order.
#[derive(Default)]
pub(crate) struct Graph {
    pub starts: Vec<u16>,
    pub accepting: Vec<u16>,
    /// A state, a symbol and the next state. A symbol is a digit less 1, or the size for a break in the line.
    pub moves: Vec<(u16, u8, u16)>,
}

impl Automaton {
    /// The most states that one can have.
    pub const MAX_STATES: usize = 1 << 14;
    pub(crate) const MOST_MOVES: usize = 1 << 19;

    /// The states that can be reached from one, with each digit in turn. The error is a flaw.
    pub(crate) fn explored<S: Clone + Ord>(
        name: &str,
        size: u8,
        start: S,
        next: impl Fn(&S, u8) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Automaton, String> {
        let mut graph = Graph {
            starts: vec![0],
            ..Graph::default()
        };
        let (mut numbers, mut states) = (BTreeMap::new(), vec![start.clone()]);
        numbers.insert(start, 0);
        for from in 0..Automaton::MAX_STATES as u16 {
            let Some(state) = states.get(usize::from(from)).cloned() else {
                break;
            };
            graph.accepting.extend(accepts(&state).then_some(from));
            for (symbol, target) in
                (0..size).filter_map(|symbol| Some((symbol, next(&state, symbol + 1)?)))
            {
                let to = *numbers.entry(target).or_insert_with_key(|new| {
                    states.push(new.clone());
                    states.len() as u16 - 1
                });
                graph.moves.push((from, symbol, to));
            }
            within_limits(states.len(), graph.moves.len())?;
        }
        Automaton::of(name, size, graph)
    }

    /// The size is that of some grid. The error is a flaw.
    pub(crate) fn of(name: &str, size: u8, mut graph: Graph) -> Result<Automaton, String> {
        let ends = graph.moves.iter().flat_map(|&(from, _, to)| [from, to]);
        let all = ends.chain(graph.starts.iter().chain(&graph.accepting).copied());
        let count = all.max().map_or(0, |last| usize::from(last) + 1);
        within_limits(count, graph.moves.len())?;
        graph.moves.retain(|own| own.1 <= size);

        let steps = || graph.moves.iter().map(|&(from, _, to)| (from, to));
        let is_reached = spread(count, &graph.starts, steps().collect());
        let leads_on = spread(
            count,
            &graph.accepting,
            steps().map(|(from, to)| (to, from)).collect(),
        );
        let [is_start, is_accepting] =
            [&graph.starts, &graph.accepting].map(|own| spread(count, own, Vec::new()));
        let mut order =
            Vec::from_iter((0..count).filter(|&state| is_reached[state] && leads_on[state]));
        order.sort_shared_by_key(|&state| {
            (!is_start[state], !is_start[state] && !is_accepting[state])
        });
        let mut numbers = vec![None; count];
        (0_u16..)
            .zip(&order)
            .for_each(|(number, &state)| numbers[state] = Some(number));

        let renumbered = |&(from, symbol, to): &(u16, u8, u16)| {
            Some((
                numbers[usize::from(from)]?,
                numbers[usize::from(to)]?,
                symbol,
            ))
        };
        let mut kept = Vec::from_iter(graph.moves.iter().filter_map(renumbered));
        kept.sort_shared();
        let (mut moves, mut firsts) = (Vec::new(), Vec::new());
        for alike in kept.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            firsts.resize(usize::from(alike[0].0) + 1, moves.len() as u32);
            let symbols = alike.iter().fold(0, |all, own| all | 1 << own.2);
            moves.push((DigitSet::from_bits(symbols), alike[0].1));
        }
        firsts.resize(order.len() + 1, moves.len() as u32);
        Ok(Automaton(
            Arc::new(Table {
                size,
                starts: order.iter().filter(|&&state| is_start[state]).count(),
                is_accepting: order.iter().map(|&state| is_accepting[state]).collect(),
                moves,
                firsts,
            }),
            name.into(),
        ))
    }

    /// In its normal form, with the moves in order.
    pub(crate) fn graph(&self) -> Graph {
        let states = 0..self.states() as u16;
        let moves = states.clone().flat_map(|from| {
            let each = move |&(symbols, to): &(DigitSet, u16)| {
                ones(symbols.bits()).map(move |symbol| (from, symbol as u8, to))
            };
            self.moves_of(from.into()).iter().flat_map(each)
        });
        Graph {
            starts: (0..self.0.starts as u16).collect(),
            moves: moves.collect(),
            accepting: states
                .filter(|&state| self.0.is_accepting[usize::from(state)])
                .collect(),
        }
    }

    /// What its maker called it.
    pub fn name(&self) -> &str {
        &self.1
    }

    pub(crate) fn named(&self, name: &str) -> Automaton {
        Automaton(self.0.clone(), name.into())
    }

    /// The number of digits of the grids that it is for.
    pub fn size(&self) -> u8 {
        self.0.size
    }

    pub(crate) fn states(&self) -> usize {
        self.0.is_accepting.len()
    }

    /// The most moves that narrowing a line of some length looks at.
    pub(crate) fn work(&self, length: usize) -> usize {
        2 * (self.0.moves.len() + 8) * length
    }

    pub(super) fn starts(&self) -> Range<usize> {
        0..self.0.starts
    }

    pub(super) fn is_accepting(&self, state: usize) -> bool {
        self.0.is_accepting[state]
    }

    #[inline]
    pub(super) fn moves_of(&self, state: usize) -> &[(DigitSet, u16)] {
        &self.0.moves[self.0.firsts[state] as usize..self.0.firsts[state + 1] as usize]
    }
}

fn within_limits(states: usize, moves: usize) -> Result<(), String> {
    match (Automaton::MAX_STATES, Automaton::MOST_MOVES) {
        (most, _) if states > most => Err(format!("it has more than {most} states")),
        (_, most) if moves > most => Err(format!("it has more than {most} moves")),
        _ => Ok(()),
    }
}

/// Whether each state can be reached from some of these, by some steps.
fn spread(count: usize, from: &[u16], mut steps: Vec<(u16, u16)>) -> Vec<bool> {
    steps.sort_shared();
    let (mut is_reached, mut pending) = (vec![false; count], from.to_vec());
    while let Some(state) = pending.pop() {
        if !core::mem::replace(&mut is_reached[usize::from(state)], true) {
            let own = steps[steps.partition_point(|step| step.0 < state)..].iter();
            pending.extend(own.take_while(|step| step.0 == state).map(|step| step.1));
        }
    }
    is_reached
}

impl fmt::Debug for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Automaton({:?}, {} states)", self.name(), self.states())
    }
}
