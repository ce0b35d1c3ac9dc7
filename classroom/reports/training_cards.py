"""A group's training cards as a table for a notebook: the features on offer, then the label."""

import numpy as np

from classroom.boards.own_table.table import told_apart
from classroom.datasets.downloads import file_of
from classroom.datasets.table import Column, Table
from classroom.lessons.terms import Terms
from classroom.web.memory import remembered


@remembered(20, len)
def training_csv(terms: Terms) -> bytes:
    """Made from the cards alone, so it knows no value that only a test card has."""
    hand = terms.hand
    cards = hand.training
    # A game's pupils may have given a question the target's name.
    *_, target = told_apart([*(feature.name for feature in cards.features), hand.target])
    columns = [Column(f.name, f.kind, f.categories, f.ordered) for f in cards.features]
    labels = Column(target, "category", cards.labels)
    return file_of(Table((*columns, labels), np.column_stack([cards.values, cards.y])), "csv")
