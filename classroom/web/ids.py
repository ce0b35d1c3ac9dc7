import secrets
from typing import Any

from django.db import models


def new_id() -> str:
    return secrets.token_hex(8)


def IdField() -> "models.CharField[Any, str]":  # noqa: N802 (reads as the field that it makes)
    """A primary key that tells nothing and cannot be guessed."""
    return models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
