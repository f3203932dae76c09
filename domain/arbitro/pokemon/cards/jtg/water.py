"""Journey Together: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, counters_on
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus, times, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import gets_hp
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import discard, put_in_hand
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    THIS,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do, may
from arbitro.pokemon.vocabulary.targets import a, up_to

ARTICUNO = pokemon(
    "JTG_32", "Articuno", "Water", "Basic", hp=110, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Frigid Fluttering", "C", 0,
            search(attach(up_to(2, IN_DECK & basic_energy("Water")), to=THIS)),
        ),
        attack("Ice Blast", "WWC", 110),
    ],
)

REMORAID = pokemon(
    "JTG_33", "Remoraid", "Water", "Basic", hp=60, retreat=1, weakness="Lightning",
    attacks=[attack("Flail", "W", 10, times(counters_on(THIS))), attack("Rain Splash", "CC", 20)],
)

OCTILLERY = pokemon(
    "JTG_34", "Octillery", "Water", "Stage1", "Remoraid", hp=110, retreat=2, weakness="Lightning",
    attacks=[
        attack("Aqua Wash", "W", 20, may(put_in_hand(a(energy_on(OPPONENTS_ACTIVE))))),
        attack("Octo Beatdown", "WCC", 90, times_heads(None)),
    ],
)

LOTAD = pokemon(
    "JTG_35", "Lotad", "Water", "Basic", hp=60, retreat=1, weakness="Lightning",
    attacks=[attack("Water Gun", "W", 20)],
)

LOMBRE = pokemon(
    "JTG_36", "Lombre", "Water", "Stage1", "Lotad", hp=90, retreat=1, weakness="Lightning",
    attacks=[attack("Aqua Slash", "WW", 70, rests())],
)

LUDICOLO = pokemon(
    "JTG_37", "Ludicolo", "Water", "Stage2", "Lombre", hp=140, retreat=2, weakness="Lightning",
    abilities=[continuous(YOUR_POKEMON, gets_hp(40), name="Vibrant Dance", stacks=False)],
    attacks=[attack("Hydro Splash", "WWC", 130)],
)

WINGULL = pokemon(
    "JTG_38", "Wingull", "Water", "Basic", hp=60, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Flap", "C", 20)],
)

PELIPPER = pokemon(
    "JTG_39", "Pelipper", "Water", "Stage1", "Wingull", hp=120, retreat=2, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Spit Up", "C", 30), attack("Speed Dive", "WC", 70)],
)

WAILMER = pokemon(
    "JTG_40", "Wailmer", "Water", "Basic", hp=130, retreat=3, weakness="Lightning",
    attacks=[attack("Surf", "CCC", 60)],
)

WAILORD = pokemon(
    "JTG_41", "Wailord", "Water", "Stage1", "Wailmer", hp=240, retreat=4, weakness="Lightning",
    attacks=[attack("Hydro Pump", "CCCC", 10, plus(50, per=amount_of_energy(THIS, "Water")))],
)

REGICE = pokemon(
    "JTG_42", "Regice", "Water", "Basic", hp=120, retreat=3, weakness="Metal",
    attacks=[
        attack("Icicle", "WC", 30),
        attack("Blizzard", "WCC", 90, damage_to(10, OPPONENTS_BENCH)),
    ],
)

VELUZA_EX = pokemon(
    "JTG_43", "Veluza ex", "Water", "Basic", hp=210, retreat=1, weakness="Lightning", tags=["ex"],
    attacks=[
        attack("Razor Fin", "W", 30),
        attack("Purging Strike", "WWC", 120, may(if_you_do(discard(IN_HAND), plus(120)))),
    ],
)
