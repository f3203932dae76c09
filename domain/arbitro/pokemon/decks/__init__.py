"""Pokémon TCG decklists: reading them and ruling on them."""

from collections.abc import Mapping
from typing import Any

from arbitro.kernel.catalogue import Catalogue
from arbitro.kernel.decklists.starters import starters_of
from arbitro.kernel.decklists.verdict import report
from arbitro.kernel.decks import DeckReport
from arbitro.pokemon.decks.construction import construction_problems
from arbitro.pokemon.decks.identity import identify
from arbitro.pokemon.decks.layouts import read_decklist

__all__ = ["check_deck", "starter_decks"]


def check_deck(catalogue: Catalogue[Any], text: str) -> DeckReport:
    """Rules on a list in any known layout. Raises UnreadableDeckError if the text is not one."""
    decklist = read_decklist(text)
    listed = [identify(catalogue, entry) for entry in decklist.entries]
    problems = construction_problems(catalogue, listed, complete=not decklist.unread)
    return report(catalogue, listed, [*decklist.unread, *problems])


def starter_decks() -> Mapping[str, str]:
    return starters_of(__name__)
