"""Ascended Heroes: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, heads, per
from arbitro.pokemon.vocabulary.attack_damage import plus, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import flip
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.history import you_played
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, SUPPORTER, name_includes
from arbitro.pokemon.vocabulary.selectors import IN_DECK, OPPONENTS_ACTIVE, YOUR_POKEMON
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a, up_to

TEAM_ROCKETS_KANGASKHAN_EX = pokemon(
    "ASC_162", "Team Rocket's Kangaskhan ex", "Colorless", "Basic", hp=230, retreat=2,
    weakness="Fighting", tags=["ex"],
    attacks=[
        attack("Comet Punch", "CC", 30, times_heads(4)),
        attack(
            "Wicked Impact", "CCC", 120,
            if_(you_played(SUPPORTER & name_includes("Team Rocket")), plus(100)),
        ),
    ],
)

MEGA_AUDINO_EX = pokemon(
    "ASC_172", "Mega Audino ex", "Colorless", "Basic", hp=270, retreat=1, weakness="Fighting",
    tags=["ex", "Mega"],
    attacks=[
        attack(
            "Kaleidowaltz", "C", 0,
            flip(
                3, search(attach(up_to(per(2, heads), IN_DECK & BASIC_ENERGY), to=a(YOUR_POKEMON))),
            ),
        ),
        attack("Ear Force", "CCC", 20, plus(80, per=amount_of_energy(OPPONENTS_ACTIVE))),
    ],
)
