"""The JSON that SWUDB exports, and its dialects from other sites."""

from typing import Final

from arbitro.kernel.decklists.entries import Decklist
from arbitro.kernel.decklists.json_lists import read_sections
from arbitro.kernel.decklists.json_text import JsonObject
from arbitro.kernel.decks import UnreadableDeckError
from arbitro.kernel.language import Text
from arbitro.swu.decks.dialect import DIALECT

TABLETOP_SIMULATOR: Final = Text(
    "This is a Tabletop Simulator save, which holds a table's objects and not a registered list. "
    "Export the deck as SWUDB JSON or as text instead.",
    "Esto es una partida guardada de Tabletop Simulator, con objetos de una mesa y no una lista. "
    "Exporta el mazo como JSON de SWUDB o como texto.",
)
NOT_SWUDB: Final = Text(
    "This JSON is not a Star Wars: Unlimited decklist: it has no “leader”, “base” or “deck”.",
    "Este JSON no es un mazo de Star Wars: Unlimited: no tiene «leader», «base» ni «deck».",
)


def read_swudb(document: object) -> Decklist:
    if isinstance(document, JsonObject) and "objectstates" in document:
        raise UnreadableDeckError(TABLETOP_SIMULATOR)
    if not isinstance(document, JsonObject) or not document.keys() & {"leader", "base", "deck"}:
        raise UnreadableDeckError(NOT_SWUDB)
    return read_sections(document, DIALECT)
