"""The benchmark still runs against today's site. No time is judged here."""

import pytest

from tests.benchmarks.__main__ import main
from tests.benchmarks.measuring import medians


def test_samplers_take_turns_and_an_outlier_does_not_count():
    turns = []

    def sampler(name, seconds):
        return lambda: turns.append(name) or seconds.pop()

    samplers = {"a": sampler("a", [1, 90, 2]), "b": sampler("b", [5, 4, 6])}
    assert medians(samplers, 3) == {"a": 2, "b": 5}
    assert [sorted(turns[n : n + 2]) for n in (0, 2, 4)] == [["a", "b"]] * 3


@pytest.mark.repeat
@pytest.mark.server
def test_the_pages_are_measured_and_queries_do_not_grow_with_rounds(capsys):
    main(["--quick", "checker", "poll", "table"])
    *pages, queries = [row for row in capsys.readouterr().out.splitlines() if row[:1] == "|"][2:]
    assert [" × the floor" in row for row in pages] == [True] * 5
    assert queries.endswith("| do not grow | met |")
