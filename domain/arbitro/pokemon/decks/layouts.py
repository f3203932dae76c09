"""Telling the layouts of a list apart."""

from arbitro.kernel.decklists.entries import Decklist, tidied
from arbitro.kernel.decklists.json_text import is_json, read_json
from arbitro.kernel.decklists.plain_text import read_text
from arbitro.kernel.decklists.spreadsheet import read_spreadsheet
from arbitro.pokemon.decks.card_json import read_cards
from arbitro.pokemon.decks.dialect import DIALECT


def read_decklist(text: str) -> Decklist:
    text = tidied(text)
    if is_json(text):
        return read_cards(read_json(text))
    return read_spreadsheet(text, DIALECT) or read_text(text, DIALECT)
