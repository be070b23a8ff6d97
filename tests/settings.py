"""The site's settings for tests, with a temporary data folder."""

import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="mambassa-tests-")
os.environ["MAMBASSA_DATA_DIR"] = _data.name
# Playwright keeps an event loop in the thread that the tests query from.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from mambassa_site.settings import *  # noqa: E402, F403
from mambassa_site.settings import DATA_DIR, DATABASES  # noqa: E402

SECRET_KEY = "for tests only"

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # The live server's threads need a real file.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # The durability tests start real servers, which do wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0
