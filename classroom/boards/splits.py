"""What a group could ask at a node, worked out so that the browser only looks it up."""

import trees
from classroom.boards.commands import Asking
from classroom.boards.models import Board
from classroom.boards.own_table.terms import board_terms
from classroom.lessons.callers import Caller
from classroom.lessons.models import Pupil
from classroom.lessons.terms import Hand, Terms
from classroom.web.memory import INT_BYTES, remembered
from classroom.web.refusals import Forbidden
from classroom.web.shapes import Shape
from trees.tree import lineage

BEST_QUESTION_LEVEL = 4


class NodeSplits(Shape):
    path: str
    criterion: trees.Criterion
    card_ids: list[int]
    node: trees.Side
    features: tuple[trees.FeatureSplits, ...]
    best: str | None

    @staticmethod
    def at(settled: trees.Tree, hand: Hand, path: str, criterion: trees.Criterion) -> "NodeSplits":
        table = trees.split_table(settled, hand.training, path, criterion)
        return NodeSplits(
            path=path,
            criterion=criterion,
            card_ids=hand.training_rows[trees.rows_at(settled, hand.training, path)].tolist(),
            node=table.node,
            features=table.features,
            best=table.best,
        )


class BoardSplits(NodeSplits):
    revision: int
    lesson_revision: int


class Trial(Shape):
    feature: str
    gap: trees.Gap


class BestQuestion(Shape):
    best: Trial | None
    """Null where no question gains anything."""


def node_splits(terms: Terms, tree: trees.Tree, path: str) -> NodeSplits:
    above = lineage(terms.lawful(tree), path)[:-1]
    return _below(terms, tuple(n.question for n in above if isinstance(n, trees.Split)), path)


def _bytes_of(splits: NodeSplits) -> int:
    gaps = 1 + sum(len(feature.gaps) for feature in splits.features)
    return gaps * (1000 + 2 * INT_BYTES * len(splits.node.counts)) + INT_BYTES * len(
        splits.card_ids
    )


@remembered(50, _bytes_of)
def _below(terms: Terms, questions: tuple[trees.Question, ...], path: str) -> NodeSplits:
    """Only the questions above a node matter, so teammates and whole classes share an answer."""
    tree: trees.Tree = trees.Leaf()
    for depth, question in enumerate(questions):
        node = trees.Split(question, trees.Leaf(), trees.Leaf())
        tree = trees.replace_at(tree, path[:depth], node)
    return NodeSplits.at(terms.settle(tree), terms.hand, path, terms.criterion)


def board_splits(board: Board, path: str) -> BoardSplits:
    splits = node_splits(board_terms(board), trees.from_json(board.tree), path)
    lesson_revision = board.group.lesson.revision
    return BoardSplits(**dict(splits), revision=board.revision, lesson_revision=lesson_revision)


def try_out(board: Board, asking: Asking) -> Trial:
    terms = board_terms(board)
    tree, cards = terms.settle(trees.from_json(board.tree)), terms.hand.training
    gap = trees.try_question(tree, cards, asking.path, asking.question(cards), terms.criterion)
    return Trial(feature=asking.feature, gap=gap)


def best_question(caller: Caller, board: Board, path: str) -> BestQuestion:
    if isinstance(caller, Pupil) and board.group.lesson.help_level < BEST_QUESTION_LEVEL:
        raise Forbidden("help_level", "The teacher has not turned on the best question.")
    splits = board_splits(board, path)
    for one in splits.features:
        if one.feature == splits.best and one.best is not None:
            return BestQuestion(best=Trial(feature=one.feature, gap=one.gaps[one.best]))
    return BestQuestion(best=None)
