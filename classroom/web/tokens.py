"""Secrets that are shown once and stored only as a digest."""

import hashlib
import secrets


def new_token(prefix: str) -> str:
    return prefix + secrets.token_hex(24)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
