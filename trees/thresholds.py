"""Round thresholds, such as a person would pick."""

from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal

# Enough digits to add any two floats exactly.
_EXACT = Context(prec=700)
_HALF, _ONE = Decimal("0.5"), Decimal(1)


def round_threshold(below: float, above: float) -> float:
    """The roundest number in the middle half of the gap; of two, the more central, else the lower.

    The values count as they are written: 0.1 is a tenth, not the float nearest to it.
    """
    low, high = Decimal(repr(below)), Decimal(repr(above))
    middle = _EXACT.multiply(_EXACT.add(low, high), _HALF)
    width = _EXACT.multiply(_EXACT.subtract(high, low), _HALF)
    downwards = ROUND_HALF_DOWN if middle > 0 else ROUND_HALF_UP
    # The first power of ten past the width has at most one multiple inside, which is then also
    # that of any larger power; the power before it always has one.
    power = width.adjusted() + 1
    nearest = middle.quantize(_ONE.scaleb(power, _EXACT), downwards, _EXACT)
    if _EXACT.subtract(nearest, middle).copy_abs() > _EXACT.multiply(width, _HALF):
        nearest = middle.quantize(_ONE.scaleb(power - 1, _EXACT), downwards, _EXACT)
    threshold = float(nearest) + 0.0  # never -0.0
    # Between neighbouring floats there is no room, and only the lower one parts them.
    return threshold if threshold < above else below
