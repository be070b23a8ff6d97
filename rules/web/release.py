"""A digest of the installed program, which names caches, and a list of its static files."""

import hashlib
from functools import cache
from itertools import product

from django.conf import settings
from django.templatetags.static import static


@cache
def release() -> str:
    """Changes with anything that could change a kept page: static files, code or texts."""
    digest = hashlib.sha256(str(settings.STATIC_URL).encode())
    for package, suffix in product(settings.PACKAGES, ("py", "html", "mo")):
        for path in sorted(package.rglob(f"*.{suffix}")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


@cache
def static_addresses(folder: str = ".") -> list[str]:
    """Of every script, style and picture in a static folder, or in all of them."""
    return [
        static(path.relative_to(package / "static").as_posix())
        for package in settings.PACKAGES
        for path in sorted((package / "static" / folder).rglob("*.*"))
        if path.suffix != ".ts"
    ]
