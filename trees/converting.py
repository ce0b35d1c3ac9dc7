"""Trees fitted by scikit-learn, read without importing it."""

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from trees.cards import label_text
from trees.tree import MAX_DEPTH, AtMost, Leaf, Split, Tree, TreeError


def from_sklearn(fitted: Any, feature_names: Sequence[str] | None = None) -> Tree:
    """A tree that predicts as a fitted `DecisionTreeClassifier` does, with chosen labels."""
    if not hasattr(fitted, "tree_") or not hasattr(fitted, "classes_") or fitted.n_outputs_ != 1:
        raise ValueError("This is not a fitted decision tree classifier with one target.")
    arrays = fitted.tree_
    if feature_names is None:
        numbered = [f"x{column}" for column in range(arrays.n_features)]
        feature_names = getattr(fitted, "feature_names_in_", numbered)
    names = [str(name) for name in feature_names]
    if len(names) != arrays.n_features:
        raise ValueError(f"The tree has {arrays.n_features} features, not {len(names)}.")
    labels = [label_text(label) for label in fitted.classes_.tolist()]

    def read(node: int, path: str) -> Tree:
        if arrays.children_left[node] < 0:
            return Leaf(labels[arrays.value[node, 0].argmax()], chosen=True)
        if len(path) >= MAX_DEPTH:
            raise TreeError("too_deep", path, f"at most {MAX_DEPTH} questions may follow in a row.")
        question = AtMost(
            names[arrays.feature[node]],
            _border(float(arrays.threshold[node])),
            "yes" if arrays.missing_go_to_left[node] else "no",
        )
        yes, no = arrays.children_left[node], arrays.children_right[node]
        return Split(question, read(yes, path + "y"), read(no, path + "n"))

    return read(0, "")


def _border(threshold: float) -> float:
    """The largest float that is still at most `threshold` once rounded to float32.

    scikit-learn rounds each value so before it compares. Its threshold is infinite where it
    parts the missing values from all others.
    """
    if threshold >= float(np.finfo(np.float32).max):
        return sys.float_info.max
    below = np.float32(threshold)
    if float(below) > threshold:
        below = np.nextafter(below, np.float32(-np.inf))
    halfway = (float(below) + float(np.nextafter(below, np.float32(np.inf)))) / 2
    return halfway if np.float32(halfway) == below else float(np.nextafter(halfway, -np.inf))
