"""Journey Together: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous, discarding
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import mill
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.kinds import ITEM, owned_by
from arbitro.pokemon.vocabulary.other_attacks import use_an_attack_of
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_BE_PLAYED
from arbitro.pokemon.vocabulary.selectors import IN_OPPONENTS_HAND, THIS, YOUR_BENCH
from arbitro.pokemon.vocabulary.status import ACTIVE

TYRANITAR = pokemon(
    "JTG_95", "Tyranitar", "Darkness", "Stage2", "Pupitar", hp=190, retreat=3, weakness="Grass",
    abilities=[
        continuous(
            IN_OPPONENTS_HAND & ITEM,
            CANNOT_BE_PLAYED,
            name="Daunting Gaze", provided=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Cracking Stomp", "DC", 150, mill(2))],
)

NS_ZORUA = pokemon(
    "JTG_97", "N's Zorua", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Scratch", "D", 20)],
)

NS_ZOROARK_EX = pokemon(
    "JTG_98", "N's Zoroark ex", "Darkness", "Stage1", "N's Zorua", hp=280, retreat=2,
    weakness="Grass", tags=["ex"],
    abilities=[ability("Trade", draw(2), cost=discarding(1))],
    attacks=[attack("Night Joker", "DD", 0, use_an_attack_of(YOUR_BENCH & owned_by("N")))],
)
