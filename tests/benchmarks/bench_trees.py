"""`trees` beside scikit-learn.

    python -m tests.benchmarks.bench_trees [growing] [curve] [memory] [other] [best]

Times are CPU time on one thread. The contestants take turns, and each one's quickest run counts, so
other work on the machine moves the ratios little.
"""

import sys
import time
from functools import partial
from statistics import geometric_mean

import numpy as np
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

import trees
from tests.trees.memory import peak_memory
from tests.trees.tables import dataset, noisy
from trees import Cards, Feature, Leaf

# Cards, features, depth.
SHAPES = [(40, 7, 3), (140, 2, 8), (400, 30, 5), (2000, 10, 8), (20_000, 16, 8), (100_000, 16, 8)]
VARIANTS = [(criterion, labels) for criterion in ("gini", "entropy") for labels in (2, 5)]


def quickest(*jobs, seconds=0.4, rounds=2):
    best, start = [float("inf")] * len(jobs), time.process_time()
    while rounds > 0 or time.process_time() - start < seconds:
        rounds -= 1
        for index, job in enumerate(jobs):
            before = time.process_time()
            job()
            best[index] = min(best[index], time.process_time() - before)
    return best


def ms(seconds):
    return f"{float(f'{seconds * 1000:.3g}'):,g} ms"


def table(title, *headings):
    print(f"\n### {title}\n")
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def seeds(size):
    """A small table's tree depends much on its seed, so several are tried."""
    return range(5 if size <= 2000 else 1)


def race(title, ours, theirs, rounds):
    table(title, "cards × features, depth", *(f"{c}, {k} labels" for c, k in VARIANTS))
    ratios = []
    for size, features, depth in SHAPES:
        cells = []
        for criterion, labels in VARIANTS:
            times = []
            for seed in seeds(size):
                task = (*noisy(size, features, labels, seed), criterion, depth)
                jobs = partial(ours, *task), partial(theirs, *task)
                times.append(quickest(*jobs, seconds=0.4 / len(seeds(size)), rounds=rounds))
            we, they = np.mean(times, axis=0)
            ratios.append(they / we)
            cells.append(f"{ms(we)}, {they / we:.1f}×")
        row(f"{size:,} × {features}, {depth}", *cells)
    print(f"\nGeometric mean {geometric_mean(ratios):.2f}×, lowest {min(ratios):.2f}×.")


def grow(X, y, criterion, depth):
    return trees.grow(Cards.from_arrays(X, y), criterion, depth)


def fit(X, y, criterion, depth):
    return DecisionTreeClassifier(criterion=criterion, max_depth=depth).fit(X, y)


def growing():
    race("Growing: our time, and how many times as fast as scikit-learn", grow, fit, rounds=2)


def curve():
    def halves(X, y):
        cut = len(y) * 7 // 10
        return (X[:cut], y[:cut]), (X[cut:], y[cut:])

    def ours(X, y, criterion, depth):
        trees.depth_curve(*(Cards.from_arrays(*half) for half in halves(X, y)), criterion, depth)

    def theirs(X, y, criterion, depth):
        train, test = halves(X, y)
        for limit in range(1, depth + 1):
            fitted = fit(*train, criterion, limit)
            fitted.score(*train)
            fitted.score(*test)

    race("Accuracy by depth, beside refitting and scoring at each depth", ours, theirs, rounds=1)


def memory():
    table("Peak memory of growing, at worst", "cards × features", "table", "peak", "ratio")
    for size, features, depth in SHAPES:
        tasks = [
            (*noisy(size, features, labels, seed), criterion, depth)
            for criterion, labels in VARIANTS
            for seed in seeds(size)
        ]
        own, peak = size * (features + 1) * 8, max(peak_memory(*task) for task in tasks)
        row(
            f"{size:,} × {features}",
            f"{own / 1e3:,.1f} kB",
            f"{peak / 1e3:,.1f} kB",
            f"{peak / own:.1f}×",
        )


def towns(size, categories, labels):
    random = np.random.default_rng(0)
    codes = random.integers(categories, size=size)
    y = np.where(random.random(size) < 0.7, codes % labels, random.integers(labels, size=size))
    town = Feature("town", "category", tuple(f"{n:05}" for n in range(categories)))
    return Cards((town,), codes[:, None], tuple(f"{n:02}" for n in range(labels)), y)


def one_label_each(size, features):
    answers = np.random.default_rng(0).integers(2, size=(size, features))
    asked = tuple(Feature(f"q{n}", "category", ("no", "yes")) for n in range(features))
    return Cards(asked, answers, tuple(f"{n:03}" for n in range(size)), np.arange(size))


def grow_afresh(cards):
    """From arrays, so checking them counts, as it does for scikit-learn."""
    return trees.grow(Cards(cards.features, cards.values, cards.labels, cards.y), max_depth=8)


def other():
    table("Other work", "job", "ours", "scikit-learn")

    def show(name, *jobs):
        row(name, *[*map(ms, quickest(*jobs)), ""][:2])

    for size, features in ((40, 7), (100_000, 16)):
        X, y = noisy(size, features, 2)
        cards, shape = Cards.from_arrays(X, y), f"{size:,} × {features}"
        tree, fitted = trees.grow(cards, max_depth=3), fit(X, y, "gini", 3)
        X = X.astype(np.float32)  # our cards are ready, so scikit-learn need not convert either
        show(
            f"`settle`, {shape}, {trees.questions(tree)} questions",
            partial(trees.settle, tree, cards),
        )
        show(f"`predict`, {shape}", partial(trees.predict, tree, cards), partial(fitted.predict, X))
        show(f"`score`, {shape}", partial(trees.score, tree, cards), partial(fitted.score, X, y))
        show(f"`split_table`, {shape}", partial(trees.split_table, Leaf(), cards))
        show(f"`trace`, {shape}, depth 3", partial(trees.trace, cards, max_depth=3))
    for name in ("mushroom", "foods-large"):
        cards = dataset(name)
        # scikit-learn has no categories. Plain codes are its quickest way, though not its best.
        theirs = partial(fit, np.nan_to_num(cards.values, nan=-1), cards.y, "gini", 8)
        shape = f"{name} ({len(cards):,} × {len(cards.features)}, {len(cards.labels)} labels)"
        show(f"`grow`, {shape}, depth 8", partial(grow_afresh, cards), theirs)
        show(f"`split_table`, {name}", partial(trees.split_table, Leaf(), cards))
    for name, cards in {
        "20,000 cards, 5,000 categories, 2 labels": towns(20_000, 5000, 2),
        "20,000 cards, 5,000 categories, 25 labels": towns(20_000, 5000, 25),
        "10 cards with a label each": one_label_each(10, 8),
        "200 cards with a label each": one_label_each(200, 30),
    }.items():
        show(f"`grow`, {name}, depth 8", partial(trees.grow, cards, "entropy", 8))


def best():
    table(
        "The best tree, within 5 s",
        "cards",
        "depth",
        "greedy errors",
        "best errors",
        "proved",
        "elapsed",
    )
    tables = {"foods, first 40 cards": dataset("foods").take(range(40))}
    for name in (
        "iris",
        "penguins",
        "zoo",
        "wine",
        "breast-cancer-wisconsin",
        "mushroom",
        "foods-large",
    ):
        tables[name] = dataset(name)
    for shape in ((40, 7, 2), (140, 2, 2), (100_000, 16, 2), (100_000, 16, 25)):
        tables["{:,} × {}, {} labels".format(*shape)] = Cards.from_arrays(*noisy(*shape))
    for name, cards in tables.items():
        for depth in (3, 2):
            start = time.monotonic()
            found = trees.search_best(cards, depth, seconds=5)
            elapsed = time.monotonic() - start
            greedy = min(trees.errors(trees.grow(cards, c, depth)) for c in trees.CRITERIA)
            row(
                name,
                depth,
                greedy,
                trees.errors(found.tree),
                "yes" if found.proved else "no",
                ms(elapsed),
            )
            if found.proved:
                break


if __name__ == "__main__":
    parts = {part.__name__: part for part in (growing, curve, memory, other, best)}
    with threadpool_limits(1):
        for name in sys.argv[1:] or parts:
            parts[name]()
