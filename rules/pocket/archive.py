"""Writing an edition as one zip file, for hosts that take an archive."""

from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from rules.pocket.folder import LIST, InTheWay, listing, write_whole

_MARK = b"Mambassa, pocket edition"


def check_archive(path: Path) -> None:
    """Raises ``InTheWay`` unless the place is free, or holds an archive that publish wrote."""
    if not (path.exists() or path.is_symlink()):
        return
    if path.is_file() and not path.is_symlink():
        with suppress(BadZipFile), ZipFile(path) as archive:
            if archive.comment == _MARK:
                return
    raise InTheWay(path)


def write_archive(files: Mapping[str, bytes], path: Path) -> None:
    check_archive(path)
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.comment = _MARK
        for name, content in {**files, LIST: listing(files)}.items():
            archive.writestr(name, content)
            # zipfile's own choice would let only the owner read a file once it is unpacked.
            archive.getinfo(name).external_attr = 0o100644 << 16
    write_whole(path, packed.getvalue())
