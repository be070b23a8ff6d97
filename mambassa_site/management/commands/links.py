"""``links``: prints or replaces the links to recent meetups and tables."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from mambassa_site.server.console import terminal_qr
from mambassa_site.server.database import needs_migrating, require_database
from mambassa_site.server.keys import replace_keys, used_within
from mambassa_site.server.listening import running_servers, site_url
from referee.common.links import key_path


class Command(BaseCommand):
    help = gettext_lazy("List recent tables and meetups, with links.")  # type: ignore[assignment]
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--hours", type=int, default=24, help=_("how far back to look (default: 24)")
        )
        parser.add_argument("--qr", action="store_true", help=_("print a QR code for each link"))
        parser.add_argument(
            "--replace", action="store_true", help=_("make new keys, which shuts out the old links")
        )

    def handle(self, *args: Any, hours: int, qr: bool, replace: bool, **options: Any) -> None:
        require_database()
        if needs_migrating():
            raise CommandError(_("The database is not ready for this version: run serve once."))
        found = used_within(hours)
        if not found:
            self.stdout.write(_("Nothing was played in that time. Look further back with --hours."))
            return
        # All of them before any is printed: the reader may stop early.
        if replace:
            replace_keys(found)
        site = site_url()
        for one in found:
            link = site + key_path(one.thing)
            when = timezone.localtime(one.updated).strftime("%Y-%m-%d %H:%M")
            self.stdout.write(f"{when}  {one.title} · {one.state}\n  {link}")
            if qr:
                self.stdout.write(terminal_qr(link, self.stdout))
        if replace:
            done = _("Links replaced: %(count)d. To replace older ones too, raise --hours.")
            self.stdout.write(done % {"count": len(found)})
        if not settings.PUBLIC_URL and not running_servers():
            self.stdout.write(_("The site is not running. These links work once it is served."))
