"""Decision trees that can explain each step. The manual is docs/trees.md."""

from trees.asking import check_question, leaf_paths, predict, rows_at
from trees.best import Best, best_tree, search_best
from trees.cards import Cards, Feature
from trees.codec import from_json, question_from_json, question_to_json, to_json
from trees.comparing import departures
from trees.converting import from_sklearn
from trees.criteria import CRITERIA, Criterion, impurity
from trees.curve import DepthScore, depth_curve
from trees.explaining import (
    PathLengths,
    Step,
    Walk,
    explain,
    importance,
    path_lengths,
    shortest_path_lengths,
)
from trees.growing import grow
from trees.pile import Gap, Side, try_question
from trees.scoring import Score, deal, score, wilson_interval
from trees.settling import settle
from trees.tables import FeatureSplits, SplitTable, split_table
from trees.thresholds import round_threshold
from trees.tracing import Decision, Stop, trace
from trees.tree import (
    MAX_DEPTH,
    Answer,
    AtMost,
    Counts,
    Leaf,
    OneOf,
    Question,
    Split,
    Tree,
    TreeError,
    depth,
    errors,
    leaves,
    node_at,
    nodes,
    prune,
    questions,
    replace_at,
)
from trees.writing import to_python, to_rules, to_text

__all__ = [
    "CRITERIA",
    "MAX_DEPTH",
    "Answer",
    "AtMost",
    "Best",
    "Cards",
    "Counts",
    "Criterion",
    "Decision",
    "DepthScore",
    "Feature",
    "FeatureSplits",
    "Gap",
    "Leaf",
    "OneOf",
    "PathLengths",
    "Question",
    "Score",
    "Side",
    "Split",
    "SplitTable",
    "Step",
    "Stop",
    "Tree",
    "TreeError",
    "Walk",
    "best_tree",
    "check_question",
    "deal",
    "departures",
    "depth",
    "depth_curve",
    "errors",
    "explain",
    "from_json",
    "from_sklearn",
    "grow",
    "importance",
    "impurity",
    "leaf_paths",
    "leaves",
    "node_at",
    "nodes",
    "path_lengths",
    "predict",
    "prune",
    "question_from_json",
    "question_to_json",
    "questions",
    "replace_at",
    "round_threshold",
    "rows_at",
    "score",
    "search_best",
    "settle",
    "shortest_path_lengths",
    "split_table",
    "to_json",
    "to_python",
    "to_rules",
    "to_text",
    "trace",
    "try_question",
    "wilson_interval",
]
