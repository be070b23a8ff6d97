"""Settings for a laptop as they stand; environment variables adapt them to a server."""

import hashlib
import os
import secrets
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_htmx
import platformdirs
from django.http.request import split_domain_port

from mambassa_site import environment

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = [ROOT / name for name in ("mambassa_site", "rules", "referee")]
_folder = os.environ.get("MAMBASSA_DATA_DIR") or platformdirs.user_data_dir("mambassa", False)
DATA_DIR = Path(_folder).expanduser().absolute()
SECRET_KEY_FILE = DATA_DIR / "secret_key"


def _kept_secret_key() -> str:
    try:
        return SECRET_KEY_FILE.read_text(encoding="ascii").strip()
    except (OSError, ValueError):
        return ""


DEBUG = sys.argv[1:2] == ["runserver"]
# Loading settings writes nothing. ``server/startup.py`` keeps a new key.
SECRET_KEY = (
    os.environ.get("MAMBASSA_SECRET_KEY") or _kept_secret_key() or secrets.token_urlsafe(50)
)
ROOT_URLCONF = "mambassa_site.urls"
CSRF_FAILURE_VIEW = "mambassa_site.web.errors.csrf_failure"

PUBLIC_URL = environment.read(
    "MAMBASSA_PUBLIC_URL", environment.origin, "", "https://mambassa.example.org"
)
# Where the pocket edition has been put. Printed QR codes then lead there.
POCKET_URL = environment.read(
    "MAMBASSA_POCKET_URL", environment.folder_url, "", "https://example.org/mambassa/"
)
HTTPS = PUBLIC_URL.startswith("https:")
TRUSTED_PROXY = environment.read(
    "MAMBASSA_TRUSTED_PROXY", environment.proxy, "127.0.0.1" if HTTPS else "", "127.0.0.1"
)
PROXY_COUNT = environment.read("MAMBASSA_PROXY_COUNT", environment.count, 1, "1")

# A laptop has whatever address the venue gives it.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL:
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if HTTPS:
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    ALLOWED_HOSTS = [split_domain_port(SECURE_SSL_HOST)[0], "localhost", "127.0.0.1", "[::1]"]
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # On plain http, browsers ignore this header and complain of it in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None
# Not no-referrer: with that, forms send "Origin: null" and fail the CSRF check.
SECURE_REFERRER_POLICY = "same-origin"

# Room for the largest game record.
# Uploads stay in memory, so that a full disk cannot refuse one.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 6 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2000
NEW_TABLES_AN_HOUR = environment.read("MAMBASSA_NEW_TABLES_AN_HOUR", environment.count, 300, "300")

INSTALLED_APPS = [
    "mambassa_site",
    "rules",
    "referee",
    "django.contrib.sessions",
    "whitenoise.runserver_nostatic",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "mambassa_site.web.static_files.StaticFiles",
    "mambassa_site.web.qr.ignore_line_flag",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    # Before anything that can refuse a request, so that the refusal has a language.
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "mambassa_site.web.phrases.break_japanese_by_phrase",
    "mambassa_site.web.errors.explain_refusals",
    "mambassa_site.web.languages.remember_language",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": ["django.template.context_processors.request"],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "mambassa_site.web.tags",
                "rules.web.card_tags",
            ],
        },
    }
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        # The picture of a result is drawn on the phone.
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "mambassa.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # On macOS, only fullfsync makes a commit survive a power cut.
            # referee/common/sqlite_upkeep.py makes the checkpoints, and says why.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            " PRAGMA fullfsync=ON; PRAGMA secure_delete=ON; PRAGMA wal_autocheckpoint=0",
        },
    }
}
if os.environ.get("DATABASE_URL", "").strip():
    _postgresql: dict[str, Any] = environment.read(
        "DATABASE_URL", environment.postgresql, {}, "postgres://USER:PASSWORD@HOST/NAME"
    )
    # Empty is Django's "no database": never fall back on SQLite in silence.
    DATABASES["default"] = _postgresql if find_spec("psycopg") else {}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "ja"
LANGUAGES = [("ja", "日本語"), ("en", "English")]
LOCALE_PATHS = [ROOT / "mambassa_site" / "locale"]
TIME_ZONE = environment.read(
    "MAMBASSA_TIME_ZONE", environment.time_zone, "Asia/Tokyo", "Europe/Rome"
)


def _static_digest() -> str:
    digest = hashlib.sha256()
    for package in [*PACKAGES, Path(django_htmx.__file__).parent]:
        for path in sorted(filter(Path.is_file, package.glob("static/**/*"))):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:8]


if DEBUG:
    STATIC_URL = "/static/"
else:
    # The address changes with the files, so phones may keep them for good.
    STATIC_URL = f"/static/{_static_digest()}/"
    WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/"
STORAGES = {"staticfiles": {"BACKEND": "mambassa_site.web.static_files.BundleStorage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(message)s"}},
    "filters": {"routes": {"()": "mambassa_site.server.logs.RoutesOnly"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "timed", "filters": ["routes"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # Refused requests get an error page, and need no log entry.
        "django.security": {"level": "CRITICAL"},
        # It reports every moment at which requests outnumber threads.
        "waitress.queue": {"level": "ERROR"},
    },
}
