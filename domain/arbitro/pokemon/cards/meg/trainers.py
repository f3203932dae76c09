"""Mega Evolution: Trainers."""

from arbitro.kernel.questions import confirm
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Effect
from arbitro.pokemon.scopes import Resolution
from arbitro.pokemon.vocabulary.abilities import continuous, discarding, once_each_turn
from arbitro.pokemon.vocabulary.amounts import opponents_prizes, your_prizes
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter
from arbitro.pokemon.vocabulary.changes import does_more_damage, evolves_when_new, takes_less_damage
from arbitro.pokemon.vocabulary.conditions import at_most, in_your_turn, is_exactly
from arbitro.pokemon.vocabulary.counters import heal, heal_fully, put_counters
from arbitro.pokemon.vocabulary.deck import search_for, shuffle_hand_into_deck
from arbitro.pokemon.vocabulary.durations import (
    during_opponents_next_turn,
    rule_for_opponents_next_turn,
    rule_for_this_turn,
)
from arbitro.pokemon.vocabulary.evolution import devolve
from arbitro.pokemon.vocabulary.hand import draw, draw_until, put_in_hand
from arbitro.pokemon.vocabulary.in_play import force_switch, switch_out
from arbitro.pokemon.vocabulary.kinds import (
    BASIC,
    ENERGY_CARD,
    EX,
    MEGA_EX,
    OPPONENTS,
    basic_energy,
    of_type,
)
from arbitro.pokemon.vocabulary.prizes import take_prizes
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import (
    CHOSEN,
    IT,
    THAT_POKEMON,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import (
    each_player,
    for_each,
    if_,
    if_you_do,
    may,
    opponent,
)
from arbitro.pokemon.vocabulary.special_conditions import recover
from arbitro.pokemon.vocabulary.targets import a
from arbitro.pokemon.vocabulary.triggers import whenever

ACEROLAS_MISCHIEF = supporter(
    "MEG_113", "Acerola's Mischief",
    during_opponents_next_turn(a(YOUR_POKEMON), *safe_from_attacks(OPPONENTS & EX)),
    only_if=at_most(2, opponents_prizes),
)

FIGHTING_GONG = item(
    "MEG_116", "Fighting Gong", search_for(basic_energy("Fighting") | BASIC & of_type("Fighting")),
)

FOREST_OF_VITALITY = stadium(
    "MEG_117", "Forest of Vitality",
    continuous(YOUR_POKEMON & of_type("Grass"), evolves_when_new(into=of_type("Grass"))),
)

IRON_DEFENDER = item(
    "MEG_118", "Iron Defender",
    rule_for_opponents_next_turn(YOUR_POKEMON & of_type("Metal"), takes_less_damage(30, OPPONENTS)),
)

LILLIES_DETERMINATION = supporter(
    "MEG_119", "Lillie's Determination",
    shuffle_hand_into_deck(),
    if_(is_exactly(6, your_prizes), draw(8), otherwise=draw(6)),
)


def _agrees(resolution: Resolution) -> Flow[bool]:
    return confirm(resolution.table, resolution.player, "share-prizes", resolution.cause)


LT_SURGES_BARGAIN = supporter(
    "MEG_120", "Lt. Surge's Bargain",
    if_you_do(
        opponent(Effect("share-prizes", _agrees)), each_player(take_prizes(1)), otherwise=draw(4),
    ),
)

MEGA_SIGNAL = item("MEG_121", "Mega Signal", search_for(MEGA_EX))

MYSTERY_GARDEN = stadium(
    "MEG_122", "Mystery Garden",
    once_each_turn(draw_until(YOUR_POKEMON & of_type("Psychic")), cost=discarding(1, ENERGY_CARD)),
)

POKEMON_CENTER_LADY = supporter(
    "MEG_123", "Pokémon Center Lady", for_each(a(YOUR_POKEMON), heal(60, CHOSEN), recover(CHOSEN)),
)

PREMIUM_POWER_PRO = item(
    "MEG_124", "Premium Power Pro",
    rule_for_this_turn(YOUR_POKEMON & of_type("Fighting"), does_more_damage(30)),
)

REPEL = item("MEG_126", "Repel", force_switch())

RISKY_RUINS = stadium(
    "MEG_127", "Risky Ruins",
    whenever(
        "benched",
        YOUR_POKEMON & BASIC & ~of_type("Darkness"),
        put_counters(2, THAT_POKEMON),
        provided=in_your_turn,
    ),
)

STRANGE_TIMEPIECE = item(
    "MEG_128", "Strange Timepiece",
    devolve(a(YOUR_POKEMON & of_type("Psychic")), to="hand"),
    may(devolve(IT, to="hand")),
)

SURFING_BEACH = stadium(
    "MEG_129", "Surfing Beach",
    once_each_turn(switch_out(of_type("Water"), YOUR_BENCH & of_type("Water"))),
)

WALLYS_COMPASSION = supporter(
    "MEG_132", "Wally's Compassion",
    if_you_do(heal_fully(a(YOUR_POKEMON & MEGA_EX)), put_in_hand(energy_on(IT))),
)
