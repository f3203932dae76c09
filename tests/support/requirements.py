"""What a test does when the machine lacks something that it needs."""

import os

import pytest


def unavailable(reason):
    """Skips the test, except in CI, where it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
