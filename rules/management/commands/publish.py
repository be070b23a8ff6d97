"""``publish DIR`` and ``publish NAME.zip``: writes the pocket edition."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.pocket.archive import check_archive, write_archive
from rules.pocket.edition import edition
from rules.pocket.folder import InTheWay, write_edition
from rules.pocket.pages import BrokenPage


class Command(BaseCommand):
    help = gettext_lazy("Write the pocket edition, which needs no server.")  # type: ignore[assignment]
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder",
            metavar="DIR",
            help=_("the folder to write it to, or NAME.zip for one archive"),
        )

    def handle(self, *args: Any, folder: str, **options: Any) -> None:
        if not folder.strip():
            raise CommandError(_("Name the folder to write it to."))
        path = Path(folder).expanduser()
        zipped = path.suffix.lower() == ".zip"
        home = path.parent if zipped else path
        try:
            # First, so that a bad folder is reported without a wait.
            home.mkdir(parents=True, exist_ok=True)
            if zipped:
                check_archive(path)
            if self.stdout.isatty():
                self.stdout.write(_("Drawing every page. This takes about a minute."))
            files = edition()
            (write_archive if zipped else write_edition)(files, path)
        except (FileExistsError, NotADirectoryError):
            raise CommandError(_("%(path)s is not a folder.") % {"path": home}) from None
        except OSError as error:
            text = _("%(path)s cannot be written (%(cause)s).")
            facts = {"path": error.filename or path, "cause": error.strerror}
            raise CommandError(text % facts) from None
        except InTheWay as error:
            text = _(
                "%(path)s is in the way: publish did not write it, or it was changed since. "
                "Nothing was written. Move it, or choose another name."
            )
            raise CommandError(text % {"path": error.path}) from None
        except BrokenPage as error:
            text = _("A page does not work without the server (%(cause)s). Nothing was written.")
            raise CommandError(text % {"cause": error}) from None
        text = _("The pocket edition is in %(path)s (%(count)d files).")
        self.stdout.write(text % {"path": path, "count": len(files)})
        if settings.POCKET_URL:
            text = _("Put it online at %(address)s") % {"address": settings.POCKET_URL}
        else:
            text = _(
                "Put it on any https file host. Then set MAMBASSA_POCKET_URL to its "
                "address and publish again, so that the sheet’s QR code leads there."
            )
        self.stdout.write(text)
