"""Invented cards with a known rule behind them: the three planes and the skiing days.

Only `random.Random.random` is used, because Python promises that it alone gives the same numbers
for a seed in every version.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

import numpy as np

from trees.cards import Bools, Cards, Feature, Floats

MIN_POINTS, MAX_POINTS = 40, 200
MAX_NOISE = 0.3

Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    name: str
    low: float
    high: float
    decimals: int = 0

    def draw(self, random: Random) -> float:
        return round(self.low + random.random() * (self.high - self.low), self.decimals)


@dataclass(frozen=True)
class Plane:
    """Two features and a hidden rule: one label inside a region, the other outside it."""

    x: Axis
    y: Axis
    inside: str
    outside: str
    # A convex polygon, anticlockwise. Its border belongs to it.
    region: tuple[Point, ...]

    def clearance(self, points: Floats) -> Floats:
        """Positive inside the region, zero on its border and negative outside."""
        corners = np.array(self.region, dtype=np.float64)
        edges = np.roll(corners, -1, axis=0) - corners
        offsets = points[:, None, :] - corners
        crossed = edges[:, 0] * offsets[..., 1] - edges[:, 1] * offsets[..., 0]
        clearance: Floats = crossed.min(axis=1).round(9)
        return clearance

    def flipped(self, cards: Cards) -> Bools:
        """Which cards carry another label than the rule gives them."""
        points = cards.values[:, [cards.columns[self.x.name], cards.columns[self.y.name]]]
        by_rule = np.where(self.clearance(points) >= 0, self.inside, self.outside)
        flipped: Bools = np.array(cards.labels)[cards.y] != by_rule
        return flipped

    def draw(self, points: int, noise: float, seed: int | str) -> Cards:
        """Cards spread evenly, of which the share `noise` has the wrong label.

        For one seed, more points keep the earlier ones in place and more noise keeps the earlier
        flips, so a slider changes only what it names.
        """
        if not MIN_POINTS <= points <= MAX_POINTS:
            raise ValueError(f"A plane has {MIN_POINTS} to {MAX_POINTS} points, not {points}.")
        if not 0 <= noise <= MAX_NOISE:
            raise ValueError(f"Noise is a share from 0 to {MAX_NOISE}, not {noise}.")
        random = Random(seed)
        # Twice as many as needed, since repeated points and those on the border are dropped.
        luck = {
            (self.x.draw(random), self.y.draw(random)): random.random()
            for _ in range(2 * MAX_POINTS)
        }
        values = np.array(list(luck))
        kept = np.flatnonzero(self.clearance(values))[:points]
        outside = self.clearance(values[kept]) < 0
        unluckiest = np.array(list(luck.values()))[kept].argsort()
        outside[unluckiest[: round(noise * points)]] ^= True
        features = (Feature(self.x.name), Feature(self.y.name))
        return Cards(features, values[kept], (self.inside, self.outside), outside.astype(np.intp))


def _box(left: float, bottom: float, right: float, top: float) -> tuple[Point, ...]:
    return (left, bottom), (right, bottom), (right, top), (left, top)


PLANES = {
    "go-outside": Plane(
        Axis("temperature_c", 0, 40, decimals=1),
        Axis("humidity_percent", 0, 100),
        inside="yes",
        outside="no",
        region=_box(10, 0, 32, 75),
    ),
    "apple-lemon": Plane(
        Axis("mass_g", 60, 220),
        Axis("redness_percent", 0, 100),
        inside="lemon",
        outside="apple",
        region=_box(60, 0, 170, 60),
    ),
    "pass-test": Plane(
        Axis("revision_hours", 0, 10, decimals=1),
        Axis("practice_score", 0, 100),
        inside="yes",
        outside="no",
        region=((1, 100), (9, 0), (10, 0), (10, 100)),
    ),
}

# The playground shows its rule to anyone, so it must not be the one that a graded lesson hides.
PRACTICE_PLANES = {
    name: replace(PLANES[name], region=region)
    for name, region in {
        "go-outside": _box(14, 15, 36, 90),
        "apple-lemon": _box(60, 0, 145, 75),
        "pass-test": ((0, 85), (10, 20), (10, 100), (0, 100)),
    }.items()
}


Season = Literal["ordinary", "summer", "patroller"]

# How often each feature is true in an ordinary year.
_CHANCES = {"snow": 0.65, "commitment": 0.2, "football": 0.14, "healthy": 0.88, "album": 0.4}


def skiing_days(season: Season, days: int, seed: int | str) -> Cards:
    """Days on which someone went skiing, or did not.

    An ordinary person skis when there is snow and they are healthy, unless they have a commitment
    or it is football Sunday. Summer has no snow. A patroller's winter always has, and a patroller
    goes whatever else is true. The album never matters.
    """
    random = Random(seed)
    chances = _CHANCES | {"snow": {"summer": 0, "patroller": 1}.get(season, _CHANCES["snow"])}
    facts = np.array([[random.random() < p for p in chances.values()] for _ in range(days)])
    snow, commitment, football, healthy, _album = facts.T
    skied = snow & healthy & ~commitment & ~football | (season == "patroller")
    # Yes comes first, so that the computer asks "is there snow?" and not "is there no snow?".
    features = tuple(Feature(name, "category", ("yes", "no"), ordered=True) for name in chances)
    return Cards(features, (~facts).astype(np.float64), ("no", "yes"), skied.astype(np.intp))
