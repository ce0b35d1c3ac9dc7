import os
import re
import subprocess
import sys

import httpx

from tests.support.server import ROOT
from tests.support.waiting import PATIENCE, eventually


def test_the_demo_signs_its_visitor_in_to_a_class_at_work_and_leaves_nothing(tmp_path):
    real, scratch, log = tmp_path / "real", tmp_path / "scratch", tmp_path / "log"
    scratch.mkdir()
    # The demo could not even start, if it heeded either address.
    unusable = {"DATABASE_URL": "unusable", "REDIS_URL": "unusable"}
    env = os.environ | unusable | {"TREEROOM_DATA": str(real), "TMPDIR": str(scratch)}
    with log.open("w") as out:
        command = [sys.executable, "-m", "classroom", "demo"]
        demo = subprocess.Popen(command, cwd=ROOT, env=env, stdout=out, stderr=out)
    try:
        pattern = r"(http://127\.0\.0\.1:\d+)(/demo/\S+/(\S+))\n"
        origin, link, lesson = eventually(lambda: re.search(pattern, log.read_text())).groups()
        with httpx.Client(base_url=origin, timeout=PATIENCE, trust_env=False) as browser:
            path = f"/api/v1/lessons/{lesson}/"
            browser.get(f"/demo/wrong/{lesson}")
            assert browser.get(path).status_code == 401

            assert browser.get(link).headers["Location"] == f"/teacher/lessons/{lesson}"
            eventually(
                lambda: any(g["board"]["revision"] for g in browser.get(path).json()["groups"])
            )
            eventually(lambda: browser.get("/api/v1/lessons/?phase=revealed").json()["count"])
    finally:
        demo.terminate()
        demo.wait(PATIENCE)

    assert not real.exists()
    assert not list(scratch.iterdir())
    assert "Traceback" not in log.read_text()
