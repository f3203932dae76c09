"""Telling the layouts of a list apart."""

from typing import Final

from arbitro.kernel.decklists.entries import NO_CARDS, Decklist, tidied
from arbitro.kernel.decklists.json_text import is_json, read_json
from arbitro.kernel.decklists.plain_text import read_text
from arbitro.kernel.decks import UnreadableDeckError
from arbitro.kernel.language import Text
from arbitro.swu.decks.swudb_json import read_swudb
from arbitro.swu.decks.text_lines import HEADINGS, name_and_printing

PICKLIST: Final = Text(
    "This is a SWUDB picklist, which merges the deck and the sideboard. "
    "Export the deck as JSON or for Melee instead.",
    "Esto es una «picklist» de SWUDB, que mezcla el mazo y el banquillo. "
    "Exporta el mazo como JSON o para Melee.",
)


def read_decklist(text: str) -> Decklist:
    text = tidied(text)
    if is_json(text):
        decklist = read_swudb(read_json(text))
    elif any(line.lstrip().startswith("[ ]") for line in text.split("\n")):
        raise UnreadableDeckError(PICKLIST)
    else:
        decklist = read_text(text, HEADINGS, name_and_printing)
    if not decklist.entries:
        raise UnreadableDeckError(NO_CARDS)
    return decklist
