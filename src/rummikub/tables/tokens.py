"""The secrets that name a device or move a seat. Only the hash of one is kept or passed around."""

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


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
