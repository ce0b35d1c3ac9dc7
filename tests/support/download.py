"""The limits on what a pupil's page downloads."""

from tests.support.server import ROOT

BUDGET = 200_000
BUILT = ROOT / "classroom/pages/built"
TEACHERS_CALLS = ("/api/v1/session/", "/api/v1/templates/", "/api/v1/classes/", "/api/v1/datasets/")


def teachers_calls(names):
    """The teacher's code is known by its API paths, which minifying leaves as they are."""
    scripts = [BUILT / name for name in names if name.endswith(".js")]
    return [call for call in TEACHERS_CALLS if any(call in s.read_text() for s in scripts)]
