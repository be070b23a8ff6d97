import pytest

from tests.referee.devices import Device


@pytest.fixture
def referee(db):
    return Device()


@pytest.fixture
def table(referee):
    """Aki, Ben and Cho under the meetup rules; Aki deals."""
    return referee.start()
