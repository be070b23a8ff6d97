"""Serves static files at ``/static/DIGEST/name``, compressed and with a permanent cache time."""

import gzip
import re
from functools import lru_cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

from mambassa_site.web.joining import joined_script, joined_styles

# Comments that begin a line, and JSDoc casts, are over a quarter of our scripts' weight.
# rjsmin has no wheel for Windows, and browsers accept Brotli only over HTTPS.
COMMENT = re.compile(rb"^ *//.*$|^ */\*(?s:.*?)\*/|/\*\* @.*?\*/", re.MULTILINE)
# A page that names one of these must not name any file that it imports.
JOINED = {
    "site/all.css": joined_styles,
    "referee/table/all.css": joined_styles,
    "referee/table/referee.js": joined_script,
}


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        path = request.path_info
        name = (
            path.removeprefix("/static/").partition("/")[2] if path.startswith("/static/") else ""
        )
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
            body = _compressed(name, response.getvalue())
            response.streaming_content = [body]
            response["Content-Encoding"] = "gzip"
            response["Content-Length"] = len(body)
        return response


@lru_cache(maxsize=256)
def _compressed(name: str, content: bytes) -> bytes:
    if join := JOINED.get(name):
        content = join(name, _source).encode()
    elif name.endswith((".js", ".css")) and not re.search("django_htmx/|/vendor/", name):
        content = _without_comments(content)
    return gzip.compress(content, mtime=0)


def _source(name: str) -> str:
    code = _without_comments(Path(str(finders.find(name))).read_bytes()).decode()
    return "".join(f"{line}\n" for line in map(str.strip, code.split("\n")) if line)


def _without_comments(code: bytes) -> bytes:
    # The lines keep their numbers, for error messages.
    return COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), code)
