"""SVP Black Star Promos: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import see_opponents_hand
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.kinds import basic_energy
from arbitro.pokemon.vocabulary.targets import up_to

YANMA = pokemon(
    "SVP_185", "Yanma", "Grass", "Basic", hp=60, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Silent Wing", "GC", 20, see_opponents_hand())],
)

YANMEGA = pokemon(
    "SVP_187", "Yanmega", "Grass", "Stage1", "Yanma", hp=130, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Gyro Shockwave", "GGC", 110, switch_out())],
)

ZARUDE = pokemon(
    "SVP_199", "Zarude", "Grass", "Basic", hp=120, retreat=2, weakness="Fire",
    attacks=[
        attack("Pluck Off", "G", 0, search_for(up_to(3, basic_energy("Grass")))),
        attack("Hammer Whip", "GGG", 130, rests()),
    ],
)
