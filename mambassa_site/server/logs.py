"""Error logging that leaves out private addresses and never blocks a request."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue


class RoutesOnly(logging.Filter):
    """A table's address lets its holder watch, so the log names routes and never addresses."""

    def filter(self, record: logging.LogRecord) -> bool:
        # Removed, so that the next handler does not rewrite the record again.
        request = vars(record).pop("request", None)
        if request is not None and hasattr(request, "resolver_match"):
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
            record.msg = "%s %s %s"
            record.args = (getattr(record, "status_code", ""), request.method, route)
        return True


@contextmanager
def written_in_the_background() -> Iterator[None]:
    """Log through a queue: printing blocks in a Windows console while text is selected."""
    root = logging.getLogger()
    writers, waiting = root.handlers, QueueHandler(SimpleQueue())
    waiting.addFilter(RoutesOnly())
    listener = QueueListener(waiting.queue, *writers)
    root.handlers = [waiting]
    listener.start()
    try:
        yield
    finally:
        listener.stop()
        root.handlers = writers
