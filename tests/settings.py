import atexit
import os
import shutil
import tempfile

# Never the real data folder.
os.environ["TREEROOM_DATA"] = tempfile.mkdtemp(prefix="treeroom-test-")
atexit.register(shutil.rmtree, os.environ["TREEROOM_DATA"], ignore_errors=True)
# Or each server and each job apart would compile the whole project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

from classroom.settings import *  # noqa: E402, F403
from classroom.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, because the writer's thread has its own connection.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # What is to survive a crash is tested on real servers, which keep the product's settings.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
