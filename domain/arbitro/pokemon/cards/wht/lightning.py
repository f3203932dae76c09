"""White Flare: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to, does_nothing, plus, times_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_tails
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import providing
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_BENCH, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a

BLITZLE = pokemon(
    "WHT_31", "Blitzle", "Lightning", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[attack("Smash Kick", "C", 10), attack("Zap Kick", "LC", 30)],
)

ZEBSTRIKA = pokemon(
    "WHT_32", "Zebstrika", "Lightning", "Stage1", "Blitzle", hp=120, retreat=1, weakness="Fighting",
    attacks=[
        attack("Smash Kick", "C", 30),
        attack("Electrobullet", "LLC", 100, damage_to(30, a(OPPONENTS_BENCH))),
    ],
)

JOLTIK = pokemon(
    "WHT_33", "Joltik", "Lightning", "Basic", hp=40, retreat=1, weakness="Fighting",
    attacks=[attack("Surprise Attack", "L", 30, on_tails(does_nothing()))],
)

GALVANTULA = pokemon(
    "WHT_34", "Galvantula", "Lightning", "Stage1", "Joltik", hp=90, retreat=1, weakness="Fighting",
    attacks=[
        attack("Discharge", "L", 50, times_each(discard(energy_on(THIS) & providing("Lightning")))),
    ],
)

STUNFISK = pokemon(
    "WHT_35", "Stunfisk", "Lightning", "Basic", hp=110, retreat=2, weakness="Fighting",
    attacks=[
        attack("Muddy Bolt", "C", 20, if_(energy_on(THIS) & providing("Fighting"), plus(20))),
        attack("Flop", "LC", 50),
    ],
)
