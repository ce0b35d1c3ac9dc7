"""Changing a lesson's rules."""

from typing import Any

from classroom.datasets.cards import feature_names
from classroom.lessons.locking import require_dataset
from classroom.lessons.models import Lesson, Round
from classroom.web.refusals import Conflict, Refusal

# These bind the trees, so after the reveal a change would rewrite the results.
BINDING = ("criterion", "max_depth", "features")


def checked_features(on_offer: list[str], wanted: list[str]) -> list[str]:
    if not on_offer:
        raise Refusal("no_features", "This dataset has no column that a tree could ask about.")
    if unknown := [name for name in wanted if name not in on_offer]:
        message = f"{unknown[0][:80]!r} is not a feature. These are: {', '.join(on_offer)}."
        raise Refusal("unknown_feature", message, "features")
    return [name for name in on_offer if name in wanted]


def set_rules(lesson: Lesson, round: Round, rules: dict[str, Any]) -> None:
    for name in BINDING:
        if rules.get(name, getattr(lesson, name)) != getattr(lesson, name):
            require_dataset(lesson, name)
    if "features" in rules and not lesson.game:
        on_offer = feature_names(round.deck.table, round.deck.target)
        rules = rules | {"features": checked_features(on_offer, rules["features"])}
    for name, value in rules.items():
        if round.revealed and name in BINDING and value != getattr(lesson, name):
            raise Conflict("revealed", "After the reveal this rule needs a new round.", name)
        setattr(lesson, name, value)
