"""Card data, decklists and recorded cases that are not ours to distribute.

ARBITRO_TEST_DATA names their folder. Without it these tests skip, except in CI, where they fail.
"""

import os
from pathlib import Path

from tests.support.requirements import unavailable

SETTING = "ARBITRO_TEST_DATA"


def outside(*parts):
    """A path in the outside data. Call it inside a test or fixture."""
    folder = os.environ.get(SETTING)
    if folder and Path(folder).is_dir():
        return Path(folder).joinpath(*parts)
    return unavailable(f"needs the outside card data: set {SETTING}")
