"""Black Bolt: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import guards, traps
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import (
    EVOLUTION,
    OPPONENTS,
    SPECIAL_ENERGY,
    of_type,
    providing,
)
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_POKEMON,
    energy_on,
    tools_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import DAMAGED, holding
from arbitro.pokemon.vocabulary.targets import a, up_to

ESCAVALIER = pokemon(
    "BLK_60", "Escavalier", "Metal", "Stage1", "Karrablast", hp=130, retreat=3, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Wild Lances", "M", 90, recoil(30))],
)

KLINK = pokemon(
    "BLK_61", "Klink", "Metal", "Basic", hp=60, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Hard Gears", "M", 10, guards(takes_less_damage(10)))],
)

KLANG = pokemon(
    "BLK_62", "Klang", "Metal", "Stage1", "Klink", hp=90, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Hard Gears", "MC", 50, guards(takes_less_damage(20)))],
)

KLINKLANG = pokemon(
    "BLK_63", "Klinklang", "Metal", "Stage2", "Klang", hp=150, retreat=3, weakness="Fire",
    resistance=("Grass", -30),
    abilities=[
        continuous(
            YOUR_POKEMON & holding(providing("Metal")),
            takes_less_damage(20, OPPONENTS),
            name="Gear Coating",
        ),
    ],
    attacks=[attack("Hammer In", "MCC", 120)],
)

PAWNIARD = pokemon(
    "BLK_64", "Pawniard", "Metal", "Basic", hp=60, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Corner", "M", 10, traps())],
)

BISHARP = pokemon(
    "BLK_65", "Bisharp", "Metal", "Stage1", "Pawniard", hp=120, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Cut Up", "M", 40),
        attack("Finishing Blow", "MC", 60, if_(OPPONENTS_ACTIVE & DAMAGED, plus(60))),
    ],
)

COBALION = pokemon(
    "BLK_66", "Cobalion", "Metal", "Basic", hp=120, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Righteous Edge", "M", 20, discard(a(energy_on(OPPONENTS_ACTIVE) & SPECIAL_ENERGY))),
        attack("Metal Arms", "MMC", 80, if_(tools_on(THIS), plus(40))),
    ],
)

GENESECT_EX = pokemon(
    "BLK_67", "Genesect ex", "Metal", "Basic", hp=220, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex"],
    abilities=[ability("Metallic Signal", search_for(up_to(2, EVOLUTION & of_type("Metal"))))],
    attacks=[attack("Protect Charge", "MMC", 150, guards(takes_less_damage(30)))],
)
