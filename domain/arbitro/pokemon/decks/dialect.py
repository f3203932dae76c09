"""The text that TCG Live, TCG Online and Limitless export: `4 Dreepy TWM 128`."""

import re
from typing import Final

from arbitro.kernel.decklists.dialect import Dialect
from arbitro.kernel.decks import Section

_HEADINGS: Final[dict[str, Section | None]] = dict.fromkeys(
    (
        *("pokemon", "pokemons"),
        *("trainer", "trainers", "entrenador", "entrenadores"),
        *("dresseur", "dresseurs", "treinador", "treinadores", "allenatore"),
        *("supporter", "supporters", "item", "items", "tool", "tools", "stadium", "stadiums"),
        *("partidario", "partidarios", "objeto", "objetos", "herramientas", "estadios"),
        *("energy", "energies", "energia", "energias", "energie"),
        *("cards", "cartas", "total", "cartastotales", "totalde", "totaldecartes"),
        *("cartetotali", "karteninsgesamt"),
    ),
    "main",
)

_FINISH: Final = re.compile(r" (?:PH|RH)$", re.I)
_ENERGY_WITHOUT_NUMBER: Final = re.compile(
    r"(?P<name>Energ[íi]a \S+(?: B[áa]sica)?|.*?\bEnergy) (?:(?:\w*Energy )?\d+|[A-Z]{3} [A-Z])",
    re.I,
)
_PRINTED: Final = re.compile(
    r"(?:(?P<name>.*?) )??\(?(?P<printing>"
    r"(?:PR-[A-Z]{2,3}|[A-Z]{2,4}ALT|(?!ex\b)[A-Z\d]{2,4})[ _-][A-Z]{0,4}\d{1,4}[a-z]?)\)?",
    re.I,
)


def _name_and_printing(card: str) -> tuple[str, str]:
    card = _FINISH.sub("", card)
    if match := _ENERGY_WITHOUT_NUMBER.fullmatch(card):
        return match["name"], ""
    if match := _PRINTED.fullmatch(card):
        return match["name"] or "", match["printing"]
    return card, ""


DIALECT: Final = Dialect(_HEADINGS, _name_and_printing)
