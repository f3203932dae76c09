"""The penalties, zones and settings that a title's remedies can name, in words."""

from collections.abc import Iterable
from typing import Any

from arbitro.kernel.language import Language
from arbitro.kernel.title import Title
from arbitro.replay.judging.explanations import zone_in_words
from arbitro.replay.narration import Voice
from arbitro.replay.wire.judging import Labelled, PenaltyOption, RemedyOptions


def remedy_options(title: Title[Any], language: Language) -> RemedyOptions:
    voice, judging = Voice(title, language), title.judging

    def labelled(keys: Iterable[str]) -> tuple[Labelled, ...]:
        return tuple(Labelled(key, voice.term(key)) for key in keys)

    return RemedyOptions(
        tuple(PenaltyOption(penalty, voice.term(penalty)) for penalty in judging.penalties),
        tuple(Labelled(zone, zone_in_words(voice, zone)) for zone in judging.zones),
        labelled(judging.card_settings),
        labelled(judging.player_settings),
    )
