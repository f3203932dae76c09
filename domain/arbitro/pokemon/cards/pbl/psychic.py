"""Pitch Black: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import counters_on, per, retreat_cost_of
from arbitro.pokemon.vocabulary.attack_damage import plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import retreat_costs_more
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import at_least, not_
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search, search_for
from arbitro.pokemon.vocabulary.durations import guards, hinders
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import ANY, named, with_ability
from arbitro.pokemon.vocabulary.protections import safe_from_effects, survives
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    CHOSEN,
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    IT,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    THIS,
)
from arbitro.pokemon.vocabulary.sequencing import for_each, if_, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, any_number, exactly, up_to
from arbitro.pokemon.vocabulary.triggers import at_end_of_opponents_turn, when_damaged

SLOWPOKE = pokemon(
    "PBL_29", "Slowpoke", "Psychic", "Basic", hp=70, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("All-You-Can-Yeet", "P", 0, discard(any_number(IN_HAND))),
        attack("Headbutt", "CC", 20),
    ],
)

SLOWBRO = pokemon(
    "PBL_30", "Slowbro", "Psychic", "Stage1", "Slowpoke", hp=130, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("All Out", "P", 50, if_(not_(IN_HAND), plus(160))),
        attack("Zen Headbutt", "CCC", 110),
    ],
)

MEGA_SLOWBRO_EX = pokemon(
    "PBL_31", "Mega Slowbro ex", "Psychic", "Stage1", "Slowpoke", hp=330, retreat=3,
    weakness="Darkness", resistance=("Fighting", -30), tags=["ex", "Mega"],
    attacks=[
        attack("Shellnado Spin", "PPP", 180, guards(when_damaged(put_counters(12, ATTACKING)))),
    ],
)

JYNX = pokemon(
    "PBL_32", "Jynx", "Psychic", "Basic", hp=100, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Intense Kiss", "P", 0, hinders(at_end_of_opponents_turn(discard(IT)))),
        attack("Psy Bolt", "PC", 50, on_heads(inflict("paralyzed"))),
    ],
)

SHUPPET = pokemon(
    "PBL_33", "Shuppet", "Psychic", "Basic", hp=50, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[
        continuous(
            THIS, safe_from_effects("attack"), safe_from_effects("ability"), name="Hide 'n' Sneak",
        ),
    ],
    attacks=[attack("Hang Down", "P", 10)],
)

BANETTE = pokemon(
    "PBL_34", "Banette", "Psychic", "Stage1", "Shuppet", hp=80, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[
        continuous(
            THIS, safe_from_effects("attack"), safe_from_effects("ability"), name="Hide 'n' Sneak",
        ),
    ],
    attacks=[attack("Puppet Pull", "P", 80, may(search_for(ANY)))],
)

SPIRITOMB = pokemon(
    "PBL_35", "Spiritomb", "Psychic", "Basic", hp=60, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Spiritual End", "P", 0,
            if_(
                at_least(13, IN_DISCARD & with_ability("Hide 'n' Sneak")),
                for_each(
                    exactly(2, OPPONENTS_POKEMON),
                    put_counters(per(3, counters_on(CHOSEN)), CHOSEN),
                ),
            ),
        ),
    ],
)

LITWICK = pokemon(
    "PBL_36", "Litwick", "Psychic", "Basic", hp=70, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Will-O-Wisp", "P", 20)],
)

LAMPENT = pokemon(
    "PBL_37", "Lampent", "Psychic", "Stage1", "Litwick", hp=90, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Spreading Light", "P", 0, search(bench(up_to(3, IN_DECK & named("Lampent"))))),
    ],
)

MEGA_CHANDELURE_EX = pokemon(
    "PBL_38", "Mega Chandelure ex", "Psychic", "Stage2", "Lampent", hp=350, retreat=2,
    weakness="Darkness", resistance=("Fighting", -30), tags=["ex", "Mega"],
    abilities=[continuous(OPPONENTS_ACTIVE, retreat_costs_more(1), name="Binding Flame")],
    attacks=[attack("Phantom Maze", "PP", 130, plus(50, per=retreat_cost_of(OPPONENTS_ACTIVE)))],
)

DHELMISE = pokemon(
    "PBL_39", "Dhelmise", "Psychic", "Basic", hp=140, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Vengeful Anchor", "P", 30,
            if_(at_least(4, IN_DISCARD & with_ability("Hide 'n' Sneak")), plus(140)),
        ),
    ],
)

MARSHADOW = pokemon(
    "PBL_40", "Marshadow", "Psychic", "Basic", hp=90, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Shadowy Knot", "P", 30, times(retreat_cost_of(OPPONENTS_ACTIVE)))],
)

ANNIHILAPE = pokemon(
    "PBL_41", "Annihilape", "Psychic", "Stage2", "Primeape", hp=150, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[continuous(THIS, survives(on_heads=True), name="Durable Body")],
    attacks=[attack("Ghostly Blow", "PP", 100, put_counters(5, a(OPPONENTS_BENCH)))],
)
