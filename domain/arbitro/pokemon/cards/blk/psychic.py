"""Black Bolt: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import does_nothing, plus, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import ATTACKS_IN_FIRST_TURN, does_more_damage
from arbitro.pokemon.vocabulary.coins import on_tails
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search, search_for
from arbitro.pokemon.vocabulary.durations import during_your_next_turn
from arbitro.pokemon.vocabulary.evolution import evolve
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import EVOLUTION, named
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, any_number

MUNNA = pokemon(
    "BLK_35", "Munna", "Psychic", "Basic", hp=70, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Rest", "C", 0, inflict("asleep", on=THIS), heal(30, THIS)),
        attack("Mumble", "P", 10),
    ],
)

MUSHARNA = pokemon(
    "BLK_36", "Musharna", "Psychic", "Stage1", "Munna", hp=120, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Dream Calling", "C", 0, may(search_for(any_number(named("Fennel"))))),
        attack("Sleep Pulse", "P", 50, inflict("asleep")),
    ],
)

SOLOSIS = pokemon(
    "BLK_37", "Solosis", "Psychic", "Basic", hp=40, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Rollout", "C", 10)],
)

DUOSION = pokemon(
    "BLK_38", "Duosion", "Psychic", "Stage1", "Solosis", hp=70, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Cellular Evolution", "C", 0, search(evolve(a(YOUR_POKEMON), IN_DECK))),
        attack("Spray Fluid", "C", 30),
    ],
)

REUNICLUS = pokemon(
    "BLK_39", "Reuniclus", "Psychic", "Stage2", "Duosion", hp=140, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Cellular Ascension", "C", 0, search(evolve(YOUR_BENCH, IN_DECK))),
        attack("Evo-Lariat", "C", 40, plus(40, per=YOUR_POKEMON & EVOLUTION)),
    ],
)

ELGYEM = pokemon(
    "BLK_40", "Elgyem", "Psychic", "Basic", hp=60, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Slight Shift", "P", 0,
            attach(a(energy_on(OPPONENTS_POKEMON)), to=a(OPPONENTS_POKEMON)),
        ),
        attack("Beam", "CCC", 40),
    ],
)

BEHEEYEM = pokemon(
    "BLK_41", "Beheeyem", "Psychic", "Stage1", "Elgyem", hp=90, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Calm Mind", "P", 0, heal(40, THIS)),
        attack("Psychic", "CCC", 80, plus(30, per=amount_of_energy(OPPONENTS_ACTIVE))),
    ],
)

GOLETT = pokemon(
    "BLK_42", "Golett", "Psychic", "Basic", hp=90, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Best Punch", "CC", 60, on_tails(does_nothing()))],
)

GOLURK = pokemon(
    "BLK_43", "Golurk", "Psychic", "Stage1", "Golett", hp=160, retreat=4, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Double Smash", "CCC", 80, times_heads(2)),
        attack("Golurk Hammer", "PPCCC", 200),
    ],
)

MELOETTA_EX = pokemon(
    "BLK_44", "Meloetta ex", "Psychic", "Basic", hp=200, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30), tags=["ex"],
    abilities=[continuous(THIS, ATTACKS_IN_FIRST_TURN, name="Debut Performance")],
    attacks=[
        attack(
            "Echoed Voice", "P", 30,
            during_your_next_turn(THIS, does_more_damage(80, attack="Echoed Voice")),
        ),
    ],
)
