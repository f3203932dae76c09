"""Ascended Heroes: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import guards, traps
from arbitro.pokemon.vocabulary.evolution import evolve
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.history import you_lost_last_turn
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import owned_by
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a

MARILL = pokemon(
    "ASC_83", "Marill", "Psychic", "Basic", hp=70, retreat=1, weakness="Metal",
    attacks=[
        attack("Hide", "C", 0, on_heads(guards(*safe_from_attacks()))),
        attack("Flop", "PC", 20),
    ],
)

AZUMARILL_EX = pokemon(
    "ASC_84", "Azumarill ex", "Psychic", "Stage1", "Marill", hp=270, retreat=2, weakness="Metal",
    tags=["ex"],
    abilities=[
        ability(
            "Bubble Gathering", attach(a(energy_on(YOUR_POKEMON & ~THIS)), to=THIS), limit="none",
        ),
    ],
    attacks=[
        attack("Energized Balloon", "CCC", 60, plus(40, per=amount_of_energy(THIS, "Psychic"))),
    ],
)

MISDREAVUS = pokemon(
    "ASC_85", "Misdreavus", "Psychic", "Basic", hp=60, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Ascension", "P", 0, search(evolve(THIS, IN_DECK)))],
)

HOPS_PHANTUMP = pokemon(
    "ASC_95", "Hop's Phantump", "Psychic", "Basic", hp=70, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Splashing Dodge", "C", 10, on_heads(guards(*safe_from_attacks())))],
)

HOPS_TREVENANT = pokemon(
    "ASC_96", "Hop's Trevenant", "Psychic", "Stage1", "Hop's Phantump", hp=140, retreat=2,
    weakness="Darkness", resistance=("Fighting", -30),
    attacks=[
        attack(
            "Horrifying Revenge", "C", 30,
            if_(you_lost_last_turn(owned_by("Hop"), to_damage=True), plus(100)),
        ),
        attack("Corner", "PCC", 90, traps()),
    ],
)

SPECTRIER = pokemon(
    "ASC_98", "Spectrier", "Psychic", "Basic", hp=120, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Spooky Shot", "P", 30),
        attack(
            "Phantasmal Barrage", "PPC", 0,
            discard(energy_on(THIS)),
            put_counters(12, a(OPPONENTS_POKEMON)),
        ),
    ],
)
