//! A grid to items. A constraint is written under its own name where the format has one with just that
//! meaning, and otherwise as its parts: givens, pairs, sums and so on.

use super::clues::{FLAGS, ONLY_NINE, direction_from};
use super::codes;
use super::error::{Error, LONGEST};
use super::groups::Board;
use super::read::place_of;
use super::spelling::{joined, label, line, view};
use crate::sort::SharedSort;
use crate::sudoku::board::constraint::*;
use crate::sudoku::board::part::{Condition, Part, Side, each_once};
use crate::sudoku::board::{Cell, Digit, DigitSet, Grid, Layout, Rules};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::fmt::Display;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Writes a puzzle as one line of text. Whatever [`parse`](super::parse) gave reads back as an equal grid. Any
/// other reads back as one with the same solutions.
///
/// # Errors
///
/// For what the format cannot say: a grid above 16x16, grids that overlap, a relation of three cells or more, and a few rules
/// at other sizes than 9x9. Also past 1 MiB.
pub fn write(grid: &Grid) -> Result<String, Error> {
    let (rules, size) = (grid.rules(), grid.rules().size());
    if size > 16 {
        return Err(Error::Unsayable("a grid above 16x16".into()));
    } else if rules.canvas().overlaps() {
        return Err(Error::Unsayable("grids that overlap".into()));
    }
    let mut writer = Writer {
        rules,
        board: Board::of(rules),
        text: format!(".Shape~{size}x{size}"),
    };
    let usual = Some(Layout::usual_box(size)).filter(|shape| shape.0 > 1);
    if rules.box_size() != usual || rules.is_jigsaw() {
        writer.text += if usual.is_some() { ".NoBoxes" } else { "" };
        let labels = rules
            .regions()
            .iter()
            .filter_map(|&region| char::from_digit(region.into(), 16));
        writer.text += &Some(String::from_iter(labels))
            .filter(|all| !all.is_empty())
            .map_or(String::new(), |all| format!(".Jigsaw~{all}"));
    }
    writer.text += &writer
        .board
        .items()
        .ok_or_else(|| Error::Unsayable("a group of extra cells of this shape".into()))?;
    let givens = Vec::from_iter(
        rules
            .cells()
            .filter_map(|cell| Some(writer.board.given(cell, grid.get(cell)?.into()))),
    );
    if !givens.is_empty() {
        writer.text += &format!(".~{}", givens.join("~"));
    }
    let mut all = rules.all_constraints().to_vec();
    all.sort_shared_by(|a, b| automaton_of(a).cmp(&automaton_of(b)));
    writer.all_of(&all, true)?;
    Some(writer.text)
        .filter(|text| text.len() <= LONGEST)
        .ok_or(Error::TooLarge)
}

/// A link that opens the puzzle in Interactive Sudoku Solver.
///
/// # Errors
///
/// As for [`write()`].
pub fn write_link(grid: &Grid) -> Result<String, Error> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
        .remove(b'.')
        .remove(b'~')
        .remove(b'_')
        .remove(b'-');
    let text = write(grid)?;
    Ok(format!(
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q={}",
        utf8_percent_encode(&text, ESCAPED)
    ))
}

fn automaton_of(constraint: &Constraint) -> Option<&Automaton> {
    match constraint {
        Constraint::AutomatonLine(own) => Some(&own.automaton),
        _ => None,
    }
}

struct Writer<'a> {
    rules: &'a Rules,
    board: Board,
    text: String,
}

impl Writer<'_> {
    fn item(&mut self, item: &str) {
        self.text += ".";
        self.text += item;
    }

    fn block(
        &mut self,
        name: &str,
        inner: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.item(name);
        inner(self).map(|()| self.item("End"))
    }

    fn all_of(&mut self, constraints: &[Constraint], is_outermost: bool) -> Result<(), Error> {
        let mut taken = Vec::new();
        for alike in constraints
            .chunk_by(|a, b| automaton_of(a).is_some() && automaton_of(a) == automaton_of(b))
        {
            let constraint = &alike[0];
            let flag = self
                .flag(constraint)
                .map(String::from)
                .or_else(|| self.connected(constraint))
                .filter(|_| is_outermost);
            match (flag.as_deref(), place_of(constraint)) {
                (Some(""), _) => {}
                (Some(flag), _) => self.item(flag),
                // Beside the first, it would replace that.
                (_, Some(place)) if taken.contains(&place) => {
                    self.block("And", |writer| writer.one(constraint))?
                }
                (_, place) => {
                    taken.extend(place);
                    self.one(constraint)?;
                }
            }
            // The lines of one automaton share its code.
            for other in &alike[1..] {
                if let Constraint::AutomatonLine(own) = other {
                    self.text += &format!("~{}", self.board.segments(&own.segments));
                }
            }
        }
        Ok(())
    }

    /// The item of a rule for the whole grid. It is empty if another says it.
    fn flag(&self, constraint: &Constraint) -> Option<&'static str> {
        let (all, size) = (self.rules.all_constraints(), self.rules.size());
        let has_dots = all
            .iter()
            .any(|own| matches!(own, Constraint::WhiteDot(_) | Constraint::BlackDot(_)));
        let is_unusual = |own: &Constraint| {
            matches!(
                own,
                Constraint::WhiteDot(WhiteDot {
                    difference: 2..,
                    ..
                }) | Constraint::BlackDot(BlackDot { ratio: 3.., .. })
            )
        };
        let is_strict = all.contains(&NonConsecutive.into())
            && all.contains(&NegativeRatio.into())
            && !all.iter().any(is_unusual);
        match constraint {
            Constraint::Diagonal(Diagonal::Rising) => Some("Diagonal~1"),
            Constraint::Diagonal(Diagonal::Falling) => Some("Diagonal~-1"),
            Constraint::NonConsecutive(_) if is_strict => Some("StrictKropki"),
            Constraint::NonConsecutive(_) if !has_dots => Some("AntiConsecutive"),
            Constraint::NegativeRatio(_) if is_strict => Some(""),
            _ => FLAGS
                .iter()
                .find(|(name, rule)| rule == constraint && (size == 9 || !ONLY_NINE.contains(name)))
                .map(|own| own.0),
        }
    }

    /// The item of an area that is the whole grid, or a whole group.
    fn connected(&self, constraint: &Constraint) -> Option<String> {
        let Constraint::Connected(Connected {
            cells,
            digits,
            count,
        }) = constraint
        else {
            return None;
        };
        let (group, _) = self.board.blocks().find(|block| {
            cells
                .iter()
                .map(|&cell| self.rules.place(cell))
                .eq(block.1.clone())
        })?;
        let count = count.map_or(String::new(), |count| format!("~{count}"));
        Some(format!(
            "ConnectedValues~{group}~{}{count}",
            joined(digits.iter().map(Digit::get), "_")
        ))
    }

    /// As one item, so that it is one branch of an `Or`.
    fn one(&mut self, constraint: &Constraint) -> Result<(), Error> {
        if let Some(item) = self.named(constraint) {
            self.item(&item);
            return Ok(());
        }
        match constraint {
            Constraint::AnyOf(own) => self.block("Or", |writer| {
                own.constraints.iter().try_for_each(|own| writer.one(own))
            }),
            Constraint::AllOf(own) => {
                self.block("And", |writer| writer.all_of(&own.constraints, false))
            }
            _ => match self.restated(constraint) {
                Some(other) => self.one(&other),
                None => self.block("And", |writer| {
                    let parts = writer.rules.parts_in(constraint);
                    let items = parts
                        .iter()
                        .map(|part| writer.items_of(part))
                        .collect::<Option<Vec<_>>>();
                    let items = items.ok_or_else(|| Error::Unsayable(constraint.to_string()))?;
                    items.iter().flatten().for_each(|item| writer.item(item));
                    Ok(())
                }),
            },
        }
    }

    fn named(&self, constraint: &Constraint) -> Option<String> {
        use Constraint as Is;
        let size = self.rules.size();
        let plain = |name: &str, cells: &[Cell]| format!("{name}{}", self.board.names(cells));
        let valued = |name: &str, value: &dyn Display, cells: &[Cell]| {
            format!("{name}~{value}{}", self.board.names(cells))
        };
        Some(match constraint {
            Is::Candidates(own) => format!("~{}", self.board.given(own.cell, own.digits)),
            Is::ExtraRegion(own) => plain("AllDifferent", &own.cells),
            Is::Cage(own) => valued("Cage", &own.sum(), own.cells()),
            Is::BlankCage(own) => valued("Cage", &0, &own.cells),
            Is::Thermometer(own) => plain("Thermo", &own.line),
            Is::Renban(own) => plain("Renban", &each_once(own.line.to_vec())),
            Is::Palindrome(own) => plain("Palindrome", &own.line),
            Is::BetweenLine(own) if has_no_repeat(&own.line).is_ok() => plain("Between", &own.line),
            Is::ZipperLine(own) => plain("Zipper", &own.line),
            Is::EntropicLine(own) if size == 9 => plain("Entropic", &own.line),
            Is::ModularLine(own) => valued("Modular", &3, &own.line),
            Is::Whispers(own) => valued("Whisper", &own.gap, &own.line),
            Is::LockoutLine(own) => valued("Lockout", &own.gap, &own.line),
            Is::RegionSumLine(own) if own.line.first() != own.line.last() => {
                plain("RegionSumLine", &own.line)
            }
            Is::Arrow(own) if own.shafts.len() == 1 && own.bulb.is_sorted() => match own.bulb.len()
            {
                1 => plain("Arrow", &constraint.cells()),
                length => valued("PillArrow", &length, &constraint.cells()),
            },
            Is::WhiteDot(own) if own.difference == 1 => plain("WhiteDot", &own.cells),
            Is::BlackDot(own) if own.ratio == 2 => plain("BlackDot", &own.cells),
            Is::Xv(own) => plain(if own.sum == 10 { "X" } else { "V" }, &own.cells),
            Is::Inequality(own) => plain("GreaterThan", &[own.greater, own.less]),
            Is::Quadruple(own) => format!(
                "Quad~{}~{}",
                self.board.name(own.top_left),
                joined(own.digits.iter().map(|digit| digit.get()), "~")
            ),
            Is::Sandwich(own) => format!("Sandwich~{}~{}", own.sum, line(own.lane)),
            Is::XSum(own) => view("XSum", own.lane, own.sum),
            Is::Skyscraper(own) => view("Skyscraper", own.lane, own.count),
            Is::HiddenSkyscraper(own) => view("HiddenSkyscraper", own.lane, own.digit.get()),
            Is::NumberedRoom(own) => view("NumberedRoom", own.lane, own.digit.get()),
            Is::LittleKiller(own) if direction_from(own.start, size) == Some(own.direction) => {
                valued("LittleKiller", &own.sum, &[own.start])
            }
            Is::SignedSum(own) => self.board.sum(
                &Vec::from_iter(own.terms.iter().map(|term| (term.0.into(), term.1))),
                own.total,
            )?,
            Is::DoubleArrow(own) => plain("DoubleArrow", &own.line),
            Is::EqualSums(own) => format!("EqualSum{}", self.board.segments(&own.pieces)),
            Is::AutomatonLine(own) => self.board.nfa(&own.automaton, &own.segments)?,
            Is::SumLine(own) => {
                let (cells, is_loop) = own.opened();
                valued("SumLine", &own.sum, cells) + if is_loop { "~LOOP" } else { "" }
            }
            Is::Lunchbox(own) => valued("Lunchbox", &own.sum, &own.line),
            Is::RellikCage(own) => valued("RellikCage", &own.sum, &own.cells),
            Is::Relation(own) if own.cells().len() <= 2 => {
                let (cells, length) = (own.cells(), own.cells().len());
                self.pair(own.name(), [cells[0], cells[length - 1]], &|a, b| {
                    own.allows(&[a, b][..length])
                })
            }
            Is::Counts(own) => self.board.counts(own)?,
            Is::CountingCircles(own) => plain("CountingCircles", &own.cells),
            Is::CountDistinct(_) => plain("CountDistinct", &constraint.cells()),
            Is::SameDigits(own) => valued("SameValues", &own.groups.len(), &own.groups.concat()),
            Is::EqualityCage(own) => plain("EqualityCage", &own.cells),
            Is::Index(own) => plain(
                "ValueIndexing",
                &[&[own.value, own.index], &own.cells[..]].concat(),
            ),
            Is::Indexer(own) if own.along == Along::Row => valued("Indexing", &'C', &[own.cell]),
            Is::Indexer(own) if own.along == Along::Column => valued("Indexing", &'R', &[own.cell]),
            _ => return None,
        })
    }

    /// The same rule by kinds that can be written, for those whose parts cannot be.
    fn restated(&self, constraint: &Constraint) -> Option<Constraint> {
        let size = self.rules.size();
        let all_of = |constraints: Option<Vec<Constraint>>| {
            Some(
                AllOf {
                    constraints: constraints?,
                }
                .into(),
            )
        };
        let related = |cells: &[Cell], reach, allows: &dyn Fn(u8, u8) -> bool| {
            all_of(super::clues::related("", cells, reach, size, allows).ok())
        };
        match constraint {
            Constraint::Nabner(own) => {
                related(&each_once(own.line.to_vec()), usize::MAX, &|a, b| {
                    a.abs_diff(b) > 1
                })
            }
            Constraint::EntropicLine(own) => related(&own.line, 2, &|a, b| {
                3 * (a - 1) / size != 3 * (b - 1) / size
            }),
            Constraint::Counts(Counts { cells, counts }) => {
                let counter = |&Count {
                                   digits,
                                   least,
                                   most,
                               }: &Count| {
                    let is_counted =
                        |value| Digit::new(value).is_some_and(|digit| digits.contains(digit));
                    let next = |&count: &u16, value| {
                        Some(count + u16::from(is_counted(value)))
                            .filter(|&count| count <= most.min(cells.len() as u16))
                    };
                    Some(
                        Automaton::new("count", size, 0, next, |&count| count >= least)
                            .ok()?
                            .along(cells)
                            .into(),
                    )
                };
                all_of(counts.iter().map(counter).collect())
            }
            Constraint::CalcCage(
                own @ CalcCage {
                    operation,
                    target,
                    cells,
                },
            ) => match (operation, cells.len()) {
                (_, 1) => None,
                (_, 2) => related(cells, 1, &|a, b| operation.makes(*target, &[a, b])),
                (Operation::Any, _) => Some(
                    AnyOf {
                        constraints: own.either_way().map(Constraint::from).into(),
                    }
                    .into(),
                ),
                (Operation::Mul, _) => {
                    let next = |&rest: &u64, value: u8| {
                        rest.is_multiple_of(value.into())
                            .then(|| rest / u64::from(value))
                    };
                    Some(
                        Automaton::new("product", size, *target, next, |&rest| rest == 1)
                            .ok()?
                            .along(cells)
                            .into(),
                    )
                }
                _ => Some(
                    SignedSum {
                        terms: cells.iter().map(|&cell| (1, cell)).collect(),
                        total: (*target).min(1 << 16) as i32,
                    }
                    .into(),
                ),
            },
            _ => None,
        }
    }

    fn pair(&self, name: &str, cells: [Cell; 2], allows: &dyn Fn(u8, u8) -> bool) -> String {
        let size = usize::from(self.rules.size());
        let bits =
            (0..size * size).filter(|bit| allows((bit / size) as u8 + 1, (bit % size) as u8 + 1));
        format!(
            "Pair~{}{}{}",
            codes::of_bits(bits),
            label(name),
            self.board.names(&cells)
        )
    }

    fn items_of(&self, part: &Part) -> Option<Vec<String>> {
        match &part.condition {
            Condition::Allowed(digits) => Some(match *digits & self.rules.digits() {
                DigitSet::EMPTY => vec!["Or".into(), "End".into()],
                digits => vec![format!("~{}", self.board.given(part.cells[0], digits))],
            }),
            Condition::House(_) | Condition::Distinct => Some(vec![format!(
                "AllDifferent{}",
                self.board.names(&part.cells)
            )]),
            Condition::Pairs(pairs) => {
                let allows =
                    |a: u8, b: u8| pairs.table.0[0][usize::from(a - 1)].bits() >> (b - 1) & 1 != 0;
                let cells = pairs
                    .places
                    .iter()
                    .map(|places| places.map(|place| part.cells[usize::from(place)]));
                Some(cells.map(|cells| self.pair("", cells, &allows)).collect())
            }
            Condition::Sums(sides) => {
                let terms = |side: &Side, sign| {
                    Vec::from_iter(
                        side.cells
                            .iter()
                            .enumerate()
                            .map(|(place, &cell)| (sign * side.weight(place), cell)),
                    )
                };
                let equal = |side: &Side| {
                    self.board.sum(
                        &[terms(side, 1), terms(&sides[0], -1)].concat(),
                        sides[0].constant - side.constant,
                    )
                };
                sides[1..].iter().map(equal).collect()
            }
            Condition::Function(_) | Condition::AnyOf(_) => None,
        }
    }
}
