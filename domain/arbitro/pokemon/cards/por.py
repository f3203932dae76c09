"""Perfect Order."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous, whenever
from arbitro.pokemon.vocabulary.card_types import pokemon, special_energy
from arbitro.pokemon.vocabulary.changes import SAFE_FROM_ATTACK_EFFECTS
from arbitro.pokemon.vocabulary.hand_and_deck import put_in_hand, search_for
from arbitro.pokemon.vocabulary.selectors import SUPPORTER, THIS, of_type

MEOWTH_EX = pokemon(
    "POR_62", "Meowth ex", "Colorless", "Basic", hp=170, retreat=1, weakness="Fighting",
    tags=["ex"],
    abilities=[
        whenever(
            "benched", THIS, search_for(SUPPORTER), name="Last-Ditch Catch",
            from_hand=True, optional=True, limit="player-turn", family="Last-Ditch",
        ),
    ],
    attacks=[attack("Tuck Tail", "CCC", 60, put_in_hand(THIS))],
)

ROCKY_FIGHTING_ENERGY = special_energy(
    "POR_87", "Rocky Fighting Energy",
    ("F",),
    continuous(THIS & of_type("Fighting"), SAFE_FROM_ATTACK_EFFECTS),
)
