"""The test card that was turned last, on its way down every tree."""

import trees
from classroom.boards.shapes import TreeJson
from classroom.grading.leaderboard import Contestant, Kind, Leaderboard
from classroom.lessons.locking import require_dataset
from classroom.lessons.models import Lesson
from classroom.teaching.screens.cards import Card, open_cards
from classroom.teaching.screens.standing import Standing
from classroom.teaching.seal import visible_cards
from classroom.web.refusals import Conflict
from classroom.web.shapes import Shape


class Run(Shape):
    kind: Kind
    group_id: str | None
    sample_id: str
    tree: TreeJson
    path: str | None = None
    """The leaf that the card reaches. Null, like `right`, until a card is turned."""
    right: bool | None = None


class Turn(Shape):
    turned: int
    card: Card | None
    runs: list[Run]
    """The trees that are ranked."""
    before: Leaderboard
    """As it stood without this card."""
    after: Leaderboard


def revealed_standing(lesson: Lesson) -> Standing:
    """As the class sees it, even for a teacher: these answers end up on the wall."""
    require_dataset(lesson)
    standing = Standing(lesson, None)
    if not standing.round.revealed:
        raise Conflict("sealed", "The test cards are sealed until the reveal.")
    return standing


def last_turn(lesson: Lesson) -> Turn:
    standing = revealed_standing(lesson)
    turned = visible_cards(None, standing.round)
    cards = open_cards(None, lesson)
    rows = cards.only("test")[:turned][-1:]
    card = next(iter(cards.describe(rows)), None)
    in_hand = cards.hand.cards(rows) if card else None

    def run(contestant: Contestant) -> Run:
        tree, group = contestant.grade.tree, contestant.group
        walk = trees.explain(tree, in_hand, 0) if in_hand else None
        return Run(
            kind=contestant.kind,
            group_id=group.id if group else None,
            sample_id=contestant.sample_id,
            tree=trees.to_json(tree),
            path=walk.path if walk else None,
            right=walk.label == card.label if walk and card else None,
        )

    return Turn(
        turned=turned,
        card=card,
        runs=[run(one) for one in standing.contestants if one.kind in ("group", "computer")],
        before=standing.leaderboard_after(max(turned - 1, 0)),
        after=standing.leaderboard,
    )
