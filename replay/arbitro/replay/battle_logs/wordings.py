"""The sentences of an English battle log, and what kind of statement each makes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from arbitro.kernel.players import Player
from arbitro.pokemon.state import ACTIVE, BENCH


@dataclass(slots=True)
class Statement:
    """One line of a log, with the list of cards that follows it.

    `cards` are those that it moves or plays, `number` in all, of which some may go unnamed.
    `pokemon` is in play, and is said to be `owner`'s. `target` is a second Pokémon. A `nested`
    line belongs to the action above it.
    """

    line: int
    text: str
    kind: str
    nested: bool = False
    player: Player | None = None
    owner: Player | None = None
    cards: list[str] = field(default_factory=list)
    number: int = 0
    pokemon: str = ""
    target: str = ""
    spot: str = ""
    word: str = ""
    amount: int = 0
    modifier: str = ""

    @property
    def names(self) -> list[str]:
        return [name for name in (*self.cards, self.pokemon, self.target) if name]


_NAME: Final = ".{1,60}?"
_CONDITION: Final = "(?P<word>Asleep|Burned|Confused|Paralyzed|Poisoned)"
_PARTS: Final = {
    "cards": f"(?:(?P<number>[0-9]{{1,2}}|[Aa]) cards?|(?P<card>{_NAME}))",
    "card": f"(?P<card>{_NAME})",
    "pokemon": f"(?P<pokemon>{_NAME})",
    "target": f"(?P<target>{_NAME})",
    "move": f"(?P<word>{_NAME})",
    "number": "(?P<number>[0-9]{1,2}|a)",
    "amount": "(?P<amount>[0-9]{1,5}|a)",
    "spot": "(?:in|on|to) the (?P<spot>Active Spot|Bench)",
    "side": "(?P<word>heads|tails)",
    "condition": _CONDITION,
    "any": _NAME,
}

# The first that fits a line is its meaning. A full stop may follow each.
_WORDINGS: Final = (
    ("remark", "Setup"),
    ("call", "{player} chose {side} for the opening coin flip"),
    ("toss", "{player} won the coin toss"),
    ("order", "{player} decided to go (?P<word>first|second)"),
    ("opening-hand", "{player} drew {number} cards for the opening hand"),
    ("hand-listed", "{number} drawn cards?"),
    ("mulligan", "{player} took {amount} mulligans?"),
    ("mulligan-listed", "Cards revealed from Mulligan {amount}"),
    ("extra-draw", "{player} drew {amount} more cards? because {someone} took {any}"),
    ("turn", r"(?:Turn # ?[0-9]+ - )?(?:{player}|\[playerName\])'s Turn"),
    ("checkup", "Pok.{{1,2}}mon Checkup"),
    ("end-turn", "{player} ended their turn"),
    ("remark", "{player} didn't take an action in time"),
    ("remark", "{player} can no longer use VSTAR Powers"),
    ("ending", r"(?:(?P<word>.{{1,200}}[.!]) )?{player} wins"),
    ("attack", "{player}'s {pokemon} used {move} on {owner}'s {target} for {amount} damage"
               r"(?:\. {someone}'s {any} took -?[0-9]+ (?:more|less) damage because of "
               r"(?:[^.]*(?P<modifier>Weakness|Resistance)|[^.]+))*"),
    ("remark", "Damage breakdown:"),
    ("remark", "[^:]{{1,200}}(?::[^:]{{1,60}})?: [-+]?[0-9]+ damage"),
    ("remark", "{player}'s {pokemon}'s Tera effect was used"),
    ("use", "{player}'s {pokemon} used {move}(?: on {owner}'s {target})?"),
    ("stadium", "{player} played {card} to the Stadium spot"),
    ("bench", "{player} played {card} {spot}"),
    ("play", "{player} played {card}"),
    ("fetch-to-bench", "{player} drew {cards} and played (?:it|them) {spot}"),
    ("attach", "{player} attached {cards} to (?:{owner}'s )?{pokemon} {spot}"),
    ("evolve", "{player} evolved (?:{owner}'s )?{pokemon} to {card} {spot}"),
    ("devolve", "{player} devolved (?:{owner}'s )?{pokemon} to {card} {spot}"),
    ("retreat", "{player} retreated {pokemon} to the Bench"),
    ("switch", "{player}'s {pokemon} was switched with {someone}'s {target}"
               "(?: to become the Active Pok.{{1,2}}mon)?"),
    ("promote", "{player}'s {pokemon} is now in the Active Spot"),
    ("knock-out", "{player}'s {pokemon} was Knocked Out!"),
    ("prizes", "{player} took {amount} Prize cards?"),
    ("added", "{cards} (?:was|were) added to {player}'s hand"),
    ("to-hand", "{player} drew {cards}"),
    ("counters", "{player} put {amount} damage counters? on {owner}'s {pokemon}"),
    ("counters", "{amount} damage counters? (?:was|were) placed on {owner}'s {pokemon}"
                 "(?: for the Special Condition {condition})?"),
    ("move-counters", "{player} moved {amount} damage counters? from {owner}'s {pokemon}"
                      " to {someone}'s {target}"),
    ("damage", "{owner}'s {pokemon} took {amount} damage"),
    ("heal", "{owner}'s {pokemon} healed {amount} damage"),
    ("prevented", "Damage to {pokemon} was prevented"),
    ("remark", "Effects? of {any} did not affect {pokemon}"),
    ("remark", "{pokemon} cannot be affected by Special Conditions"),
    ("condition", "{owner}'s {pokemon} is now {condition}"),
    ("remark", "{owner}'s {pokemon} is no longer {condition}"),
    ("remark", "{owner}'s {pokemon} has recovered from all Special Conditions"),
    ("flip", "{player} flipped {number} coin and it landed on {side}"),
    ("flips", "{player} flipped {number} coins?, and {amount} landed on {side}"),
    ("discard", "{cards} (?:was|were) discarded from {player}'s {pokemon}"),
    ("discard", "{player} discarded {cards}"),
    ("discard", "{someone} moved {player}'s {cards} to (?:the|their) discard pile"),
    ("to-hand", "{someone} moved {player}'s {cards} to their hand"),
    ("to-deck", "{someone} moved {player}'s {cards} to their deck"),
    ("to-deck", "{player} shuffled {cards} into their deck"),
    ("to-deck", "{player} put {cards} on (?:top|the top|the bottom) of their deck"),
    ("to-prizes", "{someone} moved {player}'s {cards} to the Prize cards"),
    ("to-lost-zone", "{someone} moved {player}'s {cards} to the Lost Zone"),
    ("remark", "{player} shuffled their (?:deck|hand|cards|Prize cards)"),
    ("reveal", "{player} revealed {cards}"),
    ("activated", "{move} was activated"),
    ("choice", "{player} chose (?P<word>.+?)"),
)  # fmt: skip


class Wordings:
    """The sentences, for two players whose names are known."""

    def __init__(self, names: Mapping[Player, str]) -> None:
        self._players = {name: player for player, name in names.items()}
        either = "|".join(map(re.escape, sorted(self._players, key=len, reverse=True)))
        parts = {role: f"(?P<{role}>{either})" for role in ("player", "owner")}
        parts |= {"someone": f"(?:{either})", **_PARTS}
        self._patterns = [
            (kind, re.compile(wording.format(**parts) + r"\.?")) for kind, wording in _WORDINGS
        ]

    def read(self, line: int, text: str, sentence: str, *, nested: bool) -> Statement | None:
        """What `sentence`, the tidied `text` of a line, states. None if it is not understood."""
        for kind, pattern in self._patterns:
            if match := pattern.fullmatch(sentence):
                said = {name: value for name, value in match.groupdict().items() if value}
                return Statement(
                    line,
                    text,
                    kind,
                    nested,
                    self._players.get(said.get("player", "")),
                    self._players.get(said.get("owner", "")),
                    [said["card"]] if "card" in said else [],
                    1 if "card" in said else _count(said.get("number", "0")),
                    said.get("pokemon", ""),
                    said.get("target", ""),
                    {"Active Spot": ACTIVE, "Bench": BENCH}.get(said.get("spot", ""), ""),
                    said.get("word", ""),
                    _count(said.get("amount", "0")),
                    said.get("modifier", "").lower(),
                )
        return None


def _count(written: str) -> int:
    return int(written) if written.isdigit() else 1
