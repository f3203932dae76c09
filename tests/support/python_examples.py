"""The pages of the manual, and the Python that they show."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


def run_examples(name):
    """Run each Python block of a page, and return the names that they define."""
    blocks = re.findall(r"^```python\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)
    names = {}
    for block in blocks:
        exec(compile(block, name, "exec"), names)
    return names
