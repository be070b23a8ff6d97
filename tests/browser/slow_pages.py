"""A page that is slow to arrive, while the old page goes on polling."""

from contextlib import contextmanager


@contextmanager
def requested_once(page, url, poll_path):
    """Holds the navigation that the block causes for three polls. None may start it again."""
    held = []
    page.route(url, lambda route: held.append(route))
    with page.expect_request(lambda request: request.is_navigation_request()):
        yield
    for _ in range(3):
        page.wait_for_event("response", lambda response: poll_path in response.url)
    assert len(held) == 1
    held[0].continue_()
