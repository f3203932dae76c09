import io
import re
import shlex
import sys
from pathlib import Path

import pytest

from arbitro.cli import main

MANUAL = Path(__file__).parents[2] / "docs" / "cli.md"


@pytest.mark.slow
def test_the_manual_shows_what_the_commands_print(tmp_path, monkeypatch, capsys):
    """An ellipsis in the manual stands for anything."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    examples = re.findall(r"^\$ arbitro (.*?)\n(.*?)^```", MANUAL.read_text("utf-8"), re.M | re.S)
    assert examples
    for command, shown in examples:
        assert main(shlex.split(command)) == 0
        pattern = ".*".join(map(re.escape, shown.split("…")))
        assert re.fullmatch(pattern, capsys.readouterr().out, re.S), command
