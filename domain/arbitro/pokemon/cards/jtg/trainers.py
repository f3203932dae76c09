"""Journey Together: Trainers."""

from arbitro.pokemon.rules.prize_cards import set_prizes_aside
from arbitro.pokemon.scopes import Resolution
from arbitro.pokemon.vocabulary.abilities import continuous, discarding, once_each_turn
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import NO_RETREAT_COST, attacks_cost_less, does_more_damage
from arbitro.pokemon.vocabulary.conditions import at_least
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search, shuffle_under_deck
from arbitro.pokemon.vocabulary.hand import discard, draw, draw_until, put_in_hand
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import (
    BASIC,
    BASIC_ENERGY,
    EVOLUTION,
    SPECIAL_ENERGY,
    basic_energy,
    owned_by,
)
from arbitro.pokemon.vocabulary.prizes import worth_more_prizes
from arbitro.pokemon.vocabulary.selectors import (
    CHOSEN,
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    IT,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
    those,
    tools_on,
)
from arbitro.pokemon.vocabulary.sequencing import doing, for_each, if_, if_you_do, one_of
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_knocked_out

BILLY_ONARE = supporter("JTG_142", "Billy & O'Nare", draw(2), if_(at_least(10, IN_HAND), draw(2)))

BROCKS_SCOUTING = supporter(
    "JTG_146", "Brock's Scouting",
    search(
        one_of(
            put_in_hand(up_to(2, IN_DECK & BASIC), reveal=True),
            put_in_hand(a(IN_DECK & EVOLUTION), reveal=True),
        ),
    ),
)

HOPS_BAG = item("JTG_147", "Hop's Bag", search(bench(up_to(2, IN_DECK & BASIC & owned_by("Hop")))))

HOPS_CHOICE_BAND = tool(
    "JTG_148", "Hop's Choice Band",
    continuous(THIS & owned_by("Hop"), attacks_cost_less(1), does_more_damage(30)),
)

IRISS_FIGHTING_SPIRIT = supporter(
    "JTG_149", "Iris's Fighting Spirit", draw_until(6), cost=discarding(1),
)

LEVINCIA = stadium(
    "JTG_150", "Levincia",
    once_each_turn(put_in_hand(up_to(2, IN_DISCARD & basic_energy("Lightning")))),
)

LILLIES_PEARL = tool(
    "JTG_151", "Lillie's Pearl",
    when_knocked_out(worth_more_prizes(-1), pokemon=THIS & owned_by("Lillie")),
)

NS_CASTLE = stadium(
    "JTG_152", "N's Castle", continuous(YOUR_POKEMON & owned_by("N"), NO_RETREAT_COST),
)

NS_PP_UP = item(
    "JTG_153", "N's PP Up", attach(a(IN_DISCARD & BASIC_ENERGY), to=a(YOUR_BENCH & owned_by("N"))),
)

POSTWICK = stadium(
    "JTG_154", "Postwick", continuous(YOUR_POKEMON & owned_by("Hop"), does_more_damage(30)),
)


def _set_as_many_aside(resolution: Resolution) -> None:
    set_prizes_aside(resolution.table, resolution.player, len(resolution.it), resolution.cause)


REDEEMABLE_TICKET = item(
    "JTG_156", "Redeemable Ticket",
    shuffle_under_deck(those(lambda scope: scope.state.prizes(scope.player))),
    doing("take-prizes", _set_as_many_aside),
)

RUFFIAN = supporter(
    "JTG_157", "Ruffian",
    for_each(
        a(OPPONENTS_POKEMON),
        discard(a(tools_on(CHOSEN))),
        discard(a(energy_on(CHOSEN) & SPECIAL_ENERGY)),
    ),
)

SUPER_POTION = item(
    "JTG_158", "Super Potion", if_you_do(heal(60, a(YOUR_POKEMON)), discard(a(energy_on(IT)))),
)
