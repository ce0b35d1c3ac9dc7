"""What a search finds: the best question of each node."""

from dataclasses import dataclass

import numpy as np

from trees.cards import Floats, Ints

# For numbers, the values on either side of a gap. For a feature that `asks_subsets`, the categories
# that answer yes. For other categories, it starts with the last that does.
Cut = tuple[float, ...]


@dataclass(slots=True)
class Winners:
    """An entry per node. Where there is no question, the gain is NaN and the rest means nothing."""

    # In units of cost.
    gain: Floats
    # The greater wins a tie. Where one may arise under another criterion than Gini, this is the
    # *likeness*: twice a side's pairs of like cards over its size, added up for both sides. That is
    # the node's size less 2, less the sides' Gini cost.
    tie_break: Floats
    column: Ints
    # A cut along an order, unless the node has a subset of categories.
    below: Floats
    above: Floats
    subsets: dict[int, Cut]

    def cut(self, node: int) -> Cut | None:
        if np.isnan(self.gain[node]):
            return None
        return self.subsets.get(node) or (self.below.item(node), self.above.item(node))

    def against(self, rival: "Winners", margin: float | Floats) -> "Winners":
        """Per node: the greater gain, then the greater tie-break, then the left column.

        The rival must have searched other columns.
        """
        lead = rival.gain - self.gain
        lead = np.where(abs(lead) <= margin, rival.tie_break - self.tie_break, lead)
        beaten = np.where(rival.column < self.column, lead >= -margin, lead > margin)
        beaten |= np.isnan(self.gain)
        return Winners(
            np.where(beaten, rival.gain, self.gain),
            np.where(beaten, rival.tie_break, self.tie_break),
            np.where(beaten, rival.column, self.column),
            np.where(beaten, rival.below, self.below),
            np.where(beaten, rival.above, self.above),
            {node: cut for node, cut in self.subsets.items() if not beaten[node]}
            | {node: cut for node, cut in rival.subsets.items() if beaten[node]},
        )
