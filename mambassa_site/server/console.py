"""Prints the address for phones, its QR code and the first visitor, for ``serve --lan``.

Printing blocks in a Windows console while text is selected, so this runs outside requests.
"""

import io

import segno
from django.core.management.base import OutputWrapper
from django.core.management.color import supports_color
from django.utils import translation
from django.utils.translation import gettext as _

from mambassa_site.server.venue import Report, Venue
from mambassa_site.web import hosts


def terminal_qr(url: str, out: OutputWrapper) -> str:
    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=3)
    # The light modules are the ones drawn, so a light terminal would show a negative.
    line = "\x1b[97;40m{}\x1b[0m" if out.isatty() and supports_color() else "{}"
    return "\n".join(map(line.format, drawing.getvalue().splitlines()))


class Console:
    def __init__(self, venue: Venue, out: OutputWrapper) -> None:
        self._venue = venue
        self._out = out
        # It prints from another thread, and Django keeps the language for each thread.
        self._language = translation.get_language()
        self._printed: Report | None = None

    def print_changes(self) -> None:
        """The address and its QR code, at first and when it changes; then the first phone."""
        before, now = self._printed, self._venue.report()
        self._printed = now
        with translation.override(self._language):
            new_address = before is None or now.urls[:1] != before.urls[:1]
            if new_address:
                self._print_address(now)
            if now.phones and not (before and before.phones and not new_address):
                first = _("The first phone has got through (%(address)s).")
                self._out.write(first % {"address": now.phones[0]})
        self._out.flush()

    def _print_address(self, report: Report) -> None:
        say = self._out.write
        if not report.urls:
            if hosts.is_everywhere(self._venue.listening.host):
                say(
                    _(
                        "This computer has no address that phones can reach."
                        " Join the wifi or a phone's hotspot."
                    )
                )
            else:
                say(_("Phones cannot reach this address: leave out --host."))
            return
        url, *others = (f"{url}/" for url in report.urls)
        if report.moved:
            say(_("The address of this computer has changed."))
        say("\n" + _("Phones on the same wifi open %(url)s") % {"url": url})
        say(terminal_qr(url, self._out))
        for other in others:
            say(_("On this computer's other network: %(url)s") % {"url": other})
        say(_("Waiting for the first phone. If none gets through, see the host's page."))
