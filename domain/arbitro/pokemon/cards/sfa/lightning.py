"""Shrouded Fable: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.history import moved_up_this_turn
from arbitro.pokemon.vocabulary.selectors import THIS
from arbitro.pokemon.vocabulary.sequencing import if_

REVAVROOM_EX = pokemon(
    "SFA_15", "Revavroom ex", "Lightning", "Stage1", "Varoom", hp=280, retreat=1,
    weakness="Fighting", tags=["ex", "Tera"],
    attacks=[
        attack("Accelerator Flash", "M", 20, if_(moved_up_this_turn, plus(120))),
        attack("Shattering Speed", "MMM", 250, discard(THIS)),
    ],
)
