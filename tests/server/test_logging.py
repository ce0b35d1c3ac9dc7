import subprocess
import sys

from tests.support.server import ROOT

# A server whose first timer fails, as a callback might on any connection.
FAULTY_SERVER = """
import os
os.environ["DJANGO_SETTINGS_MODULE"] = "classroom.settings"
from classroom.server.worker import work
from twisted.internet import reactor

reactor.callLater(0, lambda: 1 / 0)
reactor.callLater(0.1, os._exit, 0)
work("tcp:port=0:interface=127.0.0.1")
"""


def test_a_fault_that_twisted_catches_is_logged(own_server):
    command, env = [sys.executable, "-c", FAULTY_SERVER], own_server.env

    log = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)

    assert "ZeroDivisionError" in log.stderr
