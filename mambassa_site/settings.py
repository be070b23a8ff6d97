"""Settings for a laptop as they stand; environment variables adapt them to a server."""

import hashlib
import os
from pathlib import Path
from typing import Any

import platformdirs

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = [ROOT / name for name in ("mambassa_site", "rules", "referee")]
DATA_DIR = Path(os.environ.get("MAMBASSA_DATA_DIR") or platformdirs.user_data_dir("mambassa"))

DEBUG = False
SECRET_KEY = os.environ.get("MAMBASSA_SECRET_KEY", "")
ALLOWED_HOSTS = ["*"]
PUBLIC_URL = os.environ.get("MAMBASSA_PUBLIC_URL", "").rstrip("/")
NEW_TABLES_AN_HOUR = int(os.environ.get("MAMBASSA_NEW_TABLES_AN_HOUR", 300))
ROOT_URLCONF = "mambassa_site.urls"
CSRF_FAILURE_VIEW = "mambassa_site.errors.csrf_failure"

INSTALLED_APPS = [
    "mambassa_site",
    "rules",
    "referee",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "mambassa_site.languages.remember_language",
    "mambassa_site.phrases.break_japanese_by_phrase",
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
                "mambassa_site.templatetags.site",
                "rules.templatetags.cards",
            ],
        },
    }
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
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
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            " PRAGMA secure_delete=ON",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "ja"
LANGUAGES = [("ja", "日本語"), ("en", "English")]
LOCALE_PATHS = [path for package in PACKAGES for path in sorted(package.glob("**/locale"))]
TIME_ZONE = "Asia/Tokyo"


def _static_digest() -> str:
    files = [path for package in PACKAGES for path in sorted(package.glob("static/**/*.*"))]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:8]


# The address changes with the files, so phones may keep them for good.
STATIC_URL = f"/static/{_static_digest()}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
