"""Cards for the tests: written out, read from the built-in datasets, or generated."""

import csv
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from trees import Cards, Feature

DATASETS = [
    "breast-cancer-wisconsin",
    "foods",
    "foods-large",
    "iris",
    "mushroom",
    "penguins",
    "wine",
    "zoo",
]


def make(labels, orders=None, **columns):
    """Columns of numbers or of strings, with None for missing."""
    features, values = [], []
    for name, cells in columns.items():
        if any(isinstance(cell, str) for cell in cells):
            order = (orders or {}).get(name)
            categories = tuple(order or sorted(set(cells) - {None}))
            features.append(Feature(name, "category", categories, ordered=bool(order)))
            codes = {category: code for code, category in enumerate(categories)}
            cells = [codes.get(cell) for cell in cells]
        else:
            features.append(Feature(name))
        values.append(cells)
    names, y = np.unique(list(labels), return_inverse=True)
    values = np.array(values, dtype=float).reshape(len(features), len(y)).T
    return Cards(tuple(features), values, tuple(names.tolist()), y)


def _read(file, target, kinds, orders):
    rows = [row for row in csv.DictReader(file.read_text("utf-8").splitlines()) if row[target]]
    columns = {
        name: [
            (float if kinds[name] == "number" else str)(r[name]) if r[name] else None for r in rows
        ]
        for name in rows[0]
        if name != target and kinds.get(name, "name") != "name"
    }
    return make([row[target] for row in rows], orders, **columns)


@cache
def dataset(name):
    folder = files("fixtures") / "datasets"
    about = tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))
    kinds = {name: column["kind"] for name, column in about["columns"].items()}
    orders = {name: column.get("order") for name, column in about["columns"].items()}
    return _read(folder / f"{name}.csv", about["target"], kinds, orders)


GOLDEN = Path(__file__).parents[1] / "golden"
FOODS = _read(
    GOLDEN / "foods-11.csv",
    "recommended",
    dict.fromkeys(["energy_kcal", "fat_g", "sugar_g", "protein_g"], "number"),
    {},
)
CARS = _read(
    GOLDEN / "cars-20.csv",
    "luxury",
    {"price_lakh": "number", "fuel_economy": "category", "automation": "category"},
    {"fuel_economy": ["low", "high"], "automation": ["L1", "L2"]},
)


def messy(seed, most_cards=30, most_features=4, most_categories=5):
    """A small table of every kind of column, full of ties and, half the time, missing values."""
    random = np.random.default_rng(seed)
    size, holes = random.integers(1, most_cards + 1), random.choice([0, 0, 0.1, 0.4])
    features, columns = [], []
    for column in range(random.integers(1, most_features + 1)):
        kind = random.choice(["smooth", "coarse", "category", "ordered"])
        if kind in ("smooth", "coarse"):
            features.append(Feature(f"f{column}"))
            cells = random.normal(size=size).round(3 if kind == "smooth" else 0)
        else:
            names = tuple("abcdefghijklmnop"[: random.integers(1, most_categories + 1)])
            ordered = bool(kind == "ordered")
            features.append(
                Feature(f"f{column}", "category", names[::-1] if ordered else names, ordered)
            )
            cells = random.integers(len(names), size=size)
        columns.append(np.where(random.random(size) < holes, np.nan, cells))
    labels = tuple("ABCDE"[: random.choice([2, 2, 3, 5])])
    return Cards(
        tuple(features), np.array(columns).T, labels, random.integers(len(labels), size=size)
    )


def noisy(size, features, labels, seed=0):
    """X and y: normal features, and equally frequent labels along a noisy slope through them."""
    random = np.random.default_rng(seed)
    X = random.normal(size=(size, features))
    height = X @ (1 / np.arange(1, features + 1)) + random.normal(scale=0.5, size=size)
    return X, np.searchsorted(np.quantile(height, np.arange(1, labels) / labels), height)


def as_dicts(cards):
    return [
        {
            feature.name: None
            if cell != cell
            else cell
            if feature.kind == "number"
            else feature.categories[int(cell)]
            for feature, cell in zip(cards.features, row, strict=True)
        }
        for row in cards.values.tolist()
    ]
