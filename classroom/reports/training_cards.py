"""A group's training cards as a table for a notebook: the features on offer, then the label."""

import numpy as np

from classroom.boards.own_table.table import told_apart
from classroom.datasets.table import Column, Table
from classroom.lessons.terms import Hand


def training_table(hand: Hand) -> Table:
    """Made from the cards alone, so it knows no value that only a test card has."""
    cards = hand.training
    # A game's pupils may have given a question the target's name.
    *_, target = told_apart([*(feature.name for feature in cards.features), hand.target])
    columns = [Column(f.name, f.kind, f.categories, f.ordered) for f in cards.features]
    labels = Column(target, "category", cards.labels)
    return Table((*columns, labels), np.column_stack([cards.values, cards.y]))
