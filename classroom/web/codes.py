"""Codes that children copy from the wall. Each kind has its own length, so kinds never clash."""

import secrets

from django.db.models import Model

# No vowels, so that no code spells a word, and nothing with a look-alike (0 O, 1 I, 2 Z, 5 S, 8 B).
ALPHABET = "CDFHJKMNPRTWXY3479"
LESSON_CODE, GROUP_CODE, COLLECTION_CODE = 6, 7, 8


def unused_code(model: type[Model], length: int) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if not model._default_manager.filter(code=code).exists():
            return code


def clean_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()
