"""Joins a script or a style sheet with the files that it imports, so that one request brings all.

Each file also works as it is written. But on plain http a browser fetches six files at a time, and
a table's page has eighty.
"""

import posixpath
import re
from collections.abc import Callable, Mapping

Read = Callable[[str], str]

# Every page loads these modules by themselves, and a second copy would have a state of its own.
_SHARED = {f"site/{name}.js" for name in ("double-tap", "drafts", "site", "storage", "toast")}
_STYLE_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_IMPORT = re.compile(r'^(import|export) (?:\{([^}]*)\} from )?"(.+)";$', re.MULTILINE)
_DYNAMIC_IMPORT = re.compile(r'(?<=\bimport\(").+?(?="\))')
# `export let` is refused, because an importer would keep the first value.
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.MULTILINE)
_UNJOINABLE = re.compile(r"^(?:import|export)\b.*|\bimport\.meta\b", re.MULTILINE)


def joined_styles(entry: str, read: Read) -> str:
    return _STYLE_IMPORT.sub(lambda found: read(_beside(entry, found[1])), read(entry))


def joined_script(entry: str, read: Read) -> str:
    """Each module becomes a function that returns its exports, run after those that it imports."""
    variables: dict[str, str] = {}
    parts = []

    def address(name: str) -> str:
        return "./" + posixpath.relpath(name, posixpath.dirname(entry))

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"{name} cannot be joined: it and {importers[-1]} need each other")
        if name in variables:
            return
        if name in _SHARED:
            variables[name] = f"${len(variables)}"
            parts.append(f'import * as {variables[name]} from "{address(name)}";')
            return
        code = _DYNAMIC_IMPORT.sub(lambda path: address(_beside(name, path[0])), read(name))
        for _keyword, _names, path in _IMPORT.findall(code):
            add(_beside(name, path), (*importers, name))
        variables[name] = f"${len(variables)}"
        parts.append(f"const {variables[name]} = (() => {{\n{_body(name, code, variables)}}})();")

    add(entry, ())
    return "\n".join(parts)


def _body(name: str, code: str, variables: Mapping[str, str]) -> str:
    exports = _EXPORT.findall(code)

    def link(found: re.Match[str]) -> str:
        keyword, names, module = found[1], found[2] or "", variables[_beside(name, found[3])]
        if keyword == "import":
            return f"const {{{names.replace(' as ', ': ')}}} = {module};"
        for own, alias in re.findall(r"(\w+)(?: as (\w+))?", names):
            exports.append(f"{alias or own}: {module}.{own}")
        return ""

    body = _EXPORT.sub("", _IMPORT.sub(link, code))
    if left := _UNJOINABLE.search(body):
        raise ValueError(f"{name} cannot be joined, because of: {left[0]}")
    return f"{body}\nreturn {{ {', '.join(exports)} }};\n"


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(f"{name}/../{path}")
