"""One attack on a fresh table, which is all that most tests of a card need."""

from tests.support.pokemon_table import WALL, armed, side, table


def attack(attacker, name, *answers, against=None, turn=3, **own):
    """A bare card gets just the Energy it needs. `own` is the rest of its side."""
    attacker = armed(attacker, name) if isinstance(attacker, str) else attacker
    return table(side(attacker, **own), against, turn=turn).attack(name, *answers)


def hit_for_70(against, *answers, **own):
    """By `WALL`, a Stage 2 Tera Pokémon ex, with an attack that has no text."""
    return attack(WALL, "Jet Headbutt", *answers, against=against, **own)
