"""SVP Black Star Promos: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.selectors import YOUR_BENCH
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import DAMAGED

KORAIDON_EX = pokemon(
    "SVP_197", "Koraidon ex", "Fighting", "Basic", hp=230, retreat=2, weakness="Psychic",
    tags=["ex"],
    attacks=[
        attack("Claw Slash", "FC", 50),
        attack("Revenge Buster", "FFC", 100, if_(YOUR_BENCH & DAMAGED, plus(120))),
    ],
)
