"""All that a pupil's page can ever load in one lesson, by the build's own list of its files."""

import json

import pytest

from tests.support.download import BUDGET, BUILT, TEACHERS_CALLS, teachers_calls

# The parts that a kind of lesson never asks for, and its folder of pictures.
KINDS = {
    "trees": ({"Game", "Keepsake", "Collect"}, None),
    "games": ({"Results", "SortingTable", "Plane", "Collect"}, "pictures/pasta"),
}


def loadable(never):
    chunks = json.loads((BUILT / ".vite/manifest.json").read_text())
    keys = ["index.html"]
    for key in keys:
        on_demand = [
            k for k in chunks[key].get("dynamicImports", []) if chunks[k]["name"] not in never
        ]
        keys += {*chunks[key].get("imports", []), *on_demand} - {*keys}
    return {
        name
        for chunk in map(chunks.get, keys)
        for name in (chunk["file"], *chunk.get("css", []), *chunk.get("assets", []))
    }


def sent(server, name):
    answer = server.http.get(f"/{name}", headers={"Accept-Encoding": "gzip"})
    return answer.raise_for_status().num_bytes_downloaded


@pytest.mark.parametrize("kind", KINDS)
def test_a_whole_lesson_keeps_to_the_budget(server, kind):
    never, folder = KINDS[kind]
    names = ["", *loadable(never)]
    if folder:
        names += [file.relative_to(BUILT) for file in (BUILT / folder).glob("*.svg")]

    assert sum(sent(server, name) for name in names) <= BUDGET


def test_the_teachers_code_is_in_the_build_but_out_of_a_pupils_reach():
    everything = [f"assets/{file.name}" for file in (BUILT / "assets").iterdir()]

    assert teachers_calls(everything) == list(TEACHERS_CALLS)
    assert teachers_calls(loadable(never=set())) == []
