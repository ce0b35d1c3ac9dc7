import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.trees import brute_force
from trees import round_threshold


@pytest.mark.parametrize(
    ("below", "above", "expected"),
    [
        (4.9, 11, 8),
        (196, 244, 220),
        (0.1, 0.2, 0.15),
        (0, 3, 1),
        (-3, 0, -2),
        (9, 13, 10),
        (-10, 25, 0),
        (1e-9, 2e-9, 1.5e-9),
        (1e15, 1e15 + 2, 1e15 + 1),
        (1, math.nextafter(1, 2), 1),
    ],
)
def test_the_threshold_is_the_roundest_number_in_the_middle_half(below, above, expected):
    assert round_threshold(below, above) == expected


@pytest.mark.parametrize("unit", [1, 10, 1000])
def test_gaps_on_a_grid_round_exactly_even_on_the_border_of_the_middle_half(unit):
    for first, second in combinations(range(-12, 45), 2):
        below, above = first / unit, second / unit

        assert round_threshold(below, above) == brute_force.threshold(below, above), (below, above)


def test_zero_has_no_sign():
    assert [repr(round_threshold(-1.0, above)) for above in (0.5, 3.0)] == ["0.0"] * 2
    assert repr(round_threshold(-2e-20, 1e-20)) == "0.0"


def test_floats_round_as_exact_fractions_do():
    random = np.random.default_rng(0)
    for _ in range(4000):
        digits, exponent = random.choice([1, 2, 3, 8, 15]), random.integers(-20, 12)
        first = int(random.integers(-(10**digits), 10**digits))
        second = first + 1 + int(random.integers(10 ** random.integers(1, digits + 1)))
        below, above = float(f"{first}e{exponent}"), float(f"{second}e{exponent}")

        assert round_threshold(below, above) == brute_force.threshold(below, above), (below, above)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=2, max_size=2, unique=True)
)
def test_the_threshold_parts_any_two_floats(pair):
    below, above = sorted(pair)

    assert below <= round_threshold(below, above) < above
