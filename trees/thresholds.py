"""Round thresholds, such as a person would pick."""

from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from math import floor, log10

# Enough digits to add any two floats exactly.
_EXACT = Context(prec=700)
_HALF, _ONE = Decimal("0.5"), Decimal(1)


def round_threshold(below: float, above: float) -> float:
    """The roundest number in the middle half of the gap; of two, the more central, else the lower.

    The values count as they are written: 0.1 is a tenth, not the float nearest to it.
    """
    reach = (above - below) / 4
    # Floats decide, unless the gap is tiny or the case is so close that their rounding might.
    if 1e-12 < reach < 1e12 and abs(below) < 1e7 * reach:
        middle = (below + above) / 2
        # The first power of ten past the middle half's width has at most one multiple inside, which
        # is then also that of any larger power. The power before it always has one.
        power = floor(log10(2 * reach)) + 1
        for exponent in (power, power - 1):
            step = 10.0**exponent
            multiple = round(middle / step)
            distance = abs(middle - multiple * step)
            if abs(distance - reach) < 1e-6 * step or distance > 0.499999 * step:
                break
            if distance < reach:
                return multiple * step if exponent >= 0 else multiple / 10.0**-exponent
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
