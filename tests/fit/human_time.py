"""Fits the weights of src/arithmetic/human_time.rs, which describes the model.

Needs numpy and scipy. Run: PUZZLERY_DATA=FOLDER python3 tests/fit/human_time.py
"""

import os
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import log1p
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy as np
from scipy.optimize import least_squares
from scipy.stats import spearmanr

NAMES = """SIZE FRACTION LARGE_ODD PRODUCT CANCELLATION TWO_PAIRS FACTOR_FINISH FACTOR_IN_HAND
EXPONENT BASE DISTINCT_CARD ACE""".split()
COSTS = NAMES.index("EXPONENT")
RIDGE = 0.05


@cache
def derivations(values):
    """Every list of steps (large, op, small, result) that takes the sorted values to 24."""
    if len(values) == 1:
        return [()] if values == (24,) else []
    found = []
    for b, a in sorted(set(combinations(values, 2))):
        rest = list(values)
        rest.remove(a), rest.remove(b)
        results = [("+", a + b), ("-", a - b), ("*", a * b)]
        results += [("/", Fraction(p, q)) for p, q in sorted({(a, b), (b, a)}) if q]
        for op, r in results:
            found += [((a, op, b, r), *d) for d in derivations(tuple(sorted([*rest, r])))]
    return found


def features(hand, steps):
    first, second, (large, last_op, small, _) = steps
    on_the_way = first[3], second[3]
    factor_finish = last_op == "*" and small in (2, 3, 4)
    return [
        sum(log1p(r) for r in on_the_way),
        sum(r.denominator > 1 for r in on_the_way),
        sum(r > 13 and r % 2 == 1 for r in on_the_way),
        sum(op == "*" and b not in (0, 1) for _, op, b, _ in steps),
        sum(op in "-/" and a == b for a, op, b, _ in steps),
        tuple(sorted([first[0], first[2], second[0], second[2]])) == hand,
        factor_finish,
        factor_finish and (large in hand or small in hand),
    ]


table = Path(os.environ["PUZZLERY_DATA"], "arithmetic/human-times.tsv").read_text()
rows = [line.split("\t") for line in table.splitlines()[1:]]
hands = [tuple(sorted(map(int, hand.split()))) for hand, _ in rows]
observed = np.log([float(seconds) for _, seconds in rows])
by_derivation = np.array([features(h, d) for h in hands for d in derivations(h)], float)
by_hand = np.array([[1, len(set(h)), h.count(1)] for h in hands])
starts = np.cumsum([0] + [len(derivations(h)) for h in hands[:-1]])


def predict(weights):
    """The logarithm of each hand's time in seconds."""
    ease = np.add.reduceat(np.exp(-by_derivation @ weights[:COSTS]), starts)
    return by_hand @ weights[COSTS + 1 :] - weights[COSTS] * np.log(ease)


def fit(chosen):
    def errors(weights):
        return np.r_[(predict(weights) - observed)[chosen], RIDGE**0.5 * weights[:COSTS]]

    return least_squares(errors, [0] * COSTS + [0.2, 2, 0, 0], method="lm").x


weights = fit(slice(None)).round(3)
for name, weight in zip(NAMES, weights):
    print(f"const {name}: f64 = {weight};")
print(f"in sample: {spearmanr(predict(weights), observed)[0]:.3f}")
print(f"median error: a factor of {np.exp(np.median(abs(predict(weights) - observed))):.2f}")
folds = np.random.default_rng(1).permutation(len(hands)) % 10
held_out = np.choose(folds, [predict(fit(folds != fold)) for fold in range(10)])
print(f"10-fold cross-validation: {spearmanr(held_out, observed)[0]:.3f}")
