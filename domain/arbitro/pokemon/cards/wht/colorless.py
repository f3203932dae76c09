"""White Flare: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import heads
from arbitro.pokemon.vocabulary.attack_damage import does_nothing, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import has_base_damage, takes_less_damage
from arbitro.pokemon.vocabulary.coins import flip, on_heads, on_tails
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import during_your_next_turn
from arbitro.pokemon.vocabulary.hand import put_in_hand
from arbitro.pokemon.vocabulary.in_play import attach, force_switch
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, EX, ITEM, SPECIAL_ENERGY
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    IN_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_BENCH,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a, up_to

PATRAT = pokemon(
    "WHT_72", "Patrat", "Colorless", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[attack("Procurement", "C", 0, search_for(ITEM)), attack("Gnaw", "C", 10)],
)

WATCHOG = pokemon(
    "WHT_73", "Watchog", "Colorless", "Stage1", "Patrat", hp=90, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Focus Energy", "C", 0, during_your_next_turn(THIS, has_base_damage(240, "Hyper Fang")),
        ),
        attack("Hyper Fang", "C", 80, on_tails(does_nothing())),
    ],
)

LILLIPUP = pokemon(
    "WHT_74", "Lillipup", "Colorless", "Basic", hp=60, retreat=1, weakness="Fighting",
    attacks=[attack("Play Rough", "C", 10, on_heads(plus(20)))],
)

HERDIER = pokemon(
    "WHT_75", "Herdier", "Colorless", "Stage1", "Lillipup", hp=90, retreat=1, weakness="Fighting",
    attacks=[attack("Roar", "C", 0, force_switch()), attack("Lunge Out", "CCC", 70)],
)

STOUTLAND = pokemon(
    "WHT_76", "Stoutland", "Colorless", "Stage2", "Herdier", hp=160, retreat=3, weakness="Fighting",
    attacks=[
        attack("Odor Sleuth", "CC", 0, flip(3, put_in_hand(up_to(heads, IN_DISCARD)))),
        attack("Special Fang", "CCCC", 100, if_(energy_on(THIS) & SPECIAL_ENERGY, plus(100))),
    ],
)

BOUFFALANT_EX = pokemon(
    "WHT_77", "Bouffalant ex", "Colorless", "Basic", hp=220, retreat=2, weakness="Fighting",
    tags=["ex"],
    abilities=[continuous(THIS, takes_less_damage(30), name="Bouffer")],
    attacks=[attack("Gold Breaker", "CCC", 100, if_(OPPONENTS_ACTIVE & EX, plus(100)))],
)

TORNADUS = pokemon(
    "WHT_78", "Tornadus", "Colorless", "Basic", hp=120, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack("Wrapped in Wind", "C", 0, attach(a(IN_HAND & BASIC_ENERGY), to=THIS)),
        attack(
            "Hurricane", "CCC", 100, attach(a(energy_on(THIS) & BASIC_ENERGY), to=a(YOUR_BENCH)),
        ),
    ],
)
