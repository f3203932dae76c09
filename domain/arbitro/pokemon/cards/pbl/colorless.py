"""Pitch Black: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import heads
from arbitro.pokemon.vocabulary.attack_damage import does_nothing, plus, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import flip, on_heads
from arbitro.pokemon.vocabulary.conditions import is_exactly, not_
from arbitro.pokemon.vocabulary.deck import search, search_for
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import POKEMON, SUPPORTER
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import BOTH_BENCHES, IN_DECK, IN_HAND, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a

PIKIPEK = pokemon(
    "PBL_66", "Pikipek", "Colorless", "Basic", hp=70, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Double Stab", "C", 10, times_heads(2))],
)

TRUMBEAK = pokemon(
    "PBL_67", "Trumbeak", "Colorless", "Stage1", "Pikipek", hp=90, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Fly", "C", 30, on_heads(guards(*safe_from_attacks()), tails=does_nothing()))],
)

TOUCANNON = pokemon(
    "PBL_68", "Toucannon", "Colorless", "Stage2", "Trumbeak", hp=150, retreat=2,
    weakness="Lightning", resistance=("Fighting", -30),
    abilities=[ability("Aerial Draw", draw(1))],
    attacks=[attack("Feather Rondo", "C", 60, plus(20, per=BOTH_BENCHES))],
)

TYPE_NULL = pokemon(
    "PBL_69", "Type: Null", "Colorless", "Basic", hp=110, retreat=2, weakness="Fighting",
    attacks=[attack("Power Edge", "CC", 40)],
)

SILVALLY = pokemon(
    "PBL_70", "Silvally", "Colorless", "Stage1", "Type: Null", hp=140, retreat=2,
    weakness="Fighting",
    abilities=[ability("Call a Buddy", search_for(SUPPORTER), only_if=not_(IN_HAND))],
    attacks=[attack("Air Slash", "CCC", 130, discard(a(energy_on(THIS))))],
)

BOMBIRDIER = pokemon(
    "PBL_71", "Bombirdier", "Colorless", "Basic", hp=100, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Challenging Delivery", "CC", 0,
            flip(2, if_(is_exactly(2, heads), search(bench(a(IN_DECK & POKEMON))))),
        ),
        attack("Speed Wing", "CCC", 100),
    ],
)
