"""Every card that a game is known to have, and the declarations of the playable ones."""

import importlib
import pkgutil
from collections.abc import Iterator
from functools import cached_property
from importlib import resources, util
from typing import Generic, NamedTuple, Protocol, TypeVar

from arbitro.kernel.language import Language


class Declaration(Protocol):
    @property
    def id(self) -> str: ...


D = TypeVar("D", bound=Declaration)


class KnownCard(NamedTuple):
    """A card's identity, playable or not. `tags` are the facts that deck construction needs."""

    id: str
    reprints: tuple[str, ...]
    name: str
    name_es: str
    tags: frozenset[str]

    def name_in(self, language: Language) -> str:
        return (language == "es" and self.name_es) or self.name


class Catalogue(Generic[D]):
    """The cards of one game, from a package of sets.

    The package's `known.tsv` has a line per card. A card is playable when it is also declared at
    the top level of the module or package named after its set, which loads on first use.
    """

    def __init__(self, package: str, declaration: type[D]) -> None:
        self._package = package
        self._declaration = declaration
        self._sets: dict[str, dict[str, D]] = {}

    @cached_property
    def printings(self) -> dict[str, KnownCard]:
        """Every id, reprints included, with the card that it is a printing of."""
        text = resources.files(self._package).joinpath("known.tsv").read_text("utf-8")
        printings = {}
        for line in text.splitlines()[1:]:
            card_id, reprints, name, name_es, tags = line.split("\t")
            card = KnownCard(card_id, (*reprints.split(),), name, name_es, frozenset(tags.split()))
            printings.update(dict.fromkeys((card_id, *card.reprints), card))
        return printings

    def declared(self, card_id: str) -> D | None:
        """The declaration behind any printing, or None if the card is unknown or not playable."""
        known = self.printings.get(card_id)
        return self._set(_set_of(known.id)).get(known.id) if known else None

    def playable(self, card_id: str) -> bool:
        return self.declared(card_id) is not None

    def declarations(self) -> Iterator[D]:
        """Every playable card, which loads every set."""
        for code in sorted({_set_of(card.id) for card in self.printings.values()}):
            yield from self._set(code).values()

    def _set(self, code: str) -> dict[str, D]:
        if code not in self._sets:
            self._sets[code] = {card.id: card for card in self._load(f"{self._package}.{code}")}
        return self._sets[code]

    def _load(self, name: str) -> Iterator[D]:
        if util.find_spec(name) is None:
            return
        module = importlib.import_module(name)
        yield from (card for card in vars(module).values() if isinstance(card, self._declaration))
        for part in pkgutil.iter_modules(getattr(module, "__path__", ())):
            yield from self._load(f"{name}.{part.name}")


def _set_of(card_id: str) -> str:
    return card_id.partition("_")[0].lower()
