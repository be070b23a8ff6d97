"""Putting an edition into a folder that may hold an older one, and the host's own files.

A list in the folder has the digest of everything written there. Only a file that still has its
digest is ours to replace or delete.
"""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

LIST = ".mambassa-files.json"
_Digests = dict[str, list[str]]


class InTheWay(Exception):
    """A file that we did not write, or that was changed since, is where one of ours must go."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path


def write_edition(files: Mapping[str, bytes], folder: Path) -> None:
    """Raises ``InTheWay`` before anything is written, or ``OSError``."""
    folder = folder.resolve()
    new = {name: [_digest(content)] for name, content in files.items()}
    ours = _read_list(folder)
    for name, digests in new.items():
        ours[name] = [*ours.get(name, []), *digests]
        _check_room(folder, name, ours[name])
    # Both editions are listed meanwhile, so that a run which is cut short can be repeated.
    write_whole(folder / LIST, json.dumps(ours).encode())
    for name, content in files.items():
        write_whole(folder / name, content)
    for name in ours.keys() - new.keys():
        if _is_ours(folder, name, ours[name]):
            _delete(folder, name)
    write_whole(folder / LIST, listing(files))


def listing(files: Mapping[str, bytes]) -> bytes:
    return json.dumps(
        {name: [_digest(content)] for name, content in files.items()}, indent=0
    ).encode()


def _read_list(folder: Path) -> _Digests:
    try:
        listed = json.loads((folder / LIST).read_bytes())
        return {str(name): [str(one) for one in digests] for name, digests in listed.items()}
    except FileNotFoundError:
        return {}
    except (ValueError, AttributeError, TypeError):
        raise InTheWay(folder / LIST) from None


def _check_room(folder: Path, name: str, digests: list[str]) -> None:
    for above in Path(name).parents:
        if (folder / above).is_symlink() or (folder / above).is_file():
            raise InTheWay(folder / above)
    path = folder / name
    if (path.exists() or path.is_symlink()) and not _is_ours(folder, name, digests):
        raise InTheWay(path)


def _is_ours(folder: Path, name: str, digests: list[str]) -> bool:
    path = folder / name
    inside = path.resolve() == path and path.is_relative_to(folder)
    return inside and path.is_file() and _digest(path.read_bytes()) in digests


def write_whole(path: Path, content: bytes) -> None:
    """Whole or not at all: half a file would no longer be known as ours."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.mambassa-partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _delete(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with suppress(OSError):
        for above in Path(name).parents[:-1]:
            (folder / above).rmdir()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
