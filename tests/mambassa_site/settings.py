"""For real servers that need the views in ``urls.py``."""

from pathlib import Path

from mambassa_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.mambassa_site.urls"

# The environment that selects these settings.
WITH_TEST_VIEWS = {"DJANGO_SETTINGS_MODULE": __name__, "PYTHONPATH": Path(__file__).parents[2]}
