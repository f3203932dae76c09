"""The JSON that SWUDB exports, and its dialects from other sites."""

from typing import Final

from arbitro.kernel.decklists.entries import Decklist
from arbitro.kernel.decklists.json_text import JsonObject
from arbitro.kernel.decks import Section, UnreadableDeckError
from arbitro.kernel.language import Text

SECTIONS: Final[dict[str, Section]] = {
    "leader": "leader",
    "secondleader": "leader",
    "leader2": "leader",
    "base": "base",
    "deck": "main",
    "sideboard": "sideboard",
}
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
    if not isinstance(document, JsonObject) or not document.keys() & SECTIONS.keys():
        raise UnreadableDeckError(NOT_SWUDB)
    decklist = Decklist()
    for key, value in document.items():
        items = value if isinstance(value, list) else [value] if value else []
        for item in items:
            if key in SECTIONS:
                _add(decklist, item, SECTIONS[key], document.lines[key])
            elif isinstance(item, JsonObject) and item.keys() >= {"id", "count"}:
                decklist.add_unreadable(item.line, f"{key}: {item.text('id')}")
    return decklist


def _add(decklist: Decklist, item: object, section: Section, line: int) -> None:
    single = section in ("leader", "base")
    if isinstance(item, str) and single:
        decklist.add(line, 1, "", item, section)
    elif isinstance(item, JsonObject) and item.text("id", "name"):
        count = item.get("count", 1 if single else "")
        decklist.add(item.line_of("id"), count, item.text("name"), item.text("id"), section)
    else:
        decklist.add_unreadable(item.line if isinstance(item, JsonObject) else line, str(item))
