"""The best cuts along features that have an order, for all nodes of a level at once."""

from math import ceil

import numpy as np

from trees.cards import Cards, Floats, Ints
from trees.criteria import Criterion
from trees.search.block import Block
from trees.search.level import Level
from trees.search.running import RUNNING, Running
from trees.search.winners import Winners

# Features are swept in blocks of about this many values, which stay in the processor's cache.
_BLOCK = 16_384
# These pass over NaN.
_largest, _largest_of_runs = np.fmax.reduce, np.fmax.reduceat


class Cuts:
    __slots__ = ("alone", "blocks", "criterion", "margin", "min_leaf", "size")

    def __init__(
        self, cards: Cards, columns: list[int], criterion: Criterion, min_leaf: int, margin: float
    ) -> None:
        self.criterion, self.min_leaf, self.size = criterion, min_leaf, len(cards.y)
        self.margin: Floats = np.array(margin)  # numpy converts a plain number anew on every use
        width = ceil(len(columns) / ceil(len(columns) * self.size / _BLOCK))
        starts = range(0, len(columns), width)
        self.blocks = [Block(cards, columns[start : start + width]) for start in starts]
        # With no other features in the contest, only a tie among these needs breaking.
        self.alone = width == len(cards.features)

    def best(self, level: Level) -> Winners:
        running = leaders = None
        for block in self.blocks:
            ranks, order = block.line_up(level)
            # Not sooner, because lining up takes the most memory.
            running = running or RUNNING[self.criterion](level, self.size, self.min_leaf)
            running.follow(order)
            del order
            gain, cuts = self._greatest(block, ranks, running)
            if leaders and np.all(gain < leaders.gain - self.margin):
                continue
            lane_length = np.array(running.places)
            places = cuts % lane_length
            nodes, tie_break = running.lasts.searchsorted(places), gain
            if self.criterion != "gini" and not (self.alone and _all_differ(nodes)):
                likeness = running.likeness(cuts, places, nodes)
                tie_break, cuts, nodes = self._most_alike(likeness, cuts, nodes, len(gain))
            column, below, above = block.first(ranks, cuts, nodes, len(gain), lane_length)
            found = Winners(gain, tie_break, column, below, above, {})
            leaders = leaders.against(found, self.margin) if leaders else found
        assert leaders
        return leaders

    def _greatest(self, block: Block, ranks: Ints, running: Running) -> tuple[Floats, Ints]:
        """Each node's greatest gain, and the cuts that have it, from the last to the first."""
        scores = running.scores()
        if block.has_ties:
            block.keep_gaps(ranks, scores)
        best: Floats = _largest_of_runs(_largest(scores), running.firsts)
        is_best = scores >= (best - self.margin).repeat(running.sizes)
        return running.gains(best), is_best.ravel().nonzero()[0][::-1]

    def _most_alike(
        self, likeness: Floats, cuts: Ints, nodes: Ints, node_count: int
    ) -> tuple[Floats, Ints, Ints]:
        """Each node's greatest likeness, and the cuts that have it, with their nodes."""
        best = np.zeros(node_count)
        np.maximum.at(best, nodes, likeness)
        keep = likeness >= (best - self.margin)[nodes]
        return best, cuts[keep], nodes[keep]


def _all_differ(numbers: Ints) -> bool:
    return len(set(numbers.tolist())) == len(numbers)
