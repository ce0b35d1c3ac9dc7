"""Finds a Chromium: one on PATH, else Playwright's own. `make test` runs this to get one."""

import os
import shutil
import subprocess
import sys

# The headless shell opens a page in a third of the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=on_path())


def install():
    if on_path():
        return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode == 0:
        return
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        sys.exit("The tests need Chromium or Chrome on PATH.")
    subprocess.run(["apt-get", "update"], check=True)
    subprocess.run(["apt-get", "install", "-y", "chromium", "fonts-noto-color-emoji"], check=True)


if __name__ == "__main__":
    install()
