"""Ascended Heroes: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_less_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import hinders
from arbitro.pokemon.vocabulary.kinds import owned_by
from arbitro.pokemon.vocabulary.selectors import THIS, YOUR_POKEMON
from arbitro.pokemon.vocabulary.special_conditions import inflict

ERIKAS_ODDISH = pokemon(
    "ASC_1", "Erika's Oddish", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Reckless Charge", "G", 30, recoil(10))],
)

ERIKAS_GLOOM = pokemon(
    "ASC_2", "Erika's Gloom", "Grass", "Stage1", "Erika's Oddish", hp=90, retreat=1,
    weakness="Fire",
    attacks=[attack("Poison Spray", "GC", 50, inflict("poisoned"))],
)

ERIKAS_VILEPLUME_EX = pokemon(
    "ASC_3", "Erika's Vileplume ex", "Grass", "Stage2", "Erika's Gloom", hp=310, retreat=2,
    weakness="Fire", tags=["ex"],
    abilities=[ability("Lovely Fragrance", heal(30, YOUR_POKEMON))],
    attacks=[attack("Bloom Powder", "GGC", 160, inflict("asleep", "poisoned"))],
)

ERIKAS_TANGELA = pokemon(
    "ASC_7", "Erika's Tangela", "Grass", "Basic", hp=80, retreat=2, weakness="Fire",
    abilities=[ability("Gathering of Blossoms", search_for(owned_by("Erika")))],
    attacks=[attack("Bind", "GC", 50, on_heads(inflict("paralyzed")))],
)

CHIKORITA = pokemon(
    "ASC_8", "Chikorita", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[attack("Growl", "C", 0, hinders(does_less_damage(20))), attack("Seed Bomb", "GG", 30)],
)

BAYLEEF = pokemon(
    "ASC_9", "Bayleef", "Grass", "Stage1", "Chikorita", hp=100, retreat=2, weakness="Fire",
    attacks=[attack("Leaf Step", "GG", 60)],
)

MEGA_MEGANIUM_EX = pokemon(
    "ASC_10", "Mega Meganium ex", "Grass", "Stage2", "Bayleef", hp=360, retreat=2, weakness="Fire",
    tags=["ex", "Mega"],
    attacks=[attack("Giant Bouquet", "CCC", 70, plus(50, per=amount_of_energy(THIS, "Grass")))],
)
