"""Chooses between esbuild's bundles and their sources, and serves static files with WhiteNoise.

The sources are ES modules and style sheets that a browser can also load as they are written.
"""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

BUILT = "built/"
MANIFEST = Path(__file__).parent.parent / "static" / BUILT / "manifest.json"


def static_files(*suffixes: str) -> dict[str, Path]:
    """Maps the names of our static files that have one of these suffixes to their paths."""
    found = {
        path.relative_to(package / "static").as_posix(): path
        for package in settings.PACKAGES
        for path in package.glob("static/**/*")
        if path.suffix in suffixes
    }
    return dict(sorted(found.items()))


def sources_digest() -> str:
    """Hashes the scripts and style sheets, as .ci/build.js does for its manifest."""
    digest = hashlib.sha256()
    for name, path in static_files(".js", ".css").items():
        if not name.startswith(BUILT):
            digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()


@cache
def bundled_names() -> frozenset[str]:
    """Returns the entry points whose bundles are in use.

    There are none under ``runserver``, or after a source was edited, so an edit always shows.
    """
    manifest = json.loads(MANIFEST.read_bytes())
    if settings.DEBUG or manifest["sources"] != sources_digest():
        return frozenset()
    return frozenset(manifest["entries"])


class BundleStorage(StaticFilesStorage):
    """Makes ``{% static %}`` give the address of a file's bundle, where it has one."""

    def url(self, name: str | None) -> str:
        return super().url(f"{BUILT}{name}" if name in bundled_names() else name)


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        """Answers with the whole file, so that it still has a length once it is compressed.

        Waitress closes the connection after an answer of unknown length.
        """
        stream = WhiteNoiseMiddleware.serve(static_file, request)
        response = HttpResponse(stream.getvalue(), status=stream.status_code)
        response.headers = stream.headers
        response["X-Content-Type-Options"] = "nosniff"
        if stream.file_to_stream:
            stream.file_to_stream.close()
        return response
