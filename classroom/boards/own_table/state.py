"""A board's own table as it is sent, with where each card rests and how long the ways are."""

from collections import Counter
from typing import Any

import trees
from classroom.boards.own_table.terms import OwnTerms


def table_state(terms: OwnTerms, stored: trees.Tree, settled: trees.Tree) -> dict[str, Any]:
    """A TableState, kept as a plain dict like the rest of a snapshot."""
    table = terms.table
    places = {thing.id: table.place(stored, thing.id) for thing in terms.things}
    piles = Counter(places.values())

    def is_alone(leaf: str) -> bool:
        """Not while a card that waits further up may still join it."""
        return piles[leaf] == 1 and not any(piles[leaf[:above]] for above in range(len(leaf)))

    return {
        "questions": [
            column | {"text": terms.wording[column["id"]]}
            for column in table.to_json()["questions"]
        ],
        "things": [
            vars(thing) | {"path": places[thing.id], "added": thing.id in table.added}
            for thing in terms.things
        ],
        "alone": sum(is_alone(path) for path, _ in trees.leaves(stored)),
        "lengths": vars(trees.path_lengths(settled)),
        "best": vars(trees.shortest_path_lengths(len(places))),
    }
