"""Settings, from the environment. docs/server.md lists the variables."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

DATA_DIR = Path(os.environ.get("TREEROOM_DATA") or platformdirs.user_data_dir("treeroom"))
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

_key_file = DATA_DIR / "secret_key"
if not _key_file.exists() or not _key_file.read_text():
    _key_file.touch(mode=0o600)
    _key_file.write_text(secrets.token_urlsafe(50))
SECRET_KEY = os.environ.get("TREEROOM_SECRET_KEY") or _key_file.read_text()
if len(SECRET_KEY) < 50:
    raise ImproperlyConfigured("TREEROOM_SECRET_KEY must have 50 characters or more")
DEBUG = False

# The address that pupils type, where it is not simply this machine's own.
PUBLIC_URL = os.environ.get("TREEROOM_URL", "").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (_public.scheme not in ("http", "https") or not _public.hostname or _public.path):
    raise ImproperlyConfigured("TREEROOM_URL must look like https://trees.school.example")

LISTENS_EVERYWHERE = os.environ.get("TREEROOM_HOST", "0.0.0.0") in ("0.0.0.0", "::")

# A teacher's laptop changes its address from room to room, so no list of hosts can be right.
ALLOWED_HOSTS = ["*"]
BEHIND_PROXY = _public.scheme == "https"
if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, _public.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "drf_spectacular",
    "classroom.accounts",
    "classroom.classes",
    "classroom.datasets",
    "classroom.lessons",
    "classroom.things",
    "classroom.boards",
    "classroom.grading",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "classroom.urls"
CSRF_FAILURE_VIEW = "classroom.web.errors.csrf_failure"
AUTH_USER_MODEL = "accounts.Teacher"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "treeroom.sqlite3",
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL, because a confirmed command must survive a power cut.
            "init_command": (
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
            ),
        },
    }
}
if _database_url := os.environ.get("DATABASE_URL"):
    if urlsplit(_database_url).scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://")
    DATABASES["default"] = dj_database_url.parse(_database_url)
elif not DATABASES["default"]["NAME"].exists():
    DATABASES["default"]["NAME"].touch(mode=0o600)  # a folder that was there may be open to all
# All database work happens on a fixed number of threads, and each keeps its connection.
DATABASES["default"] |= {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}

CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
CHANNEL_LAYERS: dict[str, Any] = {}
if REDIS_URL := os.environ.get("REDIS_URL"):
    if urlsplit(REDIS_URL).scheme not in ("redis", "rediss", "unix"):
        raise ImproperlyConfigured("REDIS_URL must start with redis://")
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
    }
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "classroom.lessons.callers.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["classroom.accounts.rules.MayCall"],
    "DEFAULT_PARSER_CLASSES": ["classroom.web.parsers.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "classroom.web.parsers.AnyAccept",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "classroom.web.errors.answer_exception",
    "NUM_PROXIES": int(BEHIND_PROXY),
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Treeroom",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": ["classroom.reference.document.complete"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "timed"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refusal's path can hold a join code.
    # daphne's warnings name a client's address.
    "loggers": {"django": {"level": "ERROR"}, "daphne": {"level": "ERROR"}},
}
