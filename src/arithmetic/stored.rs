//! The serde forms of expressions, problems and dealers. Reading validates as parsing, `new` and
//! the setters do.

use super::dealer::{Source, Wanted};
use super::operators::Operators;
use super::{Dealer, Expr, Op, Problem, Rules};
use crate::Edition;
use crate::stored::{Invalid, open_map, stored_as};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

// An expression is stored as text, so that the format need not recurse into a deep tree, and the
// parser's limit on depth applies to what is read.
impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_string();
        if text.len() > Expr::MAX_DEPTH {
            // What could not be read back is not written.
            text.parse::<Expr>().map_err(ser::Error::custom)?;
        }
        serializer.serialize_str(&text)
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Expr, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

open_map!(Rules {
    any_subset,
    positive_integers,
    unary_minus,
    operators,
    whole_numbers,
    face_cards,
    powers,
    factorials,
    square_roots,
    concatenation,
    fixed_order
});

stored_as!(
    Operators,
    Vec<Op>,
    |operators| operators.as_slice().into(),
    |operators| match operators.contains(&Op::Pow) {
        true => Err("`Pow` is no choice of `operators`: set `powers`".into()),
        false => Ok(Operators::of(&operators)),
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Problem", deny_unknown_fields)]
struct ProblemForm {
    numbers: Vec<i64>,
    target: i64,
    rules: Rules,
}

stored_as!(
    Problem,
    ProblemForm,
    |problem| ProblemForm {
        numbers: problem.numbers().into(),
        target: problem.target(),
        rules: problem.rules()
    },
    |form| Ok(Problem::new(&form.numbers, form.target)?.with_rules(form.rules)),
);

/// A setting that is left out is that of `Dealer::new(0)`.
struct DealerForm {
    /// Always written. A form that lacks it is of the first edition.
    edition: Option<Edition>,
    /// With neither this nor `pool`, numbers come from the deck of cards.
    numbers: Option<RangeInclusive<i64>>,
    pool: Option<Vec<i64>>,
    dealer: Dealer,
    wanted: Wanted,
}

impl DealerForm {
    fn of(dealer: &Dealer) -> DealerForm {
        let (numbers, pool) = match &dealer.source {
            deck if *deck == Dealer::new(0).source => (None, None),
            Source::Range(values) => (Some(storable(values)), None),
            Source::Pool(pool) => (None, Some(pool.to_vec())),
        };
        let mut wanted = dealer.wanted.clone();
        wanted.effort = wanted.effort.as_ref().map(storable);
        wanted.seconds = wanted.seconds.as_ref().map(storable);
        DealerForm {
            edition: Some(dealer.edition),
            numbers,
            pool,
            dealer: dealer.clone().with_targets(storable(&dealer.targets)),
            wanted,
        }
    }

    /// Like the setters, it takes settings that cannot be met, and leaves those to `deal`.
    fn into_dealer(self) -> Result<Dealer, Invalid> {
        let (count, edition) = (self.dealer.count, self.edition.unwrap_or(Edition::First));
        let mut dealer = self.dealer.with_edition(edition);
        dealer.wanted = self.wanted;
        match (self.numbers, self.pool) {
            (None, None) => Ok(dealer),
            (Some(values), None) => Ok(dealer.with_numbers(count, values)),
            (None, Some(pool)) => Ok(dealer.with_pool(count, &pool)),
            _ => Err("a dealer draws from either `numbers` or `pool`, not both".into()),
        }
    }
}

impl Default for DealerForm {
    fn default() -> DealerForm {
        let mut form = DealerForm::of(&Dealer::new(0));
        form.edition = None;
        form
    }
}

/// A range that was iterated to its end is empty, but its ends alone would read back as one value.
fn storable<T: Clone + PartialOrd + From<u8>>(range: &RangeInclusive<T>) -> RangeInclusive<T> {
    if range.is_empty() && range.start() == range.end() {
        return RangeInclusive::new(1.into(), 0.into());
    }
    range.clone()
}

open_map!(DealerForm {
    edition, seed in dealer, count in dealer, numbers, pool, targets in dealer, rules in dealer,
    split in wanted, effort in wanted, large_tiles in wanted, unsolvable in wanted, seconds in wanted
});

stored_as!(Dealer, DealerForm, DealerForm::of, DealerForm::into_dealer);
