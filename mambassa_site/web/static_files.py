"""Serves static files at ``/static/DIGEST/name``, compressed and with a permanent cache time."""

import gzip
import re
from functools import lru_cache

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

# Comments that begin a line, and JSDoc casts, are over a quarter of our scripts' weight.
# rjsmin has no wheel for Windows, and browsers accept Brotli only over HTTPS.
COMMENT = re.compile(rb"^ *//.*$|^ */\*(?s:.*?)\*/|/\*\* @.*?\*/", re.MULTILINE)


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        path = request.path_info
        name = path.startswith("/static/") and path.removeprefix("/static/").partition("/")[2]
        file = self.files.get(self.static_prefix + name) if name else None
        if file is None:
            page: HttpResponseBase = self.get_response(request)
            return page
        response: StreamingHttpResponse = self.serve(file, request)
        response["X-Content-Type-Options"] = "nosniff"
        response["Vary"] = "Accept-Encoding"
        if not path.startswith(self.static_prefix):
            # A page opened before an upgrade gets today's file, but must not keep it by that name.
            response["Cache-Control"] = "no-cache"
        else:
            # A file that is kept for good is never checked again.
            del response["ETag"], response["Last-Modified"]
        if (
            response.status_code == 200
            and request.method == "GET"
            and "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
            and not path.endswith(".png")
        ):
            body = _compressed(response.getvalue(), _is_our_code(path))
            response.streaming_content = [body]
            response["Content-Encoding"] = "gzip"
            response["Content-Length"] = len(body)
        return response


def _is_our_code(path: str) -> bool:
    return path.endswith((".js", ".css")) and not re.search("/django_htmx/|/vendor/", path)


@lru_cache(maxsize=256)
def _compressed(content: bytes, without_comments: bool) -> bytes:
    if without_comments:
        # The lines keep their numbers, for error messages.
        content = COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
    return gzip.compress(content, mtime=0)
