"""Phantasmal Flames: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import times_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.conditions import all_of, in_opponents_turn
from arbitro.pokemon.vocabulary.hand import discard, draw_until
from arbitro.pokemon.vocabulary.kinds import OPPONENTS
from arbitro.pokemon.vocabulary.selectors import THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import up_to
from arbitro.pokemon.vocabulary.triggers import whenever

MISMAGIUS_EX = pokemon(
    "PFL_36", "Mismagius ex", "Psychic", "Stage1", "Misdreavus", hp=260, retreat=1,
    weakness="Darkness", resistance=("Fighting", -30), tags=["ex"],
    abilities=[
        whenever(
            "moved-to-bench",
            OPPONENTS,
            inflict("confused"),
            name="Swirling Prose", provided=all_of(THIS & ACTIVE, in_opponents_turn),
        ),
    ],
    attacks=[attack("Hexa-Magic", "PP", 150, may(draw_until(6)))],
)

MEGA_DIANCIE_EX = pokemon(
    "PFL_41", "Mega Diancie ex", "Psychic", "Basic", hp=270, retreat=1, weakness="Metal",
    tags=["ex", "Mega"],
    abilities=[continuous(THIS, takes_less_damage(30), name="Diamond Coat")],
    attacks=[attack("Garland Ray", "PP", 120, times_each(discard(up_to(2, energy_on(THIS)))))],
)
