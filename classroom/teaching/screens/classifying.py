"""Walks cards down a tree: a lesson's own, or ones that somebody invents."""

import numpy as np

import trees
from classroom.lessons.callers import Caller
from classroom.teaching.screens.cards import open_cards
from classroom.teaching.screens.open_trees import open_tree
from classroom.web.refusals import NotFound, Refusal
from classroom.web.shapes import Shape

Values = dict[str, float | str | None]


class Verdict(Shape):
    label: str
    confidence: float
    """The share of the leaf's training cards that have this label."""
    path: str
    counts: dict[str, int]


def classify(
    caller: Caller, group_id: str, which: str, invented: list[Values], card_ids: list[int]
) -> list[Verdict]:
    group, opened = open_tree(caller, group_id, which)
    hand, tree = opened.terms.hand, opened.settled
    results = verdicts(tree, invented_cards(invented, hand.training))
    if card_ids:
        if not {*card_ids} <= {*open_cards(caller, group.lesson).rows.tolist()}:
            raise NotFound("card", "card_ids")
        results += verdicts(tree, hand.cards(np.array(card_ids)))
    return results


def verdicts(tree: trees.Tree, cards: trees.Cards) -> list[Verdict]:
    paths = trees.leaf_paths(tree, cards)
    one_of_each = {path: row for row, path in enumerate(paths)}
    at = {p: Verdict.model_validate(trees.explain(tree, cards, r)) for p, r in one_of_each.items()}
    return [at[path] for path in paths]


def invented_cards(invented: list[Values], like: trees.Cards) -> trees.Cards:
    """A feature that a card leaves out is missing."""
    for index, card in enumerate(invented):
        if unknown := sorted(card.keys() - {feature.name for feature in like.features}):
            message = f"This lesson has no feature {unknown[0][:80]!r}."
            raise Refusal("unknown_feature", message, f"cards.{index}")
    features, values = [], np.full((len(invented), len(like.features)), np.nan)
    for at, feature in enumerate(like.features):
        codes: dict[str, int] = {}
        for index, card in enumerate(invented):
            value = card.get(feature.name)
            if value is None:
                continue
            if isinstance(value, str) != (feature.kind == "category"):
                message = f"{feature.name} takes a {feature.kind}."
                raise Refusal("invalid", message, f"cards.{index}.{feature.name}")
            values[index, at] = (
                codes.setdefault(value, len(codes)) if isinstance(value, str) else value
            )
        features.append(trees.Feature(feature.name, feature.kind, tuple(codes)))
    return trees.Cards(tuple(features), values, like.labels, np.zeros(len(invented), np.intp))
