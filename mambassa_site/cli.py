"""The program behind both ``manage.py`` and ``mambassa``."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mambassa_site.settings")
    execute_from_command_line()
