import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.playground.limits import AddressLimit, DeviceLimit
from trees.generated import PLANES

CUT = {"feature": "temperature_c", "threshold": 14, "yes": {}, "no": {}}


@pytest.fixture(autouse=True)
def fresh_limits():
    yield
    AddressLimit.cache.clear()
    DeviceLimit.cache.clear()


def places(cards):
    return {tuple(card["values"].values()) for card in cards}


@pytest.mark.parametrize("plane", PLANES)
def test_anyone_gets_points_and_a_tree_for_every_depth(nobody, plane):
    study = nobody.get("playground/", plane=plane, points=100, noise=0.2, criterion="entropy")

    assert [card["set"] for card in study["cards"]] == ["training"] * 70 + ["test"] * 30
    assert len(study["flipped"]) == 20
    assert [grown["depth"] for grown in study["computer"]] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_the_computers_trees_have_the_scores_given_with_them(nobody):
    for grown in nobody.get("playground/", seed=4)["computer"]:
        sketch = nobody.post("playground/tree/", data={"seed": 4}, tree=grown["tree"])

        assert sketch["tree"] == grown.pop("tree")
        assert sketch["score"] == grown


def test_a_lessons_seed_gives_neither_its_points_nor_its_rule(teacher, nobody):
    lesson = teacher.start(template="go-outside")
    teacher.post(f"{lesson.path}data/", points=200, noise=0.15, seed=7)
    graded, practice = teacher.get(f"{lesson.path}plane/"), nobody.get("playground/", seed=7)

    assert len(places(graded["cards"]) & places(practice["cards"])) < 5
    assert graded["rule"] != practice["rule"]


def test_a_sketch_gets_its_counts_and_the_split_table_of_a_node(nobody):
    cards = nobody.get("playground/")["cards"]
    warm = [c["id"] for c in cards if c["set"] == "training" and c["values"]["temperature_c"] > 14]

    sketch = nobody.post("playground/tree/", data={}, tree=CUT, path="n")
    trial = nobody.post(
        "playground/try/", data={}, tree=CUT, path="n", feature="temperature_c", threshold=99
    )

    assert sketch["splits"]["card_ids"] == warm
    assert trial["gap"]["yes"]["counts"] == sketch["tree"]["no"]["counts"]


def test_the_playground_touches_no_database_and_sets_no_cookie(nobody):
    with CaptureQueriesContext(connection) as queries:
        nobody.get("playground/")
        nobody.post("playground/tree/", data={}, tree=CUT)

    assert (len(queries), len(nobody.http.cookies)) == (0, 0)


@pytest.mark.parametrize("bad", ["points=201", "noise=nan", "noise=0.4", "plane=food", "seed=-1"])
def test_settings_out_of_range_are_refused_by_name(nobody, bad):
    response = nobody.request("GET", f"playground/?{bad}")

    assert (response.status_code, response.json()["field"]) == (400, bad.split("=")[0])


def test_a_bad_tree_is_refused(nobody):
    def refusal(**body):
        return nobody.refusal("POST", "playground/tree/", {"data": {}} | body)

    deep = {}
    for _ in range(9):
        deep = CUT | {"yes": deep}

    assert refusal(tree=deep) == (400, "too_deep")
    assert refusal(tree=CUT | {"feature": "mass_g"}) == (400, "unknown_feature")
    assert refusal(tree=CUT, path="yy") == (400, "no_such_node")


def test_one_greedy_device_does_not_lock_out_its_school(nobody, monkeypatch):
    monkeypatch.setattr(DeviceLimit, "rate", "2/min")
    monkeypatch.setattr(AddressLimit, "rate", "5/min")

    def call(device):
        return nobody.request("GET", "playground/?points=40", headers={"X-Device": device})

    assert [call("greedy").status_code for _ in range(8)] == [200] * 2 + [429] * 6
    assert [call(device).status_code for device in "abcd"] == [200, 200, 200, 429]
    assert 0 < int(call("greedy").headers["Retry-After"]) <= 60
