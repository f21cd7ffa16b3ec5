"""There are no accounts: a browser is known by the secret in its cookie."""

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection

COOKIE = "schluempfe"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers keep; each visit renews it


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def secret_of(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(COOKIE, "")
    return secret if re.fullmatch(r"[A-Za-z0-9_-]{43}", secret) else None


def visitor_of(secret: str) -> str:
    """The server keeps only this hash, so its database cannot stand in for anyone's browser."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def cookie_for(secret: str, secure: bool) -> str:
    # Lax, because a link from a chat must arrive with the cookie.
    cookie = f"{COOKIE}={secret}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
    return f"{cookie}; Secure" if secure else cookie
