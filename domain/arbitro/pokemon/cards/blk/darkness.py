"""Black Bolt: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.conditions import at_most
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.selectors import IN_HAND, IN_OPPONENTS_HAND
from arbitro.pokemon.vocabulary.sequencing import if_, opponent
from arbitro.pokemon.vocabulary.targets import exactly

KROOKODILE = pokemon(
    "BLK_59", "Krookodile", "Darkness", "Stage2", "Krokorok", hp=170, retreat=3, weakness="Grass",
    attacks=[
        attack("Tighten Up", "DC", 60, opponent(discard(exactly(2, IN_HAND)))),
        attack("Cursed Slug", "DDC", 120, if_(at_most(3, IN_OPPONENTS_HAND), plus(120))),
    ],
)
