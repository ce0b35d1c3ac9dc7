"""Round thresholds, such as a person would pick."""

from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from math import floor, log10

# Enough digits to add any two floats exactly.
_EXACT = Context(prec=700)
_HALF, _ONE = Decimal("0.5"), Decimal(1)
# Each power of ten as a fraction, since floats hold 10 exactly but not 0.1.
_STEPS = {power: (10.0 ** max(power, 0), 10.0 ** max(-power, 0)) for power in range(-13, 12)}


def round_threshold(below: float, above: float) -> float:
    """The roundest number in the middle half of the gap; of two, the more central, else the lower.

    The values count as they are written: 0.1 is a tenth, not the float nearest to it.
    """
    width = above - below
    # Floats decide, unless the gap is tiny or the case is so close that their rounding might.
    if 1e-12 < width < 1e12 and -1e6 < below / width < 1e6:
        # A step of this size always has a multiple in the middle half. Ten steps have one at most,
        # which is then also that of any larger power of ten.
        times, over = _STEPS[floor(log10(width * 0.5))]
        half_steps = 0.5 * over / times
        middle, reach = (below + above) * half_steps, width * half_steps * 0.5
        steps = floor(middle * 0.1 + 0.5) * 10.0
        room = reach - abs(middle - steps)
        if room < -1e-5:
            steps = floor(middle + 0.5)
            room = 0.5 - abs(middle - steps)
        if room > 1e-5:
            return steps * times / over
    return _round_exactly(float(below), float(above))


def _round_exactly(below: float, above: float) -> float:
    low, high = Decimal(repr(below)), Decimal(repr(above))
    middle = _EXACT.multiply(_EXACT.add(low, high), _HALF)
    width = _EXACT.multiply(_EXACT.subtract(high, low), _HALF)
    downwards = ROUND_HALF_DOWN if middle > 0 else ROUND_HALF_UP
    power = width.adjusted() + 1
    nearest = middle.quantize(_ONE.scaleb(power, _EXACT), downwards, _EXACT)
    if _EXACT.subtract(nearest, middle).copy_abs() > _EXACT.multiply(width, _HALF):
        nearest = middle.quantize(_ONE.scaleb(power - 1, _EXACT), downwards, _EXACT)
    threshold = float(nearest) + 0.0  # never -0.0
    # Between neighbouring floats there is no room, and only the lower one parts them.
    return threshold if threshold < above else below
