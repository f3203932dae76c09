"""White Flare: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, per
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.kinds import named
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, THIS, YOUR_BENCH
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a

FERROSEED = pokemon(
    "WHT_68", "Ferroseed", "Metal", "Basic", hp=70, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Zzzt", "M", 10), attack("Metal Claw", "MCC", 40)],
)

FERROTHORN = pokemon(
    "WHT_69", "Ferrothorn", "Metal", "Stage1", "Ferroseed", hp=140, retreat=3, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack(
            "Power Whip", "M", 0, damage_to(per(20, amount_of_energy(THIS)), a(OPPONENTS_POKEMON)),
        ),
        attack("Metal Claw", "MCCC", 130),
    ],
)

DURANT = pokemon(
    "WHT_70", "Durant", "Metal", "Basic", hp=110, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Bite Together", "C", 20, if_(YOUR_BENCH & named("Durant"), plus(20))),
        attack("Vise Grip", "MC", 50),
    ],
)
