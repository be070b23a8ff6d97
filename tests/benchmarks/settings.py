"""The site's own settings, with the floor among its addresses."""

from mambassa_site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.floor"
