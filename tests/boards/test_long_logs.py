import pytest

from classroom.boards import draft
from classroom.boards.draft import Draft
from classroom.boards.log import Log


@pytest.fixture
def fox(lesson, monkeypatch):
    """Has asked ten thresholds in turn, on a board that looks back over four changes."""
    monkeypatch.setattr(draft, "REACH", 4)
    fox = lesson.join("Fox")
    for threshold in range(1, 11):
        fox.split(threshold=threshold)
    return fox


def test_no_command_reads_more_of_the_log_than_its_reach(fox, monkeypatch):
    read, changes = [], Log.changes
    monkeypatch.setattr(Log, "changes", lambda *a: read.append(changes(*a)) or read[-1])

    assert [fox.do("undo")["tree"]["threshold"] for _ in range(2)] == [9, 8]
    assert fox.cannot("undo") == (409, "nothing_to_undo")
    assert [fox.do("redo")["tree"]["threshold"] for _ in range(2)] == [9, 10]
    assert fox.cannot("redo") == (409, "nothing_to_redo")
    assert fox.cannot("merge", path="", revision=9) == (409, "conflict")
    assert fox.do("merge", path="", revision=10)["revision"] == 15
    assert max(map(len, read)) == 4


def test_any_revision_can_be_listed_and_brought_back(fox):
    pages = [fox.get(f"{fox.path}history/", page=n, page_size=4) for n in (1, 3, 4)]

    assert [[x["revision"] for x in page["results"]] for page in pages] == [
        [10, 9, 8, 7],
        [2, 1],
        [],
    ]
    assert pages[0]["count"] == 10
    assert fox.do("restore", to=1)["tree"]["threshold"] == 1


def test_a_full_board_takes_no_change_but_confirms_a_repeat_and_is_handed_in(fox, monkeypatch):
    monkeypatch.setattr(Draft, "MAX_REVISIONS", 11)
    last = fox.split(id="last")

    assert fox.cannot("merge", path="") == (409, "board_full")
    assert fox.split(id="last") == last
    assert fox.hand_in()["board_revision"] == 11
