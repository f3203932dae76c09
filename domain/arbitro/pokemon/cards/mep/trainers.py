"""MEP Black Star Promos: Trainers."""
from arbitro.pokemon.vocabulary.abilities import once_each_turn
from arbitro.pokemon.vocabulary.card_types import stadium
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.selectors import YOUR_POKEMON
from arbitro.pokemon.vocabulary.sequencing import if_you_do, your_turn_ends

CELEBRATORY_FANFARE = stadium(
    "MEP_28", "Celebratory Fanfare",
    once_each_turn(if_you_do(heal(10, YOUR_POKEMON), your_turn_ends())),
)
