//! A *group* is the numbers under one node of a tree. Equal groups are kept once, whichever selection has them.
//!
//! A group gets a table of its values when it is first asked for one, if that is quick to build. So no table takes
//! long, and memory is bounded. Whether it gets one depends on its numbers and the rules alone.

use super::needs::Operation;
use super::selections::Numbers;
use super::value::{SMALL_NANOS, Value, effort_of};
use crate::arithmetic::effort::{STEP, unary_effort};
use crate::arithmetic::expr::Unary;
use crate::arithmetic::{Op, Rational, Rules};
use crate::bits::ones;
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sort::SharedSort;
use alloc::{collections::BTreeMap, vec::Vec};

/// The most time that the operations for one table may take.
const TABLE_NANOS: Nanos = 2_000_000;
/// The most groups and values that are kept from one selection to the next.
const KEPT_GROUPS: usize = 4096;
const KEPT_VALUES: usize = 2 << 20;

/// Whether to go on.
pub(super) type Flow = Result<(), Interrupted>;

/// What sees each value of a group.
type Visit<'a> = &'a mut dyn FnMut(&mut Groups, &Entry) -> Flow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GroupId(usize);

/// A value, and the effort of a way to make it. In a table that is the least.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub value: Value,
    pub effort: u32,
}

/// A group cut in two. The value of the smaller part is the *known* operand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub smaller: GroupId,
    pub larger: GroupId,
    sides: Sides,
}

/// Where the smaller part may stand.
#[derive(Clone, Copy, Debug)]
enum Sides {
    Left,
    Right,
    Either,
}

#[derive(Clone, Debug)]
enum Table {
    Untried,
    TooLarge,
    Sorted(Vec<Entry>),
}

#[derive(Clone, Debug)]
struct Group {
    numbers: Numbers,
    /// No value of it has a longer weight.
    bits: u64,
    /// The most even first. Empty until they are needed.
    splits: Vec<Split>,
    table: Table,
}

#[derive(Clone, Debug)]
pub(in crate::arithmetic) struct Groups {
    pub(super) rules: Rules,
    stand_ins: Vec<Value>,
    /// By [`Sides`].
    operations: [Vec<Operation>; 3],
    ids: BTreeMap<Numbers, GroupId>,
    groups: Vec<Group>,
    tabled_values: usize,
}

impl Groups {
    pub(in crate::arithmetic) fn new(rules: Rules, stand_ins: &[Rational]) -> Groups {
        let ops = || Op::ALL.into_iter().filter(|&op| rules.have(op));
        let on = |known_is_left| ops().map(move |op| Operation { op, known_is_left });
        let either = on(false).chain(on(true).filter(|operation| !operation.op.commutes()));
        Groups {
            rules,
            stand_ins: stand_ins.iter().cloned().map(Value::of_rational).collect(),
            operations: [on(true).collect(), on(false).collect(), either.collect()],
            ids: BTreeMap::new(),
            groups: Vec::new(),
            tabled_values: 0,
        }
    }

    /// Starts afresh if much is kept. Every [`GroupId`] is then void.
    pub(super) fn trim(&mut self) {
        if self.groups.len() > KEPT_GROUPS || self.tabled_values > KEPT_VALUES {
            (self.ids, self.groups, self.tabled_values) = Default::default();
        }
    }

    pub(super) fn id(&mut self, numbers: &Numbers) -> GroupId {
        if let Some(&id) = self.ids.get(numbers) {
            return id;
        }
        let bits = match self.rules.are_bounded() {
            true => 63,
            false => numbers
                .iter()
                .map(|&number| self.worth(number).bits())
                .sum(),
        };
        let id = GroupId(self.groups.len());
        self.ids.insert(numbers.clone(), id);
        self.groups.push(Group {
            numbers: numbers.clone(),
            bits,
            splits: Vec::new(),
            table: Table::Untried,
        });
        id
    }

    fn worth(&self, number: i64) -> Value {
        let stand_in = usize::try_from(!number)
            .ok()
            .and_then(|index| self.stand_ins.get(index));
        stand_in.cloned().unwrap_or_else(|| Value::of(number))
    }

    /// The number of a group of one, and its value, if the rules admit that.
    pub(super) fn lone_number(&self, id: GroupId) -> Option<(i64, Value)> {
        match self.groups[id.0].numbers[..] {
            [number] => Some((number, self.worth(number).admitted(self.rules)?)),
            _ => None,
        }
    }

    /// No tree of the group takes less.
    pub(super) fn least_effort(&self, id: GroupId) -> u32 {
        STEP * (self.groups[id.0].numbers.len() as u32 - 1)
    }

    pub(super) fn may_reach(&self, id: GroupId, value: &Value) -> bool {
        value.bits() <= self.groups[id.0].bits
    }

    /// The time of one operation on its values.
    pub(super) fn nanos(&self, id: GroupId) -> Nanos {
        match self.groups[id.0].bits {
            ..64 => SMALL_NANOS,
            bits => 10 * bits,
        }
    }

    pub(super) fn operations(&self, split: Split) -> &[Operation] {
        &self.operations[split.sides as usize]
    }

    pub(super) fn splits(&mut self, id: GroupId) -> &[Split] {
        if self.groups[id.0].splits.is_empty() {
            self.groups[id.0].splits = self.find_splits(&self.groups[id.0].numbers.clone());
        }
        &self.groups[id.0].splits
    }

    fn find_splits(&mut self, numbers: &Numbers) -> Vec<Split> {
        let (all, is_ordered) = ((1_u16 << numbers.len()) - 1, self.rules.fixed_order);
        let (mut splits, mut rights) = (Vec::<Split>::new(), Vec::from_iter(1..all));
        rights.retain(|&right| !is_ordered || ((all ^ right) + 1).is_power_of_two());
        rights.sort_shared_by_key(|&right| {
            (right.count_ones().max((all ^ right).count_ones()), !right)
        });
        for right in rights {
            let left_is_smaller = (all ^ right).count_ones() < right.count_ones();
            let [left, right] = [all ^ right, right]
                .map(|places| self.id(&ones(places).map(|place| numbers[place]).collect()));
            let (smaller, larger) = if left_is_smaller {
                (left, right)
            } else {
                (right, left)
            };
            let sides = match is_ordered {
                true if left_is_smaller => Sides::Left,
                true => Sides::Right,
                false
                    if splits
                        .iter()
                        .any(|split| [left, right].contains(&split.larger)) =>
                {
                    continue;
                }
                false if left == right => Sides::Right,
                false => Sides::Either,
            };
            splits.push(Split {
                smaller,
                larger,
                sides,
            });
        }
        splits
    }

    /// The group's table, if it is small enough for one. A call that is stopped has still built one.
    #[inline]
    pub(super) fn table(
        &mut self,
        id: GroupId,
        stop: &Stop<'_>,
    ) -> Result<Option<&[Entry]>, Interrupted> {
        if let Table::Untried = self.groups[id.0].table {
            self.build(id, stop)?;
        }
        Ok(match &self.groups[id.0].table {
            Table::Sorted(entries) => Some(entries),
            _ => None,
        })
    }

    #[cold]
    fn build(&mut self, id: GroupId, stop: &Stop<'_>) -> Flow {
        let mut nanos = 0;
        for split in self.splits(id).to_vec() {
            let mut work = self.nanos(id) * self.operations(split).len().max(1) as Nanos;
            for part in [split.smaller, split.larger] {
                let length = self.table(part, stop)?.map(<[_]>::len);
                work = length.map_or(Nanos::MAX, |length| work.saturating_mul(length as Nanos));
            }
            nanos = work.saturating_add(nanos);
            if nanos > TABLE_NANOS {
                self.groups[id.0].table = Table::TooLarge;
                return Ok(());
            }
        }
        let mut entries = Vec::new();
        self.work_out(id, &Stop::never(), &mut |_, entry| {
            entries.push(entry.clone());
            Ok(())
        })?;
        entries.sort_unstable();
        entries.dedup_by(|later, first| later.value == first.value);
        entries.shrink_to_fit();
        self.tabled_values += entries.len();
        self.groups[id.0].table = Table::Sorted(entries);
        stop.spend(nanos)
    }

    /// Visits every value of a group, perhaps more than once, and builds no table for the group itself.
    pub(super) fn work_out(&mut self, id: GroupId, stop: &Stop<'_>, visit: Visit<'_>) -> Flow {
        if let Some((_, value)) = self.lone_number(id) {
            return self.with_unaries(&Entry { value, effort: 0 }, None, visit);
        }
        let nanos = self.nanos(id);
        for split in self.splits(id).to_vec() {
            let operations = self.operations(split).to_vec();
            self.list(split.smaller, stop, &mut |groups, known| {
                groups.list(split.larger, stop, &mut |groups, other| {
                    for &operation in &operations {
                        let (op, (left, right)) =
                            (operation.op, operation.left_and_right(known, other));
                        if let Some(value) = left.value.apply(op, &right.value, groups.rules) {
                            let step = effort_of(op, &left.value, &right.value, &value);
                            let effort = left.effort + right.effort + step;
                            groups.with_unaries(&Entry { value, effort }, None, visit)?;
                        }
                    }
                    stop.spend(nanos * (1 + operations.len() as Nanos))
                })
            })?;
        }
        Ok(())
    }

    fn list(&mut self, id: GroupId, stop: &Stop<'_>, visit: Visit<'_>) -> Flow {
        let Some(length) = self.table(id, stop)?.map(<[_]>::len) else {
            return self.work_out(id, stop, visit);
        };
        (0..length).try_for_each(|at| {
            let entry = self.entry(id, at);
            visit(self, &entry)
        })
    }

    /// An entry of a group that has a table.
    pub(super) fn entry(&self, id: GroupId, at: usize) -> Entry {
        match &self.groups[id.0].table {
            Table::Sorted(entries) => entries[at].clone(),
            _ => unreachable!("its length was read from the table"),
        }
    }

    /// Visits a value, and all that unary operators make of it. `last` is the one that made it.
    fn with_unaries(&mut self, entry: &Entry, last: Option<Unary>, visit: Visit<'_>) -> Flow {
        visit(self, entry)?;
        for op in Unary::ALL {
            if !op.undoes(last)
                && let Some(value) = entry.value.changed_by(op, self.rules)
            {
                let effort = entry.effort + unary_effort(op, value.profile());
                self.with_unaries(&Entry { value, effort }, Some(op), visit)?;
            }
        }
        Ok(())
    }
}
