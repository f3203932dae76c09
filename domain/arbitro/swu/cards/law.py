"""A Lawless Time."""

from arbitro.swu.vocabulary.abilities import constant, when_played
from arbitro.swu.vocabulary.adjectives import FRIENDLY
from arbitro.swu.vocabulary.amounts import number_of
from arbitro.swu.vocabulary.card_types import event, token, unit
from arbitro.swu.vocabulary.changes import counts_as_printed
from arbitro.swu.vocabulary.conditions import at_least
from arbitro.swu.vocabulary.keywords import SENTINEL
from arbitro.swu.vocabulary.selectors import UNIT
from arbitro.swu.vocabulary.tokens import create_credits

OBI_WAN_KENOBI = unit(
    "LAW_036", "Obi-Wan Kenobi", "Protector of Felucia", arena="ground", cost=7, power=7, hp=7,
    aspects=["vigilance", "command", "heroism"], traits=["force", "jedi", "republic"],
    abilities=[
        SENTINEL,
        constant(
            FRIENDLY & UNIT,
            counts_as_printed(7, 7),
            while_=at_least(7, number_of(FRIENDLY & UNIT)),
        ),
    ],
)

CHAMPIONS_KT9_PODRACER = unit(
    "LAW_232", "Champion's KT9 Podracer", arena="ground", cost=3, power=2, hp=3,
    aspects=["cunning"], traits=["vehicle", "speeder"],
    abilities=[when_played(create_credits(1))],
)

UNMARKED_CREDITS = event(
    "LAW_244", "Unmarked Credits", cost=1,
    aspects=["cunning"], traits=["supply"],
    effects=[create_credits(1)],
)

WINDFALL = event(
    "LAW_248", "Windfall", cost=5,
    aspects=["cunning"], traits=["supply"],
    effects=[create_credits(3)],
)

CREDIT_TOKEN = token("LAW_T01", "Credit", traits=["supply"])
