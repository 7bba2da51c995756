//! The integers that fractions are made of: machine words where a bound allows, else big ones.
//!
//! Arithmetic is by reference, so that big integers are not copied.

use crate::interrupt::Nanos;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::ToPrimitive;

pub(super) trait Int: Integer + ToPrimitive + Clone + Default {
    /// The time of one operation on fractions of these.
    const NANOS: Nanos;
    /// A bound on the heap memory of one in a table.
    const HEAP_BYTES: usize;
    const SIGNED: bool;
    const IS_WORD: bool = Self::HEAP_BYTES == 0;

    /// The number or, if the type has no sign, its magnitude.
    fn of(number: i64) -> Self;
    fn plus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// The magnitude of the difference.
    fn distance(&self, other: &Self) -> Self;

    /// Only for signed types.
    #[inline]
    fn negated(self) -> Self {
        Self::zero() - self
    }

    #[inline]
    fn is_below_zero(&self) -> bool {
        Self::SIGNED && *self < Self::zero()
    }
}

macro_rules! impl_int {
    ($($Type:ty: $signed:literal, $of:expr, $nanos:literal, $heap_bytes:literal, $inline:meta;)*) => {$(
        impl Int for $Type {
            const NANOS: Nanos = $nanos;
            const HEAP_BYTES: usize = $heap_bytes;
            const SIGNED: bool = $signed;

            #[$inline]
            fn of(number: i64) -> Self {
                $of(number).into()
            }

            #[$inline]
            fn plus(&self, other: &Self) -> Self {
                self + other
            }

            #[$inline]
            fn times(&self, other: &Self) -> Self {
                self * other
            }

            #[$inline]
            fn distance(&self, other: &Self) -> Self {
                if self < other { other - self } else { self - other }
            }
        }
    )*};
}

impl_int! {
    // Type: signed, from an `i64`, nanoseconds, heap bytes, whether operations are inlined.
    u64: false, i64::unsigned_abs, 5, 0, inline;
    u128: false, i64::unsigned_abs, 10, 0, inline;
    BigUint: false, i64::unsigned_abs, 120, 64, inline(never);
    i128: true, i64::from, 10, 0, inline;
    BigInt: true, i64::from, 120, 64, inline(never);
}

/// The number whose product with `odd` is 1, modulo `2^64`.
#[inline]
pub(super) fn inverse_of_odd(odd: u64) -> u64 {
    // The first guess has five right bits, and each of Newton's steps doubles them. In this form a
    // step's two multiplications do not wait for each other.
    let mut inverse = odd.wrapping_mul(3) ^ 2;
    let mut error = 1_u64.wrapping_sub(odd.wrapping_mul(inverse));
    for _ in 0..4 {
        inverse = inverse.wrapping_mul(error.wrapping_add(1));
        error = error.wrapping_mul(error);
    }
    inverse
}
