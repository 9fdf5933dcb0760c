"""Random tokens: the secrets in cookies and links, and the codes of requests."""

import hashlib
import secrets


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def new_request_code() -> str:
    """Short enough to read out. It is no secret, and only tells one request from another."""
    return f"{secrets.randbelow(10_000):04}"


def unused_code(offered: str, taken: set[str]) -> str:
    while offered in taken:
        offered = f"{(int(offered) + 1) % 10_000:04}"
    return offered


def is_same_secret(given: str, secret: str) -> bool:
    """In constant time."""
    return given.isascii() and secrets.compare_digest(given, secret)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
