"""The whole pocket edition, as the contents of its files."""

import hashlib
import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import django
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from rules.pocket.pages import ADDRESS, BrokenPage, Site, crawl, doorways, made_relative
from rules.pocket.replies import reply_scripts
from rules.web.edition import become_pocket
from rules.web.pictures import LINK_PREVIEW

WORKER = "service-worker.js"
_WORKER_SOURCE = "pocket/worker.js"
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_REFERENCES = {
    ".js": re.compile(r"""(?:\bfrom ?|\bimport[ (]?)["'](\.[^"']+\.\w+)["']"""),
    ".css": re.compile(r"""(?:url\(|@import )["']?([\w./-]+\.\w+)"""),
}


def edition(*, course: bool = True) -> dict[str, bytes]:
    """The worker comes last, so that a phone hears of a new edition only when it is all there.

    The course takes most of the time, so tests of other pages leave it out.
    """
    become_pocket()
    site = Site()
    # The course has thousands of replies to draw, so each language gets a process of its own.
    languages = [code for code, _name in settings.LANGUAGES]
    with ProcessPoolExecutor(len(languages), get_context("spawn"), django.setup) as pool:
        drawn = pool.map(reply_scripts, languages if course else [])
        pages = crawl(site, course=course) | doorways()
        pages |= {name: script for scripts in drawn for name, script in scripts.items()}
    folder = str(settings.STATIC_URL).removeprefix("/")
    named = {path for text in pages.values() for path in ADDRESS.findall(text)}
    static = _static_files(path.removeprefix(folder) for path in named if path.startswith(folder))
    files = {folder + name: content for name, content in sorted(static.items())}
    texts = {name: made_relative(name, text) for name, text in pages.items()}
    edition_name = hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:12]
    files |= {name: _stamped(name, text, edition_name).encode() for name, text in texts.items()}
    facts = {
        "name": edition_name,
        "staticFolder": folder,
        "languages": languages,
        "files": {name: _integrity(name, content) for name, content in files.items()},
    }
    return files | {
        folder + LINK_PREVIEW: _static_file(LINK_PREVIEW),
        # Without it, some hosts answer a missing file with the home page.
        "404.html": render_to_string("pocket/404.html", {"home": settings.POCKET_URL}).encode(),
        WORKER: f"self.EDITION = {json.dumps(facts)};\n".encode() + _static_file(_WORKER_SOURCE),
    }


def _stamped(name: str, text: str, edition_name: str) -> str:
    """A page says which it is, so that the worker can tell it from an old one or another."""
    stamp = f'<meta name="edition" content="{edition_name}" data-stamp="{edition_name}:{name}">'
    return text.replace("</head>", f"{stamp}\n</head>", 1) if name.endswith(".html") else text


def _integrity(name: str, content: bytes) -> str:
    digest = b64encode(hashlib.sha256(content).digest()).decode()
    return "" if name.endswith(".html") else f"sha256-{digest}"


def _static_file(name: str) -> bytes:
    if not (path := finders.find(name)):
        raise BrokenPage(f"static/{name}")
    return Path(path).read_bytes()


def _static_files(names: Iterable[str]) -> dict[str, bytes]:
    """These files, and all that they import."""
    files: dict[str, bytes] = {}
    waiting = list(names)
    for name in waiting:
        if name not in files:
            files[name] = _static_file(name)
            if pattern := _REFERENCES.get(Path(name).suffix):
                found = pattern.findall(_COMMENT.sub("", files[name].decode()))
                waiting += [posixpath.normpath(f"{name}/../{other}") for other in found]
    return files
