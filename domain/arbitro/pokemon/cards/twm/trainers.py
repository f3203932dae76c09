"""Twilight Masquerade: Trainers."""

from arbitro.pokemon.scopes import Scope
from arbitro.pokemon.state import PokemonCard
from arbitro.pokemon.vocabulary.abilities import continuous, discarding, once_each_turn
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import (
    look_at,
    search_for,
    shuffle_hand_into_deck,
    shuffle_into_deck,
    shuffle_under_deck,
    take,
)
from arbitro.pokemon.vocabulary.durations import rule_for_this_turn
from arbitro.pokemon.vocabulary.evolution import exchange
from arbitro.pokemon.vocabulary.hand import discard, draw, put_in_hand
from arbitro.pokemon.vocabulary.history import you_lost_last_turn, you_played
from arbitro.pokemon.vocabulary.in_play import attach, bench, switch_out
from arbitro.pokemon.vocabulary.kinds import (
    ANY,
    BASIC,
    BASIC_ENERGY,
    EX,
    ITEM,
    OPPONENTS,
    POKEMON,
    RULE_BOX,
    SPECIAL_ENERGY,
    STADIUM,
    STAGE_1,
    SUPPORTER,
    TOOL,
    basic_energy,
    name_includes,
    named,
    of_type,
)
from arbitro.pokemon.vocabulary.prohibitions import HAS_NO_EFFECT
from arbitro.pokemon.vocabulary.protections import IMMUNE_TO_CONDITIONS, survives
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    FOUND,
    IN_DISCARD,
    IN_HAND,
    IN_OPPONENTS_DECK,
    IT,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    THIS_CARD,
    YOUR_ACTIVE,
    YOUR_POKEMON,
    energy_on,
    such_that,
    tools_on,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import each_player, if_, if_you_do, one_of, opponent
from arbitro.pokemon.vocabulary.status import DAMAGED, HAS_ENERGY
from arbitro.pokemon.vocabulary.targets import a, any_number, up_to
from arbitro.pokemon.vocabulary.triggers import when_damaged

ACCOMPANYING_FLUTE = item(
    "TWM_142", "Accompanying Flute",
    look_at(
        top_cards(5, IN_OPPONENTS_DECK),
        bench(any_number(FOUND & BASIC), opponents=True),
        reveal=True,
    ),
)

BUG_CATCHING_SET = item(
    "TWM_143", "Bug Catching Set",
    look_at(top_cards(7), take(up_to(2, of_type("Grass") | basic_energy("Grass")))),
)

CARETAKER = supporter(
    "TWM_144", "Caretaker",
    if_you_do(
        draw(2),
        if_(STADIUM_IN_PLAY & named("Community Center"), shuffle_into_deck(THIS_CARD & SUPPORTER)),
    ),
)

CARMINE = supporter("TWM_145", "Carmine", discard(IN_HAND), draw(5), first_turn=True)

COMMUNITY_CENTER = stadium(
    "TWM_146", "Community Center",
    once_each_turn(heal(10, YOUR_POKEMON), only_if=you_played(SUPPORTER)),
)

COOK = supporter("TWM_147", "Cook", heal(70, YOUR_ACTIVE))

ENHANCED_HAMMER = item(
    "TWM_148", "Enhanced Hammer", discard(a(energy_on(OPPONENTS_POKEMON) & SPECIAL_ENERGY)),
)

FESTIVAL_GROUNDS = stadium(
    "TWM_149", "Festival Grounds", continuous(YOUR_POKEMON & HAS_ENERGY, IMMUNE_TO_CONDITIONS),
)

HANDHELD_FAN = tool(
    "TWM_150", "Handheld Fan", when_damaged(attach(a(energy_on(ATTACKING)), to=a(OPPONENTS_BENCH))),
)

HASSEL = supporter(
    "TWM_151", "Hassel", look_at(top_cards(8), take(up_to(3, ANY))), only_if=you_lost_last_turn(),
)

HYPER_AROMA = item("TWM_152", "Hyper Aroma", search_for(up_to(3, STAGE_1)), tags=["ACE SPEC"])

JAMMING_TOWER = stadium(
    "TWM_153", "Jamming Tower", continuous(tools_on(YOUR_POKEMON), HAS_NO_EFFECT),
)

KIERAN = supporter(
    "TWM_154", "Kieran",
    one_of(switch_out(), rule_for_this_turn(YOUR_POKEMON, does_more_damage(30, to=EX))),
)

LANAS_AID = supporter(
    "TWM_155", "Lana's Aid",
    put_in_hand(up_to(3, IN_DISCARD & (POKEMON & ~RULE_BOX | BASIC_ENERGY))),
)


def _has_a_namesake_opposite(scope: Scope, card: PokemonCard) -> bool:
    return any(card.printed.name == each.printed.name for each in OPPONENTS_POKEMON(scope))


LOVE_BALL = item(
    "TWM_156", "Love Ball", search_for(POKEMON & such_that(_has_a_namesake_opposite, "same-name")),
)

LUCIAN = supporter(
    "TWM_157", "Lucian",
    if_you_do(
        each_player(shuffle_under_deck(IN_HAND)), each_player(on_heads(draw(6), tails=draw(3))),
    ),
)

LUCKY_HELMET = tool("TWM_158", "Lucky Helmet", when_damaged(draw(2)))

_OGERPON_EX = EX & name_includes("Ogerpon")
OGRES_MASK = item(
    "TWM_159", "Ogre's Mask",
    exchange(a(YOUR_POKEMON & _OGERPON_EX), a(IN_DISCARD & _OGERPON_EX), "discard"),
)

PERRIN = supporter(
    "TWM_160", "Perrin",
    if_you_do(
        shuffle_into_deck(up_to(2, IN_HAND & POKEMON), reveal=True), search_for(up_to(IT, POKEMON)),
    ),
)

SCOOP_UP_CYCLONE = item(
    "TWM_162", "Scoop Up Cyclone", put_in_hand(a(YOUR_POKEMON)), tags=["ACE SPEC"],
)

SECRET_BOX = item(
    "TWM_163", "Secret Box",
    search_for(ITEM, TOOL, SUPPORTER, STADIUM),
    cost=discarding(3), tags=["ACE SPEC"],
)

SURVIVAL_BRACE = tool(
    "TWM_164", "Survival Brace",
    continuous(THIS & ~DAMAGED, survives(OPPONENTS, used_up=True)),
    tags=["ACE SPEC"],
)

UNFAIR_STAMP = item(
    "TWM_165", "Unfair Stamp",
    each_player(shuffle_hand_into_deck()),
    draw(5),
    opponent(draw(2)),
    only_if=you_lost_last_turn(), tags=["ACE SPEC"],
)
