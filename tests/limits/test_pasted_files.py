"""What a message, a web page or a spreadsheet adds to a file does not change what it says."""

import pytest

from arbitro.replay.judging.position_files import read_position
from arbitro.replay.titles import title_named
from tests.support.python_examples import page


def test_a_position_in_a_fence_with_unbreakable_spaces_reads_as_it_was_typed():
    typed = page("disputes/swu.toml")
    assert read_position(f"```toml\n{typed}```\n".replace(" ", "\xa0")) == read_position(typed)


@pytest.mark.parametrize("above", ["```csv", "sep=,", "# Exported on Friday"])
def test_a_mark_above_a_spreadsheet_is_not_the_title_of_the_deck(above):
    report = title_named("swu").check_deck(f"{above}\nRebels\ncount,id\n3,SOR_238\n")
    assert (report.title, [card.count for card in report.cards]) == ("Rebels", [3])
