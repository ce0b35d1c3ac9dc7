"""Where two trees for the same cards go different ways."""

from trees.tree import AtMost, Leaf, OneOf, Split, Tree


def departures(tree: Tree, other: Tree) -> list[str]:
    """The paths in `tree` where the two first differ: in a question, a label, or in asking at all.

    In settled trees, questions on one feature agree if they part the training cards alike: any
    threshold in the same gap will do, and so will asking for the opposite categories.
    """
    if isinstance(tree, Leaf) or isinstance(other, Leaf):
        same = isinstance(tree, Leaf) and isinstance(other, Leaf) and tree.label == other.label
        return [] if same else [""]
    sides = _matching_sides(tree, other)
    if sides is None:
        return [""]
    return [
        *("y" + path for path in departures(tree.yes, sides[0])),
        *("n" + path for path in departures(tree.no, sides[1])),
    ]


def _matching_sides(split: Split, other: Split) -> tuple[Tree, Tree] | None:
    """The other's sides that hold this one's yes cards and no cards, if there are such."""
    one, two = split.question, other.question
    if not (split.tally and other.tally):
        return (other.yes, other.no) if one == two else None
    if one.feature != two.feature:
        return None
    # Where one side lies within another, equal counts mean the same cards.
    within, apart = isinstance(one, AtMost), False
    if isinstance(one, OneOf) and isinstance(two, OneOf):
        ours, theirs = set(one.values), set(two.values)
        within, apart = ours <= theirs or ours >= theirs, ours.isdisjoint(theirs)
    # Missing cards that go different ways could make up for other cards of the same labels.
    within = within and (one.missing == two.missing or one._replace(missing=two.missing) == two)
    if within and split.yes.counts == other.yes.counts:
        return other.yes, other.no
    if apart and split.yes.counts == other.no.counts:
        return other.no, other.yes
    return None
