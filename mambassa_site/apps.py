"""Registers the check of the environment variables with Django."""

from django.apps import AppConfig
from django.core import checks

from mambassa_site.server.checks import check_environment


class SiteConfig(AppConfig):
    name = "mambassa_site"

    def ready(self) -> None:
        checks.register(check_environment, deploy=True)
