"""Leaders."""

from arbitro.swu.vocabulary.abilities import when_attack_ends, when_you_play
from arbitro.swu.vocabulary.adjectives import EVENT_CARD
from arbitro.swu.vocabulary.card_types import leader
from arbitro.swu.vocabulary.hand_and_deck import LEAVE_IT, discard, look_at
from arbitro.swu.vocabulary.keywords import raid
from arbitro.swu.vocabulary.nested_actions import play
from arbitro.swu.vocabulary.selectors import SEEN, top_of_deck
from arbitro.swu.vocabulary.sequencing import either
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import may_exhaust_this_leader_to

AHSOKA_TANO = leader(
    "TS26_008", "Ahsoka Tano", "I Have an Idea", cost=5, power=3, hp=6,
    aspects=["cunning", "heroism"], traits=["force"],
    abilities=[
        when_you_play(EVENT_CARD)(
            may_exhaust_this_leader_to(
                look_at(top_of_deck()), either(play(a(SEEN)), discard(SEEN), LEAVE_IT),
            ),
        ),
    ],
    deployed=[
        raid(1),
        when_attack_ends(
            look_at(top_of_deck()), either(play(a(SEEN), less=1), discard(SEEN), LEAVE_IT),
        ),
    ],
)
