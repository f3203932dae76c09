"""Mega Evolution: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import plus_per_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_less_damage
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import hinders
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.kinds import ANY
from arbitro.pokemon.vocabulary.selectors import THIS
from arbitro.pokemon.vocabulary.status import ACTIVE

MEGA_KANGASKHAN_EX = pokemon(
    "MEG_104", "Mega Kangaskhan ex", "Colorless", "Basic", hp=300, retreat=3, weakness="Fighting",
    tags=["ex", "Mega"],
    abilities=[ability("Run Errand", draw(2), only_if=THIS & ACTIVE, limit="player-turn")],
    attacks=[attack("Rapid-Fire Combo", "CCC", 200, plus_per_heads(50, None))],
)

DELIBIRD = pokemon(
    "MEG_105", "Delibird", "Colorless", "Basic", hp=90, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack("Quick Gift", "C", 0, search_for(ANY), first_turn=True),
        attack("Gentle Slap", "CC", 30),
    ],
)

BUNEARY = pokemon(
    "MEG_107", "Buneary", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Charm", "C", 0, hinders(does_less_damage(20))), attack("Skip", "C", 10)],
)
