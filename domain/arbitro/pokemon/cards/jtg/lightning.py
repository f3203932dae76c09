"""Journey Together: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, paying
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import discard, draw_until
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy, owned_by
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.selectors import (
    IN_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.targets import a

IONOS_VOLTORB = pokemon(
    "JTG_47", "Iono's Voltorb", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Voltaic Chain", "CC", 20,
            plus(20, per=amount_of_energy(YOUR_POKEMON & owned_by("Iono"), "Lightning")),
        ),
    ],
)

IONOS_ELECTRODE = pokemon(
    "JTG_48", "Iono's Electrode", "Lightning", "Stage1", "Iono's Voltorb", hp=100, retreat=0,
    weakness="Fighting",
    attacks=[
        attack("Thump-Thump Boom", "LL", 0, recoil(100), on_heads(knock_out(OPPONENTS_ACTIVE))),
        attack("Electric Ball", "LLC", 100),
    ],
)

TAPU_KOKO_EX = pokemon(
    "JTG_51", "Tapu Koko ex", "Lightning", "Basic", hp=200, retreat=0, weakness="Fighting",
    tags=["ex"],
    attacks=[attack("Linked Lightning", "LC", 60, plus(20, per=YOUR_BENCH))],
)

IONOS_TADBULB = pokemon(
    "JTG_52", "Iono's Tadbulb", "Lightning", "Basic", hp=60, retreat=2, weakness="Fighting",
    attacks=[attack("Tiny Charge", "LC", 30)],
)

IONOS_BELLIBOLT_EX = pokemon(
    "JTG_53", "Iono's Bellibolt ex", "Lightning", "Stage1", "Iono's Tadbulb", hp=280, retreat=2,
    weakness="Fighting", tags=["ex"],
    abilities=[
        ability(
            "Electric Streamer",
            attach(a(IN_HAND & basic_energy("Lightning")), to=a(YOUR_POKEMON & owned_by("Iono"))),
            limit="none",
        ),
    ],
    attacks=[attack("Thunderous Bolt", "LLLC", 230, rests())],
)

IONOS_WATTREL = pokemon(
    "JTG_54", "Iono's Wattrel", "Lightning", "Basic", hp=60, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Quick Attack", "L", 10, on_heads(plus(20)))],
)

IONOS_KILOWATTREL = pokemon(
    "JTG_55", "Iono's Kilowattrel", "Lightning", "Stage1", "Iono's Wattrel", hp=120, retreat=1,
    weakness="Lightning", resistance=("Fighting", -30),
    abilities=[
        ability(
            "Flashing Draw",
            draw_until(6),
            cost=paying(discard(a(energy_on(THIS) & basic_energy("Lightning")))),
        ),
    ],
    attacks=[attack("Mach Bolt", "LCC", 70)],
)
