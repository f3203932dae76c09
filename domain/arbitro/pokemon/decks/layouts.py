"""Telling the layouts of a list apart."""

from arbitro.kernel.decklists.entries import NO_CARDS, Decklist, tidied
from arbitro.kernel.decklists.plain_text import read_text
from arbitro.kernel.decks import UnreadableDeckError
from arbitro.pokemon.decks.text_lines import HEADINGS, name_and_printing


def read_decklist(text: str) -> Decklist:
    decklist = read_text(tidied(text), HEADINGS, name_and_printing)
    if not decklist.entries:
        raise UnreadableDeckError(NO_CARDS)
    return decklist
