"""White Flare: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import (
    ignoring,
    nothing_unless,
    plus,
    plus_per_heads,
    times,
)
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.evolution import devolve
from arbitro.pokemon.vocabulary.history import you_lost_last_turn
from arbitro.pokemon.vocabulary.kinds import EX, of_type, resistant_to
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a

ROGGENROLA = pokemon(
    "WHT_46", "Roggenrola", "Fighting", "Basic", hp=80, retreat=2, weakness="Grass",
    attacks=[
        attack("Harden", "F", 0, guards(safe_from_damage(damage=range(41)))),
        attack("Rolling Rocks", "FF", 30),
    ],
)

BOLDORE = pokemon(
    "WHT_47", "Boldore", "Fighting", "Stage1", "Roggenrola", hp=110, retreat=3, weakness="Grass",
    attacks=[
        attack("Smack Down", "F", 30, if_(OPPONENTS_ACTIVE & resistant_to("Fighting"), plus(50))),
        attack("Power Gem", "FFF", 90),
    ],
)

GIGALITH = pokemon(
    "WHT_48", "Gigalith", "Fighting", "Stage2", "Boldore", hp=170, retreat=3, weakness="Grass",
    attacks=[
        attack("Vengeful Cannon", "F", 20, times(counters_on(YOUR_BENCH & of_type("Fighting")))),
        attack("Heavy Impact", "FFF", 160),
    ],
)

SAWK = pokemon(
    "WHT_49", "Sawk", "Fighting", "Basic", hp=110, retreat=1, weakness="Psychic",
    attacks=[
        attack("Elbow Strike", "F", 30),
        attack(
            "Rising Chop", "F", 90,
            nothing_unless(OPPONENTS_ACTIVE & EX),
            ignoring("weakness", "resistance"),
        ),
    ],
)

ARCHEN = pokemon(
    "WHT_50", "Archen", "Fighting", "Stage1", "Antique Plume Fossil", hp=80, retreat=1,
    weakness="Grass",
    attacks=[attack("Acrobatics", "FC", 30, plus_per_heads(30, 2))],
)

ARCHEOPS = pokemon(
    "WHT_51", "Archeops", "Fighting", "Stage2", "Archen", hp=140, retreat=1, weakness="Grass",
    abilities=[
        ability("Ancient Wing", devolve(a(OPPONENTS_POKEMON), "hand"), only_if=THIS & ACTIVE),
    ],
    attacks=[attack("Rock Throw", "FC", 100)],
)

MIENFOO = pokemon(
    "WHT_52", "Mienfoo", "Fighting", "Basic", hp=60, retreat=1, weakness="Psychic",
    attacks=[attack("Kick", "F", 20)],
)

MIENSHAO = pokemon(
    "WHT_53", "Mienshao", "Fighting", "Stage1", "Mienfoo", hp=100, retreat=1, weakness="Psychic",
    attacks=[
        attack("Low Sweep", "F", 40),
        attack("Smash Uppercut", "FF", 80, ignoring("resistance")),
    ],
)

TERRAKION = pokemon(
    "WHT_54", "Terrakion", "Fighting", "Basic", hp=140, retreat=3, weakness="Grass",
    attacks=[
        attack("Retaliate", "FC", 50, if_(you_lost_last_turn(to_damage=True), plus(80))),
        attack("Land Crush", "FFC", 100),
    ],
)
