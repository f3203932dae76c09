"""White Flare: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import prizes_opponent_took
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy, of_type
from arbitro.pokemon.vocabulary.selectors import IN_HAND, THIS, YOUR_POKEMON, energy_on
from arbitro.pokemon.vocabulary.targets import a, up_to

EMBOAR = pokemon(
    "WHT_13", "Emboar", "Fire", "Stage2", "Pignite", hp=180, retreat=4, weakness="Water",
    abilities=[
        ability(
            "Inferno Fandango",
            attach(a(IN_HAND & basic_energy("Fire")), to=a(YOUR_POKEMON)),
            limit="none",
        ),
    ],
    attacks=[attack("Heat Crash", "RRRC", 120)],
)

HEATMOR = pokemon(
    "WHT_19", "Heatmor", "Fire", "Basic", hp=120, retreat=2, weakness="Water",
    attacks=[
        attack(
            "Licking Catch", "R", 0, search_for(up_to(3, of_type("Fire") | basic_energy("Fire"))),
        ),
        attack("Fire Claws", "RR", 60),
    ],
)

RESHIRAM_EX = pokemon(
    "WHT_20", "Reshiram ex", "Fire", "Basic", hp=230, retreat=2, weakness="Water", tags=["ex"],
    attacks=[
        attack("Slash", "CC", 50),
        attack(
            "Blazing Burst", "RRC", 130,
            plus(50, per=prizes_opponent_took),
            discard(a(energy_on(THIS))),
        ),
    ],
)
