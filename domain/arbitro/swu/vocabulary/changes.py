"""The ways in which a card can be altered, by a constant ability or for a time."""

from typing import Final

from arbitro.swu.abilities import Ability, Amount, Change, Effect, Keyword, Resolvable

ATTACKS_EITHER_ARENA: Final = Change("attacks-either-arena")
CANNOT_ATTACK_BASES: Final = Change("cannot-attack-bases")
CANNOT_BE_ATTACKED: Final = Change("cannot-be-attacked")
CANNOT_BE_HEALED: Final = Change("cannot-be-healed")
CANNOT_BE_PLAYED: Final = Change("cannot-be-played")
CANNOT_MULLIGAN: Final = Change("cannot-mulligan")
CANNOT_READY: Final = Change("cannot-ready")
ENTERS_READY: Final = Change("enters-ready")
IGNORES_ASPECT_PENALTY: Final = Change("ignores-aspect-penalty")
IS_A_LEADER: Final = Change("leader")
LOSES_ALL_ABILITIES: Final = Change("loses-abilities")
STRIKES_FIRST: Final = Change("strikes-first")
SURVIVES_WITHOUT_HP: Final = Change("survives-without-hp")
TAKES_AN_EXTRA_PILOT: Final = Change("extra-pilots", (1,))


def gets(power: Amount, hp: Amount) -> Change:
    return Change("stats", (power, hp))


def counts_as_printed(power: int, hp: int) -> Change:
    return Change("printed-stats", (power, hp))


def gains(ability: Ability) -> Change:
    if isinstance(ability, Keyword):
        return Change("keyword", (ability.value,), ability.key)
    return Change("ability", ability=ability.keyed(f"granted-{ability.key}"))


def loses(keyword: Keyword) -> Change:
    return Change("loses-keyword", name=keyword.key)


def costs_less(amount: int) -> Change:
    return Change("cost", (-amount,))


def costs_more(amount: int) -> Change:
    return Change("cost", (amount,))


def additional_cost(effect: Effect) -> Change:
    """Within it, "you" is the player who plays the card."""
    return Change("additional-cost", ability=Resolvable("demanded", effect))


def starting_hand(more: int) -> Change:
    return Change("opening-hand", (more,))


def granted_by(changes: tuple[Change, ...]) -> tuple[Ability, ...]:
    return tuple(change.ability for change in changes if change.ability)
