"""Links that open the console."""

from urllib.parse import urlencode


def link(url: str, token: str, **place: str) -> str:
    """The token goes in the fragment, which a browser sends to no server and in no referrer."""
    return f"{url}/#{urlencode({**place, 'token': token})}"
