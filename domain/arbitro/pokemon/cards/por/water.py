"""Perfect Order: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import damage_to, ignoring, times, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.durations import hinders
from arbitro.pokemon.vocabulary.in_play import attach, switch_out
from arbitro.pokemon.vocabulary.kinds import OPPONENTS, providing
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_ATTACK
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_BENCH,
    THIS,
    YOUR_ACTIVE,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import holding
from arbitro.pokemon.vocabulary.targets import a

SEEL = pokemon(
    "POR_18", "Seel", "Water", "Basic", hp=80, retreat=2, weakness="Lightning",
    attacks=[attack("Rain Splash", "W", 10), attack("Wave Splash", "WW", 30)],
)

DEWGONG = pokemon(
    "POR_19", "Dewgong", "Water", "Stage1", "Seel", hp=130, retreat=2, weakness="Lightning",
    abilities=[
        ability(
            "Wash Out",
            attach(a(energy_on(YOUR_BENCH) & providing("Water")), to=YOUR_ACTIVE),
            limit="none",
        ),
    ],
    attacks=[attack("Wave Splash", "WW", 60)],
)

STARYU = pokemon(
    "POR_20", "Staryu", "Water", "Basic", hp=70, retreat=1, weakness="Lightning",
    attacks=[attack("Water Gun", "W", 20)],
)

MEGA_STARMIE_EX = pokemon(
    "POR_21", "Mega Starmie ex", "Water", "Stage1", "Staryu", hp=330, retreat=2,
    weakness="Lightning", tags=["ex", "Mega"],
    attacks=[
        attack("Jetting Blow", "W", 120, damage_to(50, a(OPPONENTS_BENCH))),
        attack("Nebula Beam", "CCC", 210, ignoring("weakness", "resistance", "effects")),
    ],
)

LAPRAS_EX = pokemon(
    "POR_22", "Lapras ex", "Water", "Basic", hp=210, retreat=2, weakness="Lightning", tags=["ex"],
    attacks=[
        attack("Hydro Turn", "W", 30, times(amount_of_energy(THIS, "Water")), switch_out()),
        attack("Surf", "WWW", 140),
    ],
)

AMAURA = pokemon(
    "POR_23", "Amaura", "Water", "Stage1", "Antique Sail Fossil", hp=100, retreat=3,
    weakness="Metal",
    attacks=[attack("Icy Wind", "WC", 50, inflict("asleep"))],
)

AURORUS = pokemon(
    "POR_24", "Aurorus", "Water", "Stage2", "Amaura", hp=170, retreat=3, weakness="Metal",
    abilities=[
        continuous(
            YOUR_POKEMON & holding(providing("Water")),
            takes_less_damage(50, OPPONENTS),
            name="Tundra Wall", stacks=False,
        ),
    ],
    attacks=[attack("Freezing Chill", "WWC", 150, hinders(CANNOT_ATTACK))],
)

VOLCANION = pokemon(
    "POR_25", "Volcanion", "Water", "Basic", hp=130, retreat=3, weakness="Lightning",
    attacks=[
        attack("Strength", "WC", 50),
        attack("Powerful Steam", "WWC", 90, times_heads(amount_of_energy(THIS, "Water"))),
    ],
)
