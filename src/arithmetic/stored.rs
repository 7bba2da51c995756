//! The serde forms of expressions and problems. Reading validates as parsing and `new` do.

use super::{Expr, Problem, Rules};
use crate::stored::{open_map, stored_as};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

// As text, a deep tree costs no recursion in the format, and meets the parser's limit.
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
    unary_minus
});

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
