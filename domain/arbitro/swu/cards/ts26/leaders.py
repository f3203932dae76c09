"""Leaders."""

from arbitro.swu.catalogue import BATTLE_DROID
from arbitro.swu.vocabulary.abilities import (
    action,
    constant,
    on_attack,
    when_attack_ends,
    when_deployed,
    when_you_play,
)
from arbitro.swu.vocabulary.adjectives import (
    ABLE_TO_READY,
    ENEMY,
    EVENT_CARD,
    EXHAUSTED,
    FRIENDLY,
    OTHER,
    TOKEN,
    attached_to,
    titled,
)
from arbitro.swu.vocabulary.amounts import keywords_among, number_of, power_of
from arbitro.swu.vocabulary.card_types import leader
from arbitro.swu.vocabulary.changes import CANNOT_ATTACK_BASES, costs_less, gains, gets
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.comparisons import with_most
from arbitro.swu.vocabulary.conditions import at_least, more
from arbitro.swu.vocabulary.costs import EXHAUST, paying
from arbitro.swu.vocabulary.damage import deal, heal
from arbitro.swu.vocabulary.durations import next_card_you_play_this_phase
from arbitro.swu.vocabulary.hand_and_deck import LEAVE_IT, discard, look_at
from arbitro.swu.vocabulary.keywords import HIDDEN, OVERWHELM, SENTINEL, raid, restore
from arbitro.swu.vocabulary.nested_actions import attack_with, play
from arbitro.swu.vocabulary.past import ENTERED_PLAY_THIS_PHASE, this_phase, times_this_phase
from arbitro.swu.vocabulary.players import each_player
from arbitro.swu.vocabulary.selectors import IT, SEEN, THIS, UNIT, UPGRADE, YOUR_BASE, top_of_deck
from arbitro.swu.vocabulary.sequencing import either, if_, if_you_do, in_order, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create, give_experience, give_shield
from arbitro.swu.vocabulary.units import may_exhaust_this_leader_to, ready

COUNT_DOOKU = leader(
    "TS26_001", "Count Dooku", "Offering Aid", cost=7, power=6, hp=7,
    aspects=["vigilance", "villainy"], traits=["force", "separatist", "sith", "official"],
    abilities=[action([EXHAUST], each_player(heal(1, YOUR_BASE), create(1, BATTLE_DROID)))],
    deployed=[restore(2), on_attack(create(2, BATTLE_DROID))],
)

_TWO_FRIENDS_ENTERED_PLAY = at_least(2, times_this_phase("entered-play", whose="friendly"))

ANAKIN_SKYWALKER = leader(
    "TS26_002", "Anakin Skywalker", "Protect Her At All Costs", cost=5, power=4, hp=5,
    aspects=["vigilance", "heroism"], traits=["force", "jedi", "republic"],
    abilities=[
        action(
            [EXHAUST],
            if_(
                _TWO_FRIENDS_ENTERED_PLAY,
                give_shield(a(FRIENDLY & UNIT & ENTERED_PLAY_THIS_PHASE)),
            ),
        ),
    ],
    deployed=[
        SENTINEL,
        on_attack(give_shield(a(OTHER & FRIENDLY & UNIT & ENTERED_PLAY_THIS_PHASE))),
    ],
)

_HARSH_LESSON = in_order(
    choose(a(UNIT)),
    if_(
        more(keywords_among(IT), than=number_of(UPGRADE & titled("Experience") & attached_to(IT))),
        give_experience(1, IT),
        deal(1, IT),
    ),
)

MAUL = leader(
    "TS26_003", "Maul", "Collective Ambition", cost=7, power=5, hp=9,
    aspects=["command", "villainy"], traits=["force", "underworld"],
    abilities=[action([EXHAUST], _HARSH_LESSON)],
    deployed=[(when_deployed | on_attack)(_HARSH_LESSON)],
)

PADME_AMIDALA = leader(
    "TS26_004", "Padmé Amidala", "Follow My Lead", cost=6, power=5, hp=6,
    aspects=["command", "heroism"], traits=["naboo", "republic", "official"],
    abilities=[
        action(
            [EXHAUST],
            if_(
                _TWO_FRIENDS_ENTERED_PLAY,
                attack_with(
                    a(UNIT & ENTERED_PLAY_THIS_PHASE), CANNOT_ATTACK_BASES, even_if_exhausted=True,
                ),
            ),
        ),
    ],
    deployed=[
        when_attack_ends(
            may(
                attack_with(
                    a(OTHER & UNIT & ENTERED_PLAY_THIS_PHASE),
                    CANNOT_ATTACK_BASES,
                    even_if_exhausted=True,
                ),
            ),
        ),
    ],
)

SAVAGE_OPRESS = leader(
    "TS26_005", "Savage Opress", "You Must Have Your Revenge", cost=6, power=3, hp=7,
    aspects=["aggression", "villainy"], traits=["force", "underworld"],
    abilities=[constant(with_most(power_of, FRIENDLY & UNIT), gains(OVERWHELM))],
    deployed=[raid(3), OVERWHELM, constant(OTHER & FRIENDLY & UNIT, gains(OVERWHELM))],
)

REX = leader(
    "TS26_006", "Rex", "No Other Option", cost=6, power=5, hp=6,
    aspects=["aggression", "heroism"], traits=["clone", "trooper"],
    abilities=[
        action(
            [EXHAUST, paying(ready(a(ABLE_TO_READY & ENEMY & UNIT)))],
            next_card_you_play_this_phase(EVENT_CARD, costs_less(1)),
        ),
    ],
    deployed=[
        on_attack(
            if_you_do(
                may(ready(a(EXHAUSTED & ENEMY & UNIT))),
                next_card_you_play_this_phase(EVENT_CARD, costs_less(2)),
            ),
        ),
    ],
)

ASAJJ_VENTRESS = leader(
    "TS26_007", "Asajj Ventress", "Ambitious Apprentice", cost=5, power=3, hp=5,
    aspects=["cunning", "villainy"], traits=["force", "separatist", "sith"],
    abilities=[action([EXHAUST], attack_with(a(TOKEN & UNIT), gets(+1, 0)))],
    deployed=[
        HIDDEN,
        constant(THIS, gets(+2, 0), while_=this_phase("attacked", TOKEN, "friendly")),
    ],
)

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
