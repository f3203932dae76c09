"""Mega Evolution: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, heads, prizes_you_took, your_prizes
from arbitro.pokemon.vocabulary.attack_damage import base_damage, plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import flip, on_heads
from arbitro.pokemon.vocabulary.conditions import is_exactly
from arbitro.pokemon.vocabulary.deck import search_for, shuffle_into_deck
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import ANY
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.status import DAMAGED
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_evolved

STEELIX = pokemon(
    "MEG_93", "Steelix", "Metal", "Stage1", "Onix", hp=200, retreat=4, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Welcoming Tail", "CC", 40, if_(is_exactly(6, your_prizes), plus(200))),
        attack("Skull Bash", "MMCC", 140),
    ],
)

MEGA_MAWILE_EX = pokemon(
    "MEG_94", "Mega Mawile ex", "Metal", "Basic", hp=270, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex", "Mega"],
    attacks=[
        attack("Gobble Down", "MM", 80, times(prizes_you_took)),
        attack("Huge Bite", "MMC", 260, if_(OPPONENTS_ACTIVE & DAMAGED, base_damage(30))),
    ],
)

DIALGA = pokemon(
    "MEG_95", "Dialga", "Metal", "Basic", hp=140, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Beam", "M", 30),
        attack("Chrono Burst", "MMC", 80, may(shuffle_into_deck(energy_on(THIS)), plus(80))),
    ],
)

TINKATINK = pokemon(
    "MEG_96", "Tinkatink", "Metal", "Basic", hp=70, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Beat", "M", 20)],
)

TINKATUFF = pokemon(
    "MEG_97", "Tinkatuff", "Metal", "Stage1", "Tinkatink", hp=90, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    abilities=[when_evolved("Haphazard Hammer", on_heads(discard(a(energy_on(OPPONENTS_ACTIVE)))))],
    attacks=[attack("Light Punch", "M", 30)],
)

TINKATON = pokemon(
    "MEG_98", "Tinkaton", "Metal", "Stage2", "Tinkatuff", hp=160, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Windup Swing", "M", 240, plus(-60, per=amount_of_energy(OPPONENTS_ACTIVE)))],
)

GHOLDENGO = pokemon(
    "MEG_99", "Gholdengo", "Metal", "Stage1", "Gimmighoul", hp=130, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("All-You-Can-Grab", "C", 0, flip(None, search_for(up_to(heads, ANY)))),
        attack("Speed Attack", "MCC", 100),
    ],
)
