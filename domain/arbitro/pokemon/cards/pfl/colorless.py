"""Phantasmal Flames: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import ignoring, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.history import moved_up_this_turn
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.sequencing import if_

BUNEARY = pokemon(
    "PFL_83", "Buneary", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Run Around", "C", 0, switch_out()), attack("Kick", "CC", 20)],
)

MEGA_LOPUNNY_EX = pokemon(
    "PFL_84", "Mega Lopunny ex", "Colorless", "Stage1", "Buneary", hp=330, retreat=1,
    weakness="Fighting", tags=["ex", "Mega"],
    attacks=[
        attack("Gale Thrust", "C", 60, if_(moved_up_this_turn, plus(170))),
        attack("Spiky Hopper", "CC", 160, ignoring("effects")),
    ],
)
