"""The whole pocket edition, as the contents of its files."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import django
from django.conf import settings
from django.contrib.staticfiles import finders

from rules.pocket.answers import answer_files
from rules.pocket.pages import ADDRESS, BrokenPage, Site, crawl, doorways, made_relative
from rules.web.edition import become_pocket

WORKER = "service-worker.js"
_WORKER_SOURCE = "pocket/edition-worker.js"
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_REFERENCES = {
    ".js": re.compile(r"""(?:\bfrom |\bimport[ (]|new URL\()["'](\.[^"']+\.\w+)["']"""),
    ".css": re.compile(r"""url\(["']?([\w./-]+\.\w+)"""),
}


def edition(*, course: bool = True) -> dict[str, bytes]:
    """The worker comes last, so that a phone hears of a new edition only when it is all there.

    The course takes most of the time, so tests of other pages leave it out.
    """
    become_pocket()
    # The start has thousands of replies to draw, so each language gets a process of its own.
    languages = [code for code, _name in settings.LANGUAGES]
    with ProcessPoolExecutor(len(languages), get_context("spawn"), django.setup) as pool:
        drawn = pool.map(answer_files, languages if course else [])
        pages = crawl(Site(), course=course) | doorways()
        answers = {name: text for files in drawn for name, text in files.items()}
    folder = str(settings.STATIC_URL).removeprefix("/")
    named = {path for text in pages.values() for path in ADDRESS.findall(text)}
    static = _static_files(path.removeprefix(folder) for path in named if path.startswith(folder))
    files = {folder + name: content for name, content in sorted(static.items())}
    texts = answers | {name: made_relative(name, text) for name, text in pages.items()}
    edition_name = hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:12]
    files |= {name: _stamped(name, text, edition_name).encode() for name, text in texts.items()}
    facts = {"name": edition_name, "staticFolder": folder, "files": list(files)}
    return files | {
        WORKER: f"self.EDITION = {json.dumps(facts)};\n".encode() + _read(_WORKER_SOURCE)
    }


def _stamped(name: str, text: str, edition_name: str) -> str:
    """These files keep their addresses, so the worker needs a way to tell new ones from old."""
    if name.endswith(".json"):
        return f'{{"edition":"{edition_name}",{text.removeprefix("{")}'
    return text.replace("</head>", f'<meta name="edition" content="{edition_name}">\n</head>', 1)


def _static_files(names: Iterable[str]) -> dict[str, bytes]:
    """These files, and all that they import."""
    files: dict[str, bytes] = {}
    waiting = list(names)
    for name in waiting:
        if name not in files:
            files[name] = _read(name)
            if pattern := _REFERENCES.get(Path(name).suffix):
                found = pattern.findall(_COMMENT.sub("", files[name].decode()))
                waiting += [posixpath.normpath(f"{name}/../{other}") for other in found]
    return files


def _read(name: str) -> bytes:
    path = finders.find(name)
    if not isinstance(path, str) or not Path(path).is_file():
        raise BrokenPage(f"static/{name}")
    return Path(path).read_bytes()
