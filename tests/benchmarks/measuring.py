"""Taking samples on a noisy machine, and what is made of them."""

from random import Random
from statistics import median
from typing import NamedTuple

LANGUAGES = ("ja", "en")


class Row(NamedTuple):
    """``met`` is None for a figure that has no target."""

    what: str
    measured: str
    target: str = ""
    met: bool | None = None


class Timing(NamedTuple):
    """Seconds. Other work on the machine stretches the wait far more than the server's own work."""

    wait: float
    work: float


class Effort(NamedTuple):
    samples: int = 300
    # Each of these needs a write or a new table first.
    first_samples: int = 21
    passes: int = 7
    stored_tables: int = 10_000
    load_tables: int = 30
    load_seconds: int = 30


FULL = Effort()
QUICK = Effort(
    samples=3, first_samples=1, passes=1, stored_tables=20, load_tables=2, load_seconds=5
)


def medians(samplers, count):
    """Samplers take turns in shuffled order, so that noise falls on all alike."""
    random, samples = Random(0), {name: [] for name in samplers}
    for _ in range(count):
        for name in random.sample(list(samplers), len(samplers)):
            samples[name].append(samplers[name]())
    return {name: _median(taken) for name, taken in samples.items()}


def _median(samples):
    if isinstance(samples[0], Timing):
        return Timing(*map(median, zip(*samples, strict=True)))
    return median(samples)


def ms(seconds):
    return f"{seconds * 1000:.2f} ms"
