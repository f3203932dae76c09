"""White Flare: Trainers."""

from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import fossil, item, supporter, tool
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import search_for, shuffle_hand_into_deck
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.kinds import ENERGY_CARD, EVOLUTION, EX, OPPONENTS, RULE_BOX
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import EACH_POKEMON, THIS, tools_on
from arbitro.pokemon.vocabulary.sequencing import each_player, in_order, opponent
from arbitro.pokemon.vocabulary.status import BENCHED
from arbitro.pokemon.vocabulary.targets import up_to

ANTIQUE_PLUME_FOSSIL = fossil(
    "WHT_79", "Antique Plume Fossil",
    continuous(THIS & BENCHED, safe_from_damage(OPPONENTS), name="Plume Protection"),
    hp=60,
)

BRAVE_BANGLE = tool(
    "WHT_80", "Brave Bangle", continuous(THIS & ~RULE_BOX, does_more_damage(30, to=EX)),
)

CHEREN = supporter("WHT_81", "Cheren", draw(3))

HARLEQUIN = supporter(
    "WHT_83", "Harlequin",
    each_player(shuffle_hand_into_deck()),
    on_heads(draw(5), opponent(draw(3)), tails=in_order(draw(3), opponent(draw(5)))),
)

HILDA = supporter("WHT_84", "Hilda", search_for(EVOLUTION, ENERGY_CARD))

TOOL_SCRAPPER = item("WHT_85", "Tool Scrapper", discard(up_to(2, tools_on(EACH_POKEMON))))
