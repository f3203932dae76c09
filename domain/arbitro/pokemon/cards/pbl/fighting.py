"""Pitch Black: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import during_your_next_turn
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import bench, force_switch
from arbitro.pokemon.vocabulary.kinds import BASIC, EVOLUTION
from arbitro.pokemon.vocabulary.selectors import IN_DECK, OPPONENTS_ACTIVE, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a, up_to

MANKEY = pokemon(
    "PBL_42", "Mankey", "Fighting", "Basic", hp=50, retreat=1, weakness="Psychic",
    attacks=[attack("Low Kick", "C", 20)],
)

PRIMEAPE = pokemon(
    "PBL_43", "Primeape", "Fighting", "Stage1", "Mankey", hp=110, retreat=2, weakness="Psychic",
    attacks=[attack("Corkscrew Punch", "CC", 50)],
)

CRANIDOS = pokemon(
    "PBL_44", "Cranidos", "Fighting", "Stage1", "Antique Skull Fossil", hp=100, retreat=2,
    weakness="Grass",
    attacks=[attack("Push Down", "FF", 70, force_switch())],
)

RAMPARDOS_EX = pokemon(
    "PBL_45", "Rampardos ex", "Fighting", "Stage2", "Cranidos", hp=330, retreat=2, weakness="Grass",
    tags=["ex"],
    abilities=[
        ability(
            "Destructive Headbutting",
            on_heads(discard(a(energy_on(OPPONENTS_ACTIVE)))),
            only_if=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Rowdy Hammer", "FF", 150, during_your_next_turn(THIS, does_more_damage(150)))],
)

DRILBUR = pokemon(
    "PBL_46", "Drilbur", "Fighting", "Basic", hp=70, retreat=2, weakness="Grass",
    attacks=[
        attack("Call for Family", "C", 0, search(bench(up_to(2, IN_DECK & BASIC)))),
        attack("Dig Claws", "CCC", 50),
    ],
)

KORAIDON = pokemon(
    "PBL_47", "Koraidon", "Fighting", "Basic", hp=130, retreat=2, weakness="Psychic",
    attacks=[
        attack("Battle Claw", "F", 30, if_(OPPONENTS_ACTIVE & EVOLUTION, plus(30))),
        attack("Gaia Impact", "FFC", 190, discard(energy_on(THIS))),
    ],
)
