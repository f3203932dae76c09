"""Journey Together: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import opponents_prizes
from arbitro.pokemon.vocabulary.attack_damage import ignoring, nothing_unless, recoil, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.conditions import all_of, at_least, at_most
from arbitro.pokemon.vocabulary.hand import discard, draw, put_in_hand
from arbitro.pokemon.vocabulary.in_play import switch_in, switch_out
from arbitro.pokemon.vocabulary.kinds import EX, SUPPORTER, owned_by
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    IN_HAND,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.targets import a
from arbitro.pokemon.vocabulary.triggers import when_evolved

HOPS_SNORLAX = pokemon(
    "JTG_117", "Hop's Snorlax", "Colorless", "Basic", hp=150, retreat=4, weakness="Fighting",
    abilities=[
        continuous(
            YOUR_POKEMON & owned_by("Hop"),
            does_more_damage(30),
            name="Extra Helpings", stacks=False,
        ),
    ],
    attacks=[attack("Dynamic Press", "CCC", 140, recoil(80))],
)

DUNSPARCE = pokemon(
    "JTG_120", "Dunsparce", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Trading Places", "C", 0, switch_out()), attack("Ram", "CC", 20)],
)

DUDUNSPARCE_EX = pokemon(
    "JTG_121", "Dudunsparce ex", "Colorless", "Stage1", "Dunsparce", hp=270, retreat=3,
    weakness="Fighting", tags=["ex"],
    attacks=[
        attack("Tenacious Tail", "C", 60, times(OPPONENTS_POKEMON & EX)),
        attack("Destructive Drill", "CCC", 150, ignoring("effects")),
    ],
)

TROPIUS = pokemon(
    "JTG_123", "Tropius", "Colorless", "Basic", hp=110, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack("Fruit Bearing", "C", 0, if_you_do(discard(a(IN_HAND)), draw(3))),
        attack("Gust", "CC", 50),
    ],
)

AUDINO = pokemon(
    "JTG_124", "Audino", "Colorless", "Basic", hp=110, retreat=1, weakness="Fighting",
    attacks=[
        attack("Beckon", "C", 0, put_in_hand(a(IN_DISCARD & SUPPORTER))),
        attack("Zen Headbutt", "CCC", 70),
    ],
)

HOPS_WOOLOO = pokemon(
    "JTG_135", "Hop's Wooloo", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Smash Kick", "CCC", 50)],
)

HOPS_DUBWOOL = pokemon(
    "JTG_136", "Hop's Dubwool", "Colorless", "Stage1", "Hop's Wooloo", hp=120, retreat=2,
    weakness="Fighting",
    abilities=[when_evolved("Defiant Horn", switch_in(OPPONENTS_BENCH))],
    attacks=[attack("Headbutt", "CCC", 80)],
)

HOPS_CRAMORANT = pokemon(
    "JTG_138", "Hop's Cramorant", "Colorless", "Basic", hp=110, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Fickle Spitting", "C", 120,
            nothing_unless(all_of(at_least(3, opponents_prizes), at_most(4, opponents_prizes))),
        ),
    ],
)
