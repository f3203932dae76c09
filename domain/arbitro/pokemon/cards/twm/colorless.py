"""Twilight Masquerade: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import prizes_opponent_took
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import attacks_cost_less
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.evolution import evolve
from arbitro.pokemon.vocabulary.hand import draw_until
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY
from arbitro.pokemon.vocabulary.selectors import IN_DECK, IN_HAND, THIS, YOUR_POKEMON, energy_on
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.targets import a

CHANSEY = pokemon(
    "TWM_133", "Chansey", "Colorless", "Basic", hp=120, retreat=2, weakness="Fighting",
    attacks=[
        attack("Lucky Attachment", "C", 0, attach(a(IN_HAND & BASIC_ENERGY), to=a(YOUR_POKEMON))),
        attack("Boundless Power", "CCC", 80, rests()),
    ],
)

BLISSEY_EX = pokemon(
    "TWM_134", "Blissey ex", "Colorless", "Stage1", "Chansey", hp=300, retreat=4,
    weakness="Fighting", tags=["ex"],
    abilities=[
        ability(
            "Happy Switch", attach(a(energy_on(YOUR_POKEMON) & BASIC_ENERGY), to=a(YOUR_POKEMON)),
        ),
    ],
    attacks=[attack("Return", "CCC", 180, may(draw_until(6)))],
)

EEVEE = pokemon(
    "TWM_135", "Eevee", "Colorless", "Basic", hp=50, retreat=1, weakness="Fighting",
    attacks=[
        attack("Ascension", "C", 0, search(evolve(THIS, IN_DECK))),
        attack("Quick Attack", "CCC", 20, on_heads(plus(20))),
    ],
)

BLOODMOON_URSALUNA_EX = pokemon(
    "TWM_141", "Bloodmoon Ursaluna ex", "Colorless", "Basic", hp=260, retreat=3,
    weakness="Fighting", tags=["ex"],
    abilities=[
        continuous(
            THIS, attacks_cost_less(prizes_opponent_took, "Blood Moon"), name="Seasoned Skill",
        ),
    ],
    attacks=[attack("Blood Moon", "CCCCC", 240, rests())],
)
