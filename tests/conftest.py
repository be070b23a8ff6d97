import pytest
from django.utils import translation
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    """Each test starts in English, whatever page the one before it asked for."""
    with translation.override("en"):
        yield
