"""Requests made within a process set up like the server, to see what HTTP does not show."""

import cProfile
import io
import os
import pstats
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import django
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.test import RequestFactory

from tests.benchmarks.phones import ENVIRONMENT


def inside(server, function, *arguments):
    environment = server.home.environment(**ENVIRONMENT)
    with ProcessPoolExecutor(1, get_context("spawn"), _set_up, (environment,)) as process:
        return process.submit(function, *arguments).result()


def _set_up(environment):
    os.environ.clear()
    os.environ.update(environment)
    django.setup()


def _get(site, path, headers):
    response = site(RequestFactory().get(path, headers=headers).environ, lambda *answer: None)
    response.close()
    assert response.status_code in (200, 204), (path, response.status_code)


def count_queries(requests):
    """For each (path, headers) in turn."""
    site, counts = WSGIHandler(), []

    def count(execute, *query):
        counts[-1] += 1
        return execute(*query)

    connection.ensure_connection()
    with connection.execute_wrapper(count):
        for request in requests:
            counts.append(0)
            _get(site, *request)
    return counts


def profile(requests):
    """The first fifth of the requests only warm the process."""
    site, report, warming = WSGIHandler(), io.StringIO(), len(requests) // 5
    for request in requests[:warming]:
        _get(site, *request)
    with cProfile.Profile(time.process_time) as profiler:
        for request in requests[warming:]:
            _get(site, *request)
    stats = pstats.Stats(profiler, stream=report)
    stats.sort_stats("tottime").print_stats(12)
    stats.sort_stats("cumulative").print_stats(r"/(referee|rules|mambassa_site)/", 30)
    return f"{len(requests) - warming} requests\n{report.getvalue()}"
