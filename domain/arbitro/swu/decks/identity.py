"""Which card an entry means: by any of its ids, or by its name and subtitle."""

import re
from dataclasses import replace
from functools import cache
from typing import Any, Final

from arbitro.kernel.catalogue import Catalogue, KnownCard
from arbitro.kernel.decklists.entries import Entry
from arbitro.kernel.decklists.identity import Listed, by_name, by_printing, read_as, unknown
from arbitro.kernel.decklists.names import Names
from arbitro.kernel.decks import Section

_PRINTING: Final = re.compile(r"([A-Z]{3}|[A-Z]{2}\d\d)[ _-]?(T?)(\d{1,4})")


def identify(catalogue: Catalogue[Any], entry: Entry) -> Listed:
    """The entry's card. Where the list gives no section, the card's type gives it."""
    listed = _looked_up(catalogue, entry)
    if listed.card and entry.section is None:
        return replace(listed, entry=replace(entry, section=home_of(listed.card)))
    return listed


def home_of(card: KnownCard) -> Section:
    return "leader" if "leader" in card.tags else "base" if "base" in card.tags else "main"


def card_id(printing: str) -> str:
    """An id as the catalogue writes it: `sor 5` is SOR_005."""
    match = _PRINTING.fullmatch(printing.upper())
    if not match:
        return printing
    code, token, number = match.groups()
    return f"{code}_T{int(number):02}" if token else f"{code}_{int(number):03}"


def _looked_up(catalogue: Catalogue[Any], entry: Entry) -> Listed:
    card = catalogue.printings.get(card_id(entry.printing))
    if card and not entry.name:
        return Listed(entry, card)
    names, titles = _names(catalogue)
    if card:
        titled = card in titles.called(entry.name)
        return Listed(entry, card) if titled else by_printing(entry, card, names)
    if entry.printing:
        return unknown(entry, names)
    if named := names.called(entry.name) or _bases_before_location(entry.name, names):
        return by_name(entry, named, names)
    wants_leader = entry.section == "leader"
    fitting = [
        card
        for card in titles.called(entry.name)
        if entry.section is None or ("leader" in card.tags) == wants_leader
    ]
    return read_as(entry, fitting[0]) if len(fitting) == 1 else by_name(entry, fitting, names)


def _bases_before_location(name: str, names: Names) -> list[KnownCard]:
    """Some sites write a base's location where a subtitle would go."""
    title = re.split(r"[|,]| - ", name)[0]
    return [card for card in names.called(title) if "base" in card.tags]


@cache
def _names(catalogue: Catalogue[Any]) -> tuple[Names, Names]:
    """The cards by full name, and by name without the subtitle."""
    cards = dict.fromkeys(catalogue.printings.values())
    return (
        Names((card.name, card) for card in cards),
        Names((card.name.partition(", ")[0], card) for card in cards),
    )
