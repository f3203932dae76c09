"""Descriptions of cards. They combine like sets: `IN_DECK & BASIC & of_type("Fire")`."""

from collections.abc import Callable, Sequence
from typing import Final

from arbitro.kernel.players import OPPONENT
from arbitro.kernel.selectors import Selector
from arbitro.kernel.state import DECK, DISCARD, HAND
from arbitro.pokemon import rulesets
from arbitro.pokemon.abilities import Resolution, Scope
from arbitro.pokemon.declarations import ENERGIES, Kind, Tag
from arbitro.pokemon.energy_types import SYMBOL, EnergyType
from arbitro.pokemon.rules.characteristics import provided_by
from arbitro.pokemon.state import ACTIVE, BENCH, ENERGY, TOOLS, PokemonCard


class Cards(Selector[Scope, PokemonCard]):
    __slots__ = ()


def those(pool: Callable[[Scope], Sequence[PokemonCard | None]]) -> Cards:
    """The noun for exactly the cards that a function lists."""
    return Cards(
        lambda scope, card: card in pool(scope), lambda scope: [c for c in pool(scope) if c]
    )


def _in_zones(*zones: str, yours: bool, hidden: bool = False) -> Cards:
    def pool(scope: Scope) -> list[PokemonCard]:
        piles = scope.state.piles[scope.player if yours else OPPONENT[scope.player]]
        return [card for zone in zones for card in piles[zone]]

    def test(scope: Scope, card: PokemonCard) -> bool:
        return card.zone in zones and (card.holder == scope.player) == yours

    return Cards(test, pool, hidden)


# Cards in play.
YOUR_POKEMON: Final = _in_zones(ACTIVE, BENCH, yours=True)
YOUR_ACTIVE: Final = _in_zones(ACTIVE, yours=True)
YOUR_BENCH: Final = _in_zones(BENCH, yours=True)
OPPONENTS_POKEMON: Final = _in_zones(ACTIVE, BENCH, yours=False)
OPPONENTS_ACTIVE: Final = _in_zones(ACTIVE, yours=False)
OPPONENTS_BENCH: Final = _in_zones(BENCH, yours=False)
EACH_POKEMON: Final = YOUR_POKEMON | OPPONENTS_POKEMON
EACH_TOOL: Final = _in_zones(TOOLS, yours=True) | _in_zones(TOOLS, yours=False)
STADIUM_IN_PLAY: Final = those(lambda scope: [scope.state.stadium()])

# Cards out of play. A Trainer is judged as if it had already left the hand (TRN.1).
IN_DECK: Final = _in_zones(DECK, yours=True, hidden=True)
IN_DISCARD: Final = _in_zones(DISCARD, yours=True)
IN_OPPONENTS_HAND: Final = _in_zones(HAND, yours=False, hidden=True)
IN_HAND: Final = Cards(
    lambda scope, card: card.zone == HAND and card.holder == scope.player,
    lambda scope: [c for c in scope.state.piles[scope.player][HAND] if c is not scope.this],
    hidden=True,
)


def energy_on(pokemon: Cards) -> Cards:
    return Cards(
        lambda scope, card: bool(
            card.zone == ENERGY and card.host and pokemon.test(scope, card.host)
        ),
        lambda scope: [card for each in pokemon(scope) for card in each.attached(ENERGY)],
    )


# Cards that the text points at.
THIS: Final = those(lambda scope: [c for c in [scope.this.host or scope.this] if c.is_pokemon])
"""This Pokémon, or the one that this card is attached to, while it is in play."""
IT: Final = those(lambda scope: scope.it)
"""What the text picked last."""
DEFENDING: Final = (
    those(
        lambda scope: (
            [scope.strike.defender] if isinstance(scope, Resolution) and scope.strike else []
        )
    )
    & OPPONENTS_ACTIVE
)
ATTACKING: Final = (
    those(lambda scope: [scope.happening.by] if scope.happening else []) & EACH_POKEMON
)
"""In "when damaged" and Knock Out texts, the Pokémon that attacked."""


# Adjectives.
def _kind(*kinds: Kind) -> Cards:
    return Cards(lambda _, card: card.printed.kind in kinds)


ANY: Final = Cards(lambda _, card: True)
OPPONENTS: Final = Cards(lambda scope, card: card.owner != scope.player)
POKEMON: Final = _kind("pokemon")
BASIC: Final = Cards(lambda _, card: card.printed.stage == "Basic")
STAGE_1: Final = Cards(lambda _, card: card.printed.stage == "Stage1")
STAGE_2: Final = Cards(lambda _, card: card.printed.stage == "Stage2")
EVOLUTION: Final = POKEMON & ~BASIC
RULE_BOX: Final = Cards(lambda _, card: card.printed.has_rule_box)
DAMAGED: Final = Cards(lambda _, card: card.damage > 0)
SUPPORTER: Final = _kind("supporter")
ITEM: Final = _kind("item") | _kind("tool") & Cards(
    lambda scope, _: scope.state.ruleset.name == rulesets.XY
)
ENERGY_CARD: Final = _kind(*ENERGIES)
BASIC_ENERGY: Final = _kind("basic-energy")


def named(name: str) -> Cards:
    """Suffixes, owners and forms are part of a name (GOLD.6)."""
    return Cards(lambda _, card: card.printed.name == name)


def tagged(tag: Tag) -> Cards:
    return Cards(lambda _, card: tag in card.printed.tags)


def of_type(energy_type: EnergyType) -> Cards:
    """A Pokémon or Basic Energy card of that type."""
    return Cards(lambda _, card: energy_type in card.printed.types)


def basic_energy(energy_type: EnergyType) -> Cards:
    return BASIC_ENERGY & of_type(energy_type)


def providing(energy_type: EnergyType) -> Cards:
    """Attached Energy that counts as that type now."""
    symbol = SYMBOL[energy_type]
    return Cards(lambda scope, card: any(symbol in u for u in provided_by(scope.state, card)))


def printed_hp_at_most(hp: int) -> Cards:
    return Cards(lambda _, card: 0 < card.printed.hp <= hp)


def sharing_a_type_with(cards: Cards) -> Cards:
    return Cards(
        lambda scope, card: any({*card.printed.types} & {*c.printed.types} for c in cards(scope))
    )
