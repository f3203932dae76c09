"""Black Bolt: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import prizes_opponent_took
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import BASIC, basic_energy
from arbitro.pokemon.vocabulary.selectors import IN_DECK, IN_DISCARD, THIS, YOUR_BENCH, energy_on
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, up_to

EMOLGA = pokemon(
    "BLK_29", "Emolga", "Lightning", "Basic", hp=70, retreat=0, weakness="Fighting",
    attacks=[
        attack("Call for Family", "C", 0, search(bench(up_to(2, IN_DECK & BASIC)))),
        attack("Static Shock", "L", 20),
    ],
)

TYNAMO = pokemon(
    "BLK_30", "Tynamo", "Lightning", "Basic", hp=40, retreat=0, weakness="Fighting",
    attacks=[attack("Hold Still", "C", 0, heal(10, THIS))],
)

EELEKTRIK = pokemon(
    "BLK_31", "Eelektrik", "Lightning", "Stage1", "Tynamo", hp=90, retreat=2, weakness="Fighting",
    abilities=[
        ability("Dynamotor", attach(a(IN_DISCARD & basic_energy("Lightning")), to=a(YOUR_BENCH))),
    ],
    attacks=[attack("Electric Ball", "LLC", 50)],
)

EELEKTROSS = pokemon(
    "BLK_32", "Eelektross", "Lightning", "Stage2", "Eelektrik", hp=160, retreat=3,
    weakness="Fighting",
    attacks=[
        attack("Thunder Fang", "L", 60, on_heads(inflict("paralyzed"))),
        attack("Buzz Flip", "LLLC", 100, times_heads(4)),
    ],
)

THUNDURUS = pokemon(
    "BLK_33", "Thundurus", "Lightning", "Basic", hp=120, retreat=1, weakness="Fighting",
    attacks=[
        attack("Charge", "C", 0, search(attach(a(IN_DECK & basic_energy("Lightning")), to=THIS))),
        attack("Disaster Volt", "LCC", 110, discard(a(energy_on(THIS)))),
    ],
)

ZEKROM_EX = pokemon(
    "BLK_34", "Zekrom ex", "Lightning", "Basic", hp=230, retreat=2, weakness="Fighting",
    tags=["ex"],
    attacks=[
        attack("Slash", "CC", 50),
        attack("Voltage Burst", "LLC", 130, plus(50, per=prizes_opponent_took), recoil(30)),
    ],
)
