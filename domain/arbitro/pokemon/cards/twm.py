"""Twilight Masquerade."""

from arbitro.pokemon.energy_types import EVERY_TYPE
from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous, only_if, whenever
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import item, pokemon, special_energy, stadium, tool
from arbitro.pokemon.vocabulary.changes import HAS_NO_EFFECT
from arbitro.pokemon.vocabulary.conditions import there_is, you_lost_a_pokemon_last_turn
from arbitro.pokemon.vocabulary.counters import (
    inflict,
    move_counters,
    spread_counters,
    worth_more_prizes,
)
from arbitro.pokemon.vocabulary.hand_and_deck import (
    discard,
    draw,
    keep_from_top,
    shuffle_hand_into_deck,
)
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    EACH_TOOL,
    OPPONENTS,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    YOUR_ACTIVE,
    YOUR_POKEMON,
    energy_on,
    providing,
)
from arbitro.pokemon.vocabulary.sequencing import if_, opponent
from arbitro.pokemon.vocabulary.targets import a

CHI_YU = pokemon(
    "TWM_39", "Chi-Yu", "Fire", "Basic", hp=110, retreat=1, weakness="Water",
    attacks=[
        attack("Allure", "C", 0, draw(2)),
        attack(
            "Ground Melter", "RC", 60,
            if_(there_is(STADIUM_IN_PLAY), plus(60), discard(STADIUM_IN_PLAY)),
        ),
    ],
)

MUNKIDORI = pokemon(
    "TWM_95", "Munkidori", "Psychic", "Basic", hp=110, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[
        ability(
            "Adrena-Brain", move_counters(3, a(YOUR_POKEMON), a(OPPONENTS_POKEMON)),
            requires=[only_if(there_is(energy_on(THIS) & providing("Darkness")))],
        ),
    ],
    attacks=[attack("Mind Bend", "PC", 60, inflict("confused"))],
)

DREEPY = pokemon(
    "TWM_128", "Dreepy", "Dragon", "Basic", hp=70, retreat=1,
    attacks=[attack("Petty Grudge", "P", 10), attack("Bite", "RP", 40)],
)

DRAKLOAK = pokemon(
    "TWM_129", "Drakloak", "Dragon", "Stage1", "Dreepy", hp=90, retreat=1,
    abilities=[ability("Recon Directive", keep_from_top(look=2, keep=1))],
    attacks=[attack("Dragon Headbutt", "RP", 70)],
)

DRAGAPULT_EX = pokemon(
    "TWM_130", "Dragapult ex", "Dragon", "Stage2", "Drakloak", hp=320, retreat=1,
    tags=["ex", "Tera"],
    attacks=[
        attack("Jet Headbutt", "C", 70),
        attack("Phantom Dive", "RP", 200, spread_counters(6, OPPONENTS_BENCH)),
    ],
)

HANDHELD_FAN = tool(
    "TWM_150", "Handheld Fan",
    whenever(
        "damaged-by-attack", THIS & YOUR_ACTIVE,
        attach(a(energy_on(ATTACKING)), to=a(OPPONENTS_BENCH & ~ATTACKING)),
        by=OPPONENTS,
    ),
)

JAMMING_TOWER = stadium("TWM_153", "Jamming Tower", continuous(EACH_TOOL, HAS_NO_EFFECT))

UNFAIR_STAMP = item(
    "TWM_165", "Unfair Stamp",
    shuffle_hand_into_deck(),
    opponent(shuffle_hand_into_deck()),
    draw(5),
    opponent(draw(2)),
    requires=[only_if(you_lost_a_pokemon_last_turn)],
    tags=["ACE SPEC"],
)

LEGACY_ENERGY = special_energy(
    "TWM_167", "Legacy Energy",
    (EVERY_TYPE,),
    whenever("knocked-out", THIS, worth_more_prizes(-1), by=OPPONENTS, limit="player-game"),
    tags=["ACE SPEC"],
)
