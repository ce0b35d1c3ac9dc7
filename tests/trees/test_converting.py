import json

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

import trees
from tests.trees.tables import noisy
from trees import Cards, Split, from_sklearn


def ours(tree, X):
    return trees.predict(tree, Cards.from_arrays(X, np.zeros(len(X))))


@pytest.mark.parametrize("scale", [1e-3, 1, 1e15])
@pytest.mark.parametrize("splitter", ["best", "random"])
def test_it_predicts_the_same_at_every_float32_border(scale, splitter):
    X, y = noisy(150, 1, 3)
    fitted = DecisionTreeClassifier(splitter=splitter, random_state=0).fit(X * scale, y)
    tree = from_sklearn(fitted)
    borders = [node.question.threshold for _, node in trees.nodes(tree) if isinstance(node, Split)]
    marks = np.concatenate([borders, fitted.tree_.threshold, fitted.tree_.threshold.astype("f4")])
    probes = np.concatenate([marks, np.nextafter(marks, np.inf), np.nextafter(marks, -np.inf)])

    assert len(borders) > 20
    assert ours(tree, probes[:, None]) == fitted.predict(probes[:, None]).astype(str).tolist()


@pytest.mark.parametrize("missing_in_training", [True, False])
def test_it_predicts_the_same_with_missing_values(missing_in_training):
    X, y = noisy(300, 3, 3)
    holes = np.where(np.random.default_rng(1).random(X.shape) < 0.3, np.nan, X)
    holes[y == 0, 2] = np.nan  # worth a question that parts the missing from all others
    fitted = DecisionTreeClassifier(random_state=0).fit(holes if missing_in_training else X, y)

    tree = trees.from_json(json.loads(json.dumps(trees.to_json(from_sklearn(fitted)))))

    assert np.isinf(fitted.tree_.threshold).any() == missing_in_training
    for probes in (holes, X * 3):
        assert ours(tree, probes) == fitted.predict(probes).astype(str).tolist()


def test_weighted_leaves_keep_their_labels_when_settled():
    X, y = [[0], [0], [0], [1]], ["no", "no", "yes", "no"]
    fitted = DecisionTreeClassifier(class_weight={"no": 1, "yes": 9}).fit(X, y)

    tree = trees.settle(from_sklearn(fitted, ["fat"]), Cards.from_arrays(X, y, ["fat"]))

    assert (tree.question.feature, tree.yes.label, tree.yes.counts) == (
        "fat",
        "yes",
        {"no": 2, "yes": 1},
    )


def test_anything_else_is_refused():
    X, y = [[0], [1]], [0, 1]
    for model in (DecisionTreeClassifier(), DecisionTreeRegressor().fit(X, y), None):
        with pytest.raises(ValueError, match="not a fitted decision tree classifier"):
            from_sklearn(model)
    with pytest.raises(ValueError, match="1 features, not 2"):
        from_sklearn(DecisionTreeClassifier().fit(X, y), ["a", "b"])
