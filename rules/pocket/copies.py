"""Puts a page's versions for each preset and pack ("copies") into one static HTML file.

A file host ignores queries, so the file is the first copy's page, with every other copy's body in
a ``<template>``. ``copies.js`` shows the wanted one.
"""

import re
from collections.abc import Sequence
from itertools import product

from rules.engine.options import PACKS, PRESETS, Rules, make_rules

COPIES = [make_rules(preset, pack) for preset, pack in product(PRESETS, PACKS)]
_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)


def copy_name(rules: Rules) -> str:
    return f"{rules.preset}-{rules.pack}"


def merged(pages: Sequence[str]) -> str:
    """Returns the file for pages that are in the order of ``COPIES``."""
    others = "".join(
        f'<template data-copy="{copy_name(rules)}">{_BODY.findall(page)[0]}</template>'
        for rules, page in zip(COPIES[1:], pages[1:], strict=True)
    )
    return pages[0].replace("</body>", f"{others}</body>")
