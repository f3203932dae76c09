"""Phantasmal Flames: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import heads
from arbitro.pokemon.vocabulary.attack_damage import (
    damage_to,
    does_nothing,
    ignoring,
    plus,
    times,
    times_heads,
)
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import flip, on_tails
from arbitro.pokemon.vocabulary.deck import shuffle_into_deck
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.history import moved_up_this_turn
from arbitro.pokemon.vocabulary.in_play import attach, switch_in, switch_out
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, MEGA_EX, with_attack
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    IN_OPPONENTS_HAND,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import BENCHED
from arbitro.pokemon.vocabulary.targets import a, at_random, energy, exactly, up_to

JIGGLYPUFF = pokemon(
    "PFL_76", "Jigglypuff", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Ball Roll", "C", 20, times_heads(None))],
)

WIGGLYTUFF = pokemon(
    "PFL_77", "Wigglytuff", "Colorless", "Stage1", "Jigglypuff", hp=120, retreat=2,
    weakness="Fighting",
    attacks=[
        attack("Round", "CC", 40, times(YOUR_POKEMON & with_attack("Round"))),
        attack("Seismic Toss", "CCC", 100),
    ],
)

AIPOM = pokemon(
    "PFL_78", "Aipom", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Astonish", "CC", 20, shuffle_into_deck(at_random(1, IN_OPPONENTS_HAND), reveal=True),
        ),
    ],
)

AMBIPOM = pokemon(
    "PFL_79", "Ambipom", "Colorless", "Stage1", "Aipom", hp=110, retreat=1, weakness="Fighting",
    attacks=[
        attack("Slap", "CC", 50),
        attack(
            "Dual Tail", "CCC", 0,
            damage_to(60, exactly(2, OPPONENTS_POKEMON)),
            discard(energy(2, energy_on(THIS))),
        ),
    ],
)

SMEARGLE = pokemon(
    "PFL_80", "Smeargle", "Colorless", "Basic", hp=80, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Energizing Sketch", "C", 0,
            flip(3, attach(up_to(heads, IN_DISCARD & BASIC_ENERGY), to=a(YOUR_BENCH))),
        ),
        attack("Hook", "CC", 40),
    ],
)

ZIGZAGOON = pokemon(
    "PFL_81", "Zigzagoon", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Surprise Attack", "C", 30, on_tails(does_nothing()))],
)

LINOONE = pokemon(
    "PFL_82", "Linoone", "Colorless", "Stage1", "Zigzagoon", hp=100, retreat=1, weakness="Fighting",
    abilities=[ability("Excited Dash", switch_in(THIS & BENCHED), only_if=YOUR_POKEMON & MEGA_EX)],
    attacks=[attack("Slash", "C", 70)],
)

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
