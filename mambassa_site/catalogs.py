"""Keeping the gettext catalogs in step with the source, without GNU gettext.

A text belongs to the nearest ``locale`` folder above its file. Templates count as part of the
subpackage that their folder is named after. This module needs polib, a development dependency.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import polib
from django.conf import settings
from django.utils.translation.template import templatize

# Context, singular, plural.
Message = tuple[str | None, str, str]

_CALL = re.compile(r"""\b(_|n?p?gettext)\(((?:u?'(?:[^'\\]|\\.)*'|u?"(?:[^"\\]|\\.)*"|, )+)""")
_FUNCTION = re.compile(r"_|(n?)(p?)gettext(?:_lazy|_noop)?")
_PLURAL_FORMS = {"ja": "nplurals=1; plural=0;"}


def catalog_path(locale: Path, language: str) -> Path:
    return locale / language / "LC_MESSAGES" / "django.po"


def translated_languages() -> list[str]:
    return [code for code, _ in settings.LANGUAGES if code != "en"]


def message_of(entry: polib.POEntry) -> Message:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def source_messages() -> dict[Path, list[Message]]:
    """Every text marked for translation, by the ``locale`` folder that it belongs to."""
    found: dict[Path, dict[Message, None]] = {Path(path): {} for path in settings.LOCALE_PATHS}
    for package in settings.PACKAGES:
        for path in sorted([*package.rglob("*.py"), *package.rglob("templates/**/*.*")]):
            home = Path(*(part for part in path.relative_to(package).parts if part != "templates"))
            locale = next(p for up in home.parents if (p := package / up / "locale") in found)
            found[locale].update(dict.fromkeys(_messages(path)))
    return {locale: list(messages) for locale, messages in found.items()}


def update(language: str) -> list[tuple[Path, Message]]:
    """Rewrite and compile every catalog; return what still has no translation."""
    wanted = source_messages()
    paths = {locale: catalog_path(locale, language) for locale in wanted}
    known = {
        message_of(entry): entry
        for path in paths.values()
        if path.exists()
        for entry in polib.pofile(str(path)).translated_entries()
    }
    missing = []
    for locale, path in paths.items():
        # A catalog's own wording outranks that of its neighbours.
        own = polib.pofile(str(path)).translated_entries() if path.exists() else []
        entries = known | {message_of(entry): entry for entry in own}
        catalog = polib.POFile(wrapwidth=0)
        catalog.metadata = {
            "Language": language,
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": _PLURAL_FORMS.get(language, "nplurals=2; plural=(n != 1);"),
        }
        for message in wanted[locale]:
            catalog.append(entries.get(message) or _blank(message))
        missing += [(path, message_of(entry)) for entry in catalog.untranslated_entries()]
        path.parent.mkdir(parents=True, exist_ok=True)
        catalog.save(str(path))
        catalog.save_as_mofile(str(path.with_suffix(".mo")))
    return missing


def _blank(message: Message) -> polib.POEntry:
    context, singular, plural = message
    forms = {0: ""} if plural else {}
    return polib.POEntry(msgctxt=context, msgid=singular, msgid_plural=plural, msgstr_plural=forms)


def _messages(path: Path) -> Iterator[Message]:
    source = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        source = "\n".join(f"{call[0]})" for call in _CALL.finditer(templatize(source)))
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = _FUNCTION.fullmatch(getattr(call.func, "id", ""))
        texts = [str(arg.value) for arg in call.args if isinstance(arg, ast.Constant)]
        if function and texts:
            context = texts.pop(0) if function[2] else None
            yield context, texts[0], texts[1] if function[1] else ""
