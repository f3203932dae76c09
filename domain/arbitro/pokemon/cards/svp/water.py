"""SVP Black Star Promos: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import force_switch
from arbitro.pokemon.vocabulary.kinds import ENERGY_CARD, basic_energy
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, IT, THIS, energy_on, top_cards
from arbitro.pokemon.vocabulary.sequencing import before_damage, may
from arbitro.pokemon.vocabulary.targets import energy, up_to

WOOPER = pokemon(
    "SVP_155", "Wooper", "Water", "Basic", hp=60, retreat=1, weakness="Lightning",
    attacks=[
        attack(
            "Scoop Water", "W", 0, shuffle_into_deck(up_to(3, IN_DISCARD & basic_energy("Water"))),
        ),
        attack("Headbutt", "W", 10),
    ],
)

QUAGSIRE = pokemon(
    "SVP_156", "Quagsire", "Water", "Stage1", "Wooper", hp=120, retreat=3, weakness="Lightning",
    attacks=[
        attack("Rollout", "W", 30),
        attack(
            "Drenched Headbutt", "WCC", 80,
            before_damage(discard(top_cards(3))),
            times(IT & ENERGY_CARD),
        ),
    ],
)

KYOGRE_EX = pokemon(
    "SVP_178", "Kyogre ex", "Water", "Basic", hp=230, retreat=3, weakness="Lightning", tags=["ex"],
    attacks=[
        attack("Winding Waves", "WCC", 80, may(force_switch())),
        attack("Tidal Surge", "WWCC", 230, discard(energy(2, energy_on(THIS)))),
    ],
)

FERALIGATR = pokemon(
    "SVP_213", "Feraligatr", "Water", "Stage2", "Croconaw", hp=180, retreat=3, weakness="Lightning",
    attacks=[attack("Deep Submergence", "WWWC", 140, on_heads(guards(*safe_from_attacks())))],
)
