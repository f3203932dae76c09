"""Twilight Masquerade: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import opponents_prizes, your_prizes
from arbitro.pokemon.vocabulary.attack_damage import (
    damage_to,
    does_nothing,
    ignoring,
    plus,
    recoil,
    times_heads,
)
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage, gets_hp
from arbitro.pokemon.vocabulary.coins import on_heads, on_tails
from arbitro.pokemon.vocabulary.conditions import exceeds
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import ANY, HAS_AN_ABILITY, OPPONENTS, providing
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    YOUR_BENCH,
    energy_on,
    tools_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import DAMAGED, HAS_A_CONDITION, affected_by, holding
from arbitro.pokemon.vocabulary.targets import a, energy, exactly

SANDSHREW = pokemon(
    "TWM_97", "Sandshrew", "Fighting", "Basic", hp=60, retreat=1, weakness="Grass",
    attacks=[attack("Rollout", "C", 10), attack("Double Scratch", "FC", 20, times_heads(2))],
)

SANDSLASH = pokemon(
    "TWM_98", "Sandslash", "Fighting", "Stage1", "Sandshrew", hp=120, retreat=1, weakness="Grass",
    attacks=[
        attack("Dig Claws", "C", 30),
        attack("Earthquake", "FC", 120, damage_to(10, YOUR_BENCH)),
    ],
)

HISUIAN_GROWLITHE = pokemon(
    "TWM_99", "Hisuian Growlithe", "Fighting", "Basic", hp=80, retreat=2, weakness="Grass",
    attacks=[
        attack("Blazing Destruction", "", 0, discard(STADIUM_IN_PLAY)),
        attack("Take Down", "FC", 40, recoil(10)),
    ],
)

HISUIAN_ARCANINE = pokemon(
    "TWM_100", "Hisuian Arcanine", "Fighting", "Stage1", "Hisuian Growlithe", hp=130, retreat=2,
    weakness="Grass",
    attacks=[
        attack("Proud Fangs", "", 30, if_(YOUR_BENCH & DAMAGED, plus(90))),
        attack("Searing Flame", "FFC", 90, inflict("burned")),
    ],
)

NOSEPASS = pokemon(
    "TWM_101", "Nosepass", "Fighting", "Basic", hp=80, retreat=3, weakness="Grass",
    attacks=[attack("Power Rush", "CCC", 60, on_tails(rests()))],
)

PROBOPASS = pokemon(
    "TWM_102", "Probopass", "Fighting", "Stage1", "Nosepass", hp=140, retreat=3, weakness="Grass",
    attacks=[
        attack("Assault Laser", "CCC", 80, if_(tools_on(OPPONENTS_ACTIVE), plus(80))),
        attack("Land Crush", "FCCC", 120),
    ],
)

TIMBURR = pokemon(
    "TWM_103", "Timburr", "Fighting", "Basic", hp=80, retreat=2, weakness="Psychic",
    attacks=[attack("Best Punch", "F", 40, on_tails(does_nothing()))],
)

GURDURR = pokemon(
    "TWM_104", "Gurdurr", "Fighting", "Stage1", "Timburr", hp=100, retreat=2, weakness="Psychic",
    attacks=[
        attack("Knuckle Punch", "F", 20),
        attack("Superpower", "FCC", 50, may(plus(30), recoil(30))),
    ],
)

CONKELDURR = pokemon(
    "TWM_105", "Conkeldurr", "Fighting", "Stage2", "Gurdurr", hp=180, retreat=3, weakness="Psychic",
    attacks=[
        attack("Tantrum", "F", 80, inflict("confused", on=THIS)),
        attack("Gutsy Swing", "FCCC", 250, other_cost=("", THIS & HAS_A_CONDITION)),
    ],
)

GRENINJA_EX = pokemon(
    "TWM_106", "Greninja ex", "Fighting", "Stage2", "Frogadier", hp=310, retreat=1,
    weakness="Psychic", tags=["ex", "Tera"],
    attacks=[
        attack("Shinobi Blade", "W", 170, may(search_for(ANY))),
        attack(
            "Mirage Barrage", "WCC", 0,
            damage_to(120, exactly(2, OPPONENTS_POKEMON)),
            discard(energy(2, energy_on(THIS))),
        ),
    ],
)

HAWLUCHA = pokemon(
    "TWM_107", "Hawlucha", "Fighting", "Basic", hp=70, retreat=1, weakness="Psychic",
    attacks=[
        attack("Prize Count", "FF", 50, if_(exceeds(your_prizes, opponents_prizes), plus(90))),
    ],
)

GLIMMET = pokemon(
    "TWM_108", "Glimmet", "Fighting", "Basic", hp=60, retreat=1, weakness="Grass",
    attacks=[attack("Rock Shot", "F", 30, discard(a(energy_on(THIS))))],
)

GLIMMORA = pokemon(
    "TWM_109", "Glimmora", "Fighting", "Stage1", "Glimmet", hp=130, retreat=3, weakness="Grass",
    attacks=[
        attack("Stun Poison", "C", 0, on_heads(inflict("paralyzed", "poisoned"))),
        attack("Venoshock", "F", 30, if_(OPPONENTS_ACTIVE & affected_by("poisoned"), plus(100))),
    ],
)

TING_LU = pokemon(
    "TWM_110", "Ting-Lu", "Fighting", "Basic", hp=140, retreat=3, weakness="Grass",
    attacks=[
        attack(
            "Ground Crasher", "F", 30,
            if_(STADIUM_IN_PLAY, damage_to(30, OPPONENTS_BENCH), discard(STADIUM_IN_PLAY)),
        ),
        attack("Hammer In", "FFC", 110),
    ],
)

OKIDOGI = pokemon(
    "TWM_111", "Okidogi", "Fighting", "Basic", hp=130, retreat=2, weakness="Psychic",
    abilities=[
        continuous(
            THIS & holding(providing("Darkness")),
            gets_hp(100),
            does_more_damage(100),
            name="Adrena-Power",
        ),
    ],
    attacks=[attack("Good Punch", "FF", 70)],
)

CORNERSTONE_MASK_OGERPON_EX = pokemon(
    "TWM_112", "Cornerstone Mask Ogerpon ex", "Fighting", "Basic", hp=210, retreat=1,
    weakness="Grass", tags=["ex", "Tera"],
    abilities=[
        continuous(THIS, safe_from_damage(OPPONENTS & HAS_AN_ABILITY), name="Cornerstone Stance"),
    ],
    attacks=[attack("Demolish", "FCC", 140, ignoring("weakness", "resistance", "effects"))],
)
