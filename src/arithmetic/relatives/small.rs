//! Fractions of machine words, in lowest terms. Both integers are of a size below 2^63, so a sum of two of their
//! products fits an `i128`.

use core::cmp::Ordering;
use num_integer::Integer;

/// Those that are no greater than 10^18.
pub(super) const FACTORIALS: [i64; 20] = {
    let (mut all, mut number) = ([1; 20], 1);
    while number < all.len() {
        all[number] = all[number - 1] * number as i64;
        number += 1;
    }
    all
};

/// The denominator is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Small {
    pub numer: i64,
    pub denom: i64,
}

/// Not that of the number line: small integers come first, as they most often lead to a solution.
impl Ord for Small {
    #[inline]
    fn cmp(&self, other: &Small) -> Ordering {
        let key = |own: &Small| {
            (own.denom as u128) << 64
                | u128::from(own.numer.unsigned_abs() << 1 | u64::from(own.numer < 0))
        };
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Small {
    #[inline]
    fn partial_cmp(&self, other: &Small) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Each operation gives `None` if its result has no value, or does not fit.
impl Small {
    /// For a fraction that is in lowest terms, with a positive denominator.
    #[inline]
    pub fn new(numer: i128, denom: i128) -> Option<Small> {
        let fit = |integer| {
            i64::try_from(integer)
                .ok()
                .filter(|&integer| integer != i64::MIN)
        };
        Some(Small {
            numer: fit(numer)?,
            denom: fit(denom)?,
        })
    }

    /// The greater of its two integers.
    #[inline]
    pub fn size(self) -> u64 {
        self.numer.abs().max(self.denom) as u64
    }

    #[inline]
    pub fn negated(self) -> Small {
        Small {
            numer: -self.numer,
            ..self
        }
    }

    #[inline]
    pub fn inverse(self) -> Option<Small> {
        let (numer, denom) = (self.denom * self.numer.signum(), self.numer.abs());
        (denom != 0).then_some(Small { numer, denom })
    }

    #[inline]
    pub fn plus(self, other: Small) -> Option<Small> {
        let (common, own, others) = cancel(self.denom, other.denom);
        let numer = product(self.numer, others) + product(other.numer, own);
        if common == 1 {
            return Small::new(numer, product(own, others));
        }
        // Only what the denominators share can divide the sum.
        let (shared, _, rest) = cancel((numer % i128::from(common)) as i64, common);
        Small::new(numer / i128::from(shared), product(own * rest, others))
    }

    #[inline]
    pub fn times(self, other: Small) -> Option<Small> {
        let ((_, a, d), (_, c, b)) = (
            cancel(self.numer, other.denom),
            cancel(other.numer, self.denom),
        );
        Small::new(product(a, c), product(b, d))
    }

    #[inline]
    pub fn power(self, exponent: Small) -> Option<Small> {
        if exponent.denom != 1 || self.numer == 0 && exponent.numer == 0 {
            return None;
        }
        let base = if exponent.numer < 0 {
            self.inverse()?
        } else {
            self
        };
        // From the 64th power only 0, 1 and -1 fit, and for them only parity counts.
        let times = exponent.numer.abs().min(64 + (exponent.numer & 1)) as u32;
        Small::new(
            base.numer.checked_pow(times)?.into(),
            base.denom.checked_pow(times)?.into(),
        )
    }

    #[inline]
    pub fn factorial(self) -> Option<Small> {
        let number = usize::try_from(self.numer)
            .ok()
            .filter(|_| self.denom == 1)?;
        Some(Small {
            numer: *FACTORIALS.get(number)?,
            ..self
        })
    }

    #[inline]
    pub fn square_root(self) -> Option<Small> {
        // A bit for each remainder that a square can leave modulo 64.
        const REMAINDERS: u64 = 0x0202_0212_0203_0213;
        let may_be_square = |integer: i64| REMAINDERS >> (integer & 63) & 1 == 1;
        let root = |square: i64| square.checked_isqrt().filter(|root| root * root == square);
        (may_be_square(self.numer) & may_be_square(self.denom)).then_some(())?;
        Some(Small {
            numer: root(self.numer)?,
            denom: root(self.denom)?,
        })
    }
}

#[inline]
fn product(one: i64, other: i64) -> i128 {
    i128::from(one) * i128::from(other)
}

/// The greatest common divisor of an integer and a positive one, and each divided by it.
#[inline]
fn cancel(integer: i64, positive: i64) -> (i64, i64, i64) {
    let (less, greater) = (integer.abs().min(positive), integer.abs().max(positive));
    // Powers differ greatly in size, and one division spares the many steps between them.
    let common = match less {
        0 => greater,
        1 => 1,
        _ => (less as u64).gcd(&(greater as u64 % less as u64)) as i64,
    };
    match common {
        1 => (1, integer, positive),
        _ => (common, integer / common, positive / common),
    }
}
