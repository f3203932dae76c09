"""Secrets of Power."""

from arbitro.swu.catalogue import SPY
from arbitro.swu.vocabulary.abilities import constant, on_attack, when, when_defeated, when_played
from arbitro.swu.vocabulary.adjectives import DAMAGED, FRIENDLY, OTHER, with_remaining_hp_at_most
from arbitro.swu.vocabulary.card_types import event, unit, upgrade
from arbitro.swu.vocabulary.changes import gains
from arbitro.swu.vocabulary.choices import choose
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.hand_and_deck import discard, draw, may_disclose
from arbitro.swu.vocabulary.keywords import HIDDEN, PLOT, SENTINEL, raid, restore
from arbitro.swu.vocabulary.players import controller_of
from arbitro.swu.vocabulary.replacements import increase_it, prevent_it
from arbitro.swu.vocabulary.selectors import IN_HAND, IT, THIS, UNIT, the
from arbitro.swu.vocabulary.sequencing import if_you_do, may, unless
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.tokens import create
from arbitro.swu.vocabulary.units import defeat

CAD_BANE = unit(
    "SEC_034", "Cad Bane", "Impressed Now?", arena="ground", cost=5, power=4, hp=5,
    aspects=["vigilance", "villainy"], traits=["underworld", "bounty hunter"],
    abilities=[when_played(may(defeat(a(UNIT & with_remaining_hp_at_most(2))))), PLOT],
)

DOGMATIC_SHOCK_SQUAD = unit(
    "SEC_036", "Dogmatic Shock Squad", arena="ground", cost=6, power=4, hp=6,
    aspects=["vigilance", "villainy"], traits=["republic", "clone", "trooper"],
    abilities=[SENTINEL, PLOT],
)

VIGIL = unit(
    "SEC_050", "Vigil", "Securing the Future", arena="space", cost=7, power=5, hp=9,
    aspects=["vigilance", "heroism"], traits=["resistance", "vehicle", "capital ship"],
    abilities=[
        when("would-be-damaged", OTHER & FRIENDLY & UNIT)(prevent_it(1)).keyed("shelter"),
        when("would-be-damaged", THIS, by=OTHER)(increase_it(1)),
        PLOT,
    ],
)

MINA_BONTERI = unit(
    "SEC_094", "Mina Bonteri", "Stop This War", arena="ground", cost=2, power=2, hp=4,
    aspects=["command", "heroism"], traits=["separatist", "official"],
    abilities=[
        restore(1),
        when_defeated(if_you_do(may_disclose("command", "command", "heroism"), draw(1))),
    ],
)

BELOVED_ORATOR = unit(
    "SEC_097", "Beloved Orator", arena="ground", cost=3, power=2, hp=3,
    aspects=["command", "heroism"], traits=["new republic", "official"],
    abilities=[when_played(create(1, SPY))],
)

SYRIL_KARN = unit(
    "SEC_133", "Syril Karn", "Where Is He?", arena="ground", cost=2, power=2, hp=3,
    aspects=["aggression", "villainy"], traits=["official"],
    abilities=[
        on_attack(
            if_you_do(
                may_disclose("aggression", "aggression", "villainy"),
                choose(a(UNIT).called("target"), to="take-damage"),
                unless(controller_of(IT, discard(up_to(1, IN_HAND))), deal(2, the("target"))),
            ),
        ),
    ],
)

TOPPLE_THE_SUMMIT = event(
    "SEC_183", "Topple the Summit", cost=5,
    aspects=["aggression"], traits=["plan"],
    abilities=[PLOT],
    effects=[deal(3, DAMAGED & UNIT)],
)

TALA_DURITH = unit(
    "SEC_203", "Tala Durith", "I Can Get You Inside", arena="ground", cost=3, power=3, hp=3,
    aspects=["cunning", "heroism"], traits=["imperial", "rebel"],
    abilities=[constant(OTHER & FRIENDLY & UNIT, gains(HIDDEN)), PLOT],
)

SNEAKING_SUSPICION = upgrade(
    "SEC_226", "Sneaking Suspicion", cost=2, power=1, hp=1,
    aspects=["cunning"], traits=["innate"],
    abilities=[PLOT],
)

SPY_TOKEN = unit(
    "SEC_T01", "Spy", arena="ground", cost=0, power=0, hp=2, token=True,
    traits=["official"],
    abilities=[raid(2)],
)
