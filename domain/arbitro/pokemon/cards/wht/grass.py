"""White Flare: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.hand import see_opponents_hand
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, TRAINER
from arbitro.pokemon.vocabulary.selectors import IN_DECK, IN_OPPONENTS_HAND, YOUR_POKEMON
from arbitro.pokemon.vocabulary.sequencing import before_damage
from arbitro.pokemon.vocabulary.targets import a, up_to

WHIMSICOTT_EX = pokemon(
    "WHT_5", "Whimsicott ex", "Grass", "Stage1", "Cottonee", hp=230, retreat=0, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack(
            "Energy Gift", "G", 0,
            search(attach(up_to(3, IN_DECK & BASIC_ENERGY), to=a(YOUR_POKEMON))),
        ),
        attack(
            "Wondrous Cotton", "G", 50,
            before_damage(see_opponents_hand()),
            times(IN_OPPONENTS_HAND & TRAINER),
        ),
    ],
)

DEERLING = pokemon(
    "WHT_6", "Deerling", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[attack("Rear Kick", "CC", 30)],
)
