"""A digest of the installed program, which names caches."""

import hashlib
from functools import cache
from itertools import product

from django.conf import settings


@cache
def release() -> str:
    """Changes with anything that could change a kept page: static files, code or texts."""
    digest = hashlib.sha256(str(settings.STATIC_URL).encode())
    for package, suffix in product(settings.PACKAGES, ("py", "html", "mo")):
        for path in sorted(package.rglob(f"*.{suffix}")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
