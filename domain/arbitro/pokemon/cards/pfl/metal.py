"""Phantasmal Flames: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.kinds import BASIC
from arbitro.pokemon.vocabulary.protections import safe_from_damage, safe_from_effects
from arbitro.pokemon.vocabulary.selectors import THIS

EMPOLEON_EX = pokemon(
    "PFL_70", "Empoleon ex", "Metal", "Stage2", "Prinplup", hp=320, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex"],
    abilities=[continuous(THIS, safe_from_effects(), name="Emperor's Stance")],
    attacks=[attack("Iron Feathers", "MMC", 210, guards(takes_less_damage(60)))],
)

BRONZOR = pokemon(
    "PFL_71", "Bronzor", "Metal", "Basic", hp=80, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Iron Defense", "C", 0, on_heads(guards(safe_from_damage()))),
        attack("Rollout", "CCC", 30),
    ],
)

ARCHALUDON = pokemon(
    "PFL_75", "Archaludon", "Metal", "Stage1", "Duraludon", hp=180, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Coated Attack", "MMM", 120, guards(safe_from_damage(BASIC)))],
)
