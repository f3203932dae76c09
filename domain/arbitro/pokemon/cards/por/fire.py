"""Perfect Order: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.kinds import ANY
from arbitro.pokemon.vocabulary.selectors import ATTACKING, IN_OPPONENTS_HAND, energy_on
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, at_random, up_to
from arbitro.pokemon.vocabulary.triggers import when_damaged

FLETCHINDER = pokemon(
    "POR_13", "Fletchinder", "Fire", "Stage1", "Fletchling", hp=90, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Flare", "RR", 60)],
)

TALONFLAME = pokemon(
    "POR_14", "Talonflame", "Fire", "Stage2", "Fletchinder", hp=150, retreat=1,
    weakness="Lightning", resistance=("Fighting", -30),
    abilities=[ability("Sky Hunt", on_heads(discard(at_random(1, IN_OPPONENTS_HAND))))],
    attacks=[attack("Fire Wing", "RR", 110)],
)

SALANDIT = pokemon(
    "POR_15", "Salandit", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    attacks=[attack("Fire Claws", "R", 20)],
)

SALAZZLE_EX = pokemon(
    "POR_16", "Salazzle ex", "Fire", "Stage1", "Salandit", hp=260, retreat=1, weakness="Water",
    tags=["ex"],
    attacks=[
        attack("Nasty Plot", "R", 0, search_for(up_to(2, ANY))),
        attack("Dire Nails", "RR", 100, inflict("burned", "poisoned"), switch_out()),
    ],
)

TURTONATOR = pokemon(
    "POR_17", "Turtonator", "Fire", "Basic", hp=120, retreat=2, weakness="Water",
    abilities=[when_damaged(discard(a(energy_on(ATTACKING))), name="Shell Spikes")],
    attacks=[attack("Heat Breath", "RRC", 80, on_heads(plus(80)))],
)
