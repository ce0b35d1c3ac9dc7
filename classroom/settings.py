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
SECRET_KEY = _key_file.read_text()
DEBUG = False

# The address that pupils type, where it is not simply this machine's own.
PUBLIC_URL = os.environ.get("TREEROOM_URL", "").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (_public.scheme not in ("http", "https") or not _public.hostname or _public.path):
    raise ImproperlyConfigured("TREEROOM_URL must look like https://trees.school.example")

LISTENS_EVERYWHERE = os.environ.get("TREEROOM_HOST", "0.0.0.0") in ("0.0.0.0", "::")

# A teacher's laptop changes its address from room to room, so no list of hosts can be right.
ALLOWED_HOSTS = ["*"]
if _public.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "drf_spectacular",
    "classroom.accounts",
    "classroom.classes",
    "classroom.datasets",
    "classroom.lessons",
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
            "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL",
        },
    }
}
if _database_url := os.environ.get("DATABASE_URL"):
    if urlsplit(_database_url).scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://")
    DATABASES["default"] = dj_database_url.parse(_database_url)
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"max_size": 20}

CHANNEL_LAYERS: dict[str, Any] = {}
if _redis_url := os.environ.get("REDIS_URL"):
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [_redis_url]},
    }

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "classroom.lessons.callers.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["classroom.accounts.rules.MayCall"],
    "DEFAULT_PARSER_CLASSES": ["classroom.web.parsers.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "classroom.web.errors.answer_exception",
    "NUM_PROXIES": 0,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Treeroom",
    "DESCRIPTION": "A classroom server for teaching decision trees.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": ["classroom.live.messages.document_messages"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refusal's path can hold a join code.
    "loggers": {"django": {"level": "ERROR"}},
}
