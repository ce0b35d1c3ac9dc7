import csv
import io
from xml.etree import ElementTree

import pytest

from classroom.grading.computer import searcher
from tests.support import games
from tests.support.printouts import fetch, printout


def file(caller, group_path, type, **more):
    return fetch(caller, f"{group_path}reports/tree/", type=type, **more)


def words_in(svg):
    return " ".join(" ".join(ElementTree.fromstring(svg.content).itertext()).split())


def test_every_form_of_a_tree_is_the_same_tree(lesson):
    ana = lesson.join("Ana")
    ana.split()
    board = ana.split("n", "energy_kcal", 220.5)
    cards = [card["values"] for card in ana.get(f"{lesson.path}cards/")["results"]] + [{}]

    assert file(ana, ana.path, "json").json() == board["tree"]
    exec(file(ana, ana.path, "python").text, program := {})
    verdicts = ana.post(f"{ana.path}classify/", cards=cards)["results"]
    assert [program["classify"](card) for card in cards] == [one["label"] for one in verdicts]
    assert len(file(ana, ana.path, "rules").text.splitlines()) == 3
    rules = file(ana, ana.path, "words", language="de").text.replace("\xa0", " ").split("\n\n")
    assert len(rules[1:]) == 3
    assert rules[3].startswith(
        "WENN Fett ≤ 8 g? nein\nUND  Energie ≤ 220,5 kcal? nein\nDANN eher n"
    )
    assert "Energie ≤ 220,5 kcal?" in words_in(file(ana, ana.path, "svg", language="de"))
    page = printout(ana, f"{ana.path}reports/tree/", type="pdf", paper="letter")
    assert "Energy ≤ 220.5 kcal?" in page.text
    assert f"2 questions · {40 - board['errors']} of 40 training cards right" in page.text
    assert page.sizes == {(792, 612)}


@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("Ja", "Nein"), ("TRUE", "FALSE")])
def test_with_yes_first_the_computer_asks_for_the_yes(teacher, yes, no):
    dataset = teacher.upload("Pet,walks\n" + f"{yes},often\n{no},seldom\n" * 5 + ",often\n")

    def computers(type, **more):
        lesson = teacher.start(dataset_id=dataset, target="walks", test_rows=[0], **more)
        return file(teacher, f"groups/{lesson.groups[0]['id']}/", type, tree="computer")

    tree = computers("json", yes_first=True).json()
    assert (tree["values"], tree["yes"]["label"], tree["missing"]) == ([yes], "often", "yes")
    assert "IF   Pet? yes (no value: yes)\nTHEN often" in computers("words", yes_first=True).text
    assert computers("json").json()["values"] == [min(yes, no)]


def test_a_submission_is_found_as_the_ranked_one_or_by_its_id(lesson):
    ana, ben = lesson.join("Ana"), lesson.join("Ben", 1)
    path = f"{ana.path}reports/tree/"
    assert ana.refusal("GET", f"{path}?tree=submission") == (409, "not_handed_in")
    ana.split(threshold=1)
    first = ana.hand_in()
    ana.split(threshold=2)
    ana.hand_in()
    ana.split(threshold=3)

    which = [first["id"], "submission", "board"]
    assert [ana.get(path, tree=tree)["threshold"] for tree in which] == [1, 2, 3]
    card = {"fat_g": 1.5}
    verdicts = [ana.post(f"{ana.path}classify/", tree=tree, cards=[card]) for tree in which]
    assert [verdict["results"][0]["path"] for verdict in verdicts] == ["n", "y", "y"]
    assert ben.refusal("GET", path) == (403, "not_your_group")
    assert ben.refusal("GET", f"{ben.path}reports/tree/?tree={first['id']}") == (404, "not_found")


@pytest.mark.parametrize("tree", ["computer", "best"])
def test_pupils_get_the_computers_trees_only_after_the_reveal(teacher, lesson, tree):
    ana = lesson.join("Ana")
    searcher.submit(lambda: None).result()
    path, asking = f"{ana.path}reports/tree/?tree={tree}", {"tree": tree, "card_ids": [0]}
    replay = teacher.get(f"{lesson.path}replay/")
    expected = replay["greedy" if tree == "computer" else "best"]["tree"]
    lesson.change(live_scores=True, stage={"screen": "computer"})

    assert teacher.get(path) == expected
    assert ana.refusal("GET", path) == (409, "sealed")
    assert ana.refusal("POST", f"{ana.path}classify/", asking) == (409, "sealed")
    lesson.change(phase="revealed")
    assert ana.get(path) == expected
    [apple] = ana.post(f"{ana.path}classify/", **asking)["results"]
    assert apple["label"] == "yes"
    assert apple["confidence"] == apple["counts"]["yes"] / sum(apple["counts"].values())


def test_a_picture_keeps_markup_as_text_and_says_where_missing_values_go(teacher):
    tag = "<script>x</script>"
    rows = "".join(f"{colour},{kind}\n" for colour, kind in [(tag, "a&b"), ("red", "c"), ("", "c")])
    dataset = teacher.upload(f"colour,kind\n{rows * 4}")
    ana = teacher.start(dataset_id=dataset, target="kind", test_share=0).join("Ana")
    ana.do("split", path="", feature="colour", values=[tag])

    svg = file(ana, ana.path, "svg")

    assert f"colour is {tag}?" in words_in(svg)
    assert "no value: no" in words_in(svg)
    assert b"<script" not in svg.content


def test_a_leaf_is_drawn_with_a_label_that_no_card_has_any_more(teacher):
    dataset = teacher.upload("size,kind\n1.5,a\n2.5,b\n1.5,a\n3.5,rare\n")
    lesson = teacher.start(dataset_id=dataset, target="kind", test_rows=[3])
    ana = lesson.join("Ana")
    teacher.patch(f"{lesson.path}labels/", labels=[{"card_id": 0, "label": "rare"}])
    ana.do("label", path="", label="rare")
    teacher.patch(f"{lesson.path}labels/", labels=[{"card_id": 0, "label": "a"}])

    assert "rare 2 1 set by hand" in words_in(file(ana, ana.path, "svg"))


def test_a_games_tree_shows_things_where_the_group_put_them(teacher):
    ana = teacher.start(template="pasta").join("Ana")
    games.build(ana, {"": "Is it filled?"})
    games.ask(ana, "y", "Is it square?")

    words = words_in(file(ana, ana.path, "svg"))

    assert "Is it square? unsorted: Ravioli, Tortellini" in words
    assert words.count("no cards") == 2
    assert file(ana, ana.path, "json", tree="computer").json()["feature"] == "Is it filled?"
    assert ana.refusal("GET", f"{ana.path}reports/tree/?tree=best") == (409, "is_a_game")
    table = fetch(ana, f"{ana.path}reports/cards/").content.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(table)))
    assert rows[0] == ["Is it filled?", "Is it square?", "kind"]
    assert ["yes", "", "ravioli"] in rows
    assert len(rows) == 11


def test_an_empty_guessing_game_has_every_file(teacher):
    ana = teacher.start(template="guessing-game").join("Ana")

    assert "no cards" in words_in(file(ana, ana.path, "svg"))
    assert file(ana, ana.path, "rules").text == 'ALWAYS "?"\n'
    assert fetch(ana, f"{ana.path}reports/cards/").content.decode("utf-8-sig") == '"kind"\r\n'


def test_a_column_that_is_a_question_leads_into_its_answer(teacher):
    rows = [f"{at % 7},{['bus', 'bike'][at % 2]},{at % 3 == 0}" for at in range(20)]
    table = "\n".join(["How long do you sleep?,How do you come?,tired", *rows])
    ana = teacher.start(dataset_id=teacher.upload(table), target="tired").join("Ana")
    ana.split(feature="How long do you sleep?", threshold=3)
    ana.do("split", path="y", feature="How do you come?", values=["bus"])

    text = file(ana, ana.path, "words").text

    assert "IF   How long do you sleep: ≤\xa03? yes\nAND  How do you come: bus? yes" in text
