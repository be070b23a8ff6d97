"""The site's speed and weight beside their targets, as a Markdown table. It needs Linux.

    uv run --group benchmark python -m tests.benchmarks [ROW ...]

Pages come from a real server on loopback, to a referee's phone that sends cookies and accepts gzip.
Times are medians of interleaved samples, in the slower language. A target is judged by the phone's
wait; the server's processor time stands beside it, and is the one to trust on a busy machine.
With DATABASE_URL, the server has a scratch PostgreSQL database.
The exit status is 1 if a target is missed.
"""

import argparse
import os
import platform
import re
import sqlite3
import sys
from importlib.metadata import version
from pathlib import Path

from tests.benchmarks import (
    club,
    learners,
    load,
    meetup,
    pages,
    pocket,
    profiling,
    ranking,
    tap,
    weight,
)
from tests.benchmarks.measuring import FULL, QUICK

ROWS = {
    "ranking": ranking.rows,
    "checker": pages.checker,
    "table": pages.table,
    "rounds": pages.rounds,
    "stored": pages.stored,
    "poll": pages.poll,
    "load": load.rows,
    "meetup": meetup.rows,
    "seating": meetup.seating,
    "season": meetup.season,
    "learners": learners.rows,
    "tap": tap.rows,
    "weight": weight.rows,
    "pocket": pocket.rows,
    "club": club.rows,
}
_VERDICTS = {True: "met", False: "**missed**", None: ""}


def machine():
    model = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    sqlite = f"SQLite {sqlite3.sqlite_version}"
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB;"
        f" {platform.system()}; Python {platform.python_version()}, Django {version('django')},"
        f" waitress {version('waitress')},"
        f" {'PostgreSQL' if os.environ.get('DATABASE_URL') else sqlite};"
        f" load average {os.getloadavg()[0]:.1f} at the start."
    )


def main(arguments=None):
    parser = argparse.ArgumentParser(
        "python -m tests.benchmarks",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="only show that it runs")
    parser.add_argument("--profile", choices=profiling.PAGES, help="profile a page instead")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}: choose from {', '.join(ROWS)}")
    if options.profile:
        print(profiling.profile_of(options.profile))
        return 0

    print(machine())
    if options.quick:
        print("A quick run: too few samples to judge by.")
    print("\n| what | measured | target | result |\n| --- | --- | --- | --- |", flush=True)
    missed = False
    for name in options.rows or ROWS:
        for row in ROWS[name](QUICK if options.quick else FULL):
            print(f"| {row.what} | {row.measured} | {row.target} | {_VERDICTS[row.met]} |")
            sys.stdout.flush()
            missed |= row.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
