"""Redacted decisions, rejections and intents in a caller's language. None of it is recorded."""

from typing import Any, Final

from msgspec.structs import asdict, astuple

from arbitro.kernel.decisions import Decision, Option
from arbitro.kernel.intents import Choose, Concede, Intent, NameCard, Pick
from arbitro.kernel.language import Language, Text
from arbitro.kernel.messages import CardRef
from arbitro.kernel.rejections import Rejection
from arbitro.kernel.title import Title

_KERNEL_INTENTS: Final[dict[type[Intent], Text]] = {
    Choose: Text("Choose {answer}", "Elegir {answer}"),
    Concede: Text("Concede", "Conceder la partida"),
    NameCard: Text("Name an unknown card as {card_id}", "Nombrar una carta desconocida: {card_id}"),
}
_NOTHING: Final = Text("nothing", "nada")


class WordedOption(Option, frozen=True):
    label: str = ""


class WordedDecision(Decision, frozen=True):
    options: tuple[WordedOption, ...] = ()
    question: str = ""


class WordedRejection(Rejection, frozen=True):
    message: str = ""


def worded_decision(title: Title[Any], decision: Decision, language: Language) -> WordedDecision:
    options = tuple(
        WordedOption(**asdict(option), label=title.label(option, language))
        for option in decision.options
    )
    fields = {**asdict(decision), "options": options}
    return WordedDecision(**fields, question=title.question(decision, language))


def worded_rejection(
    title: Title[Any], rejection: Rejection, language: Language
) -> WordedRejection:
    return WordedRejection(
        **asdict(rejection), message=rejection.sentence(language, title.card_name)
    )


def describe_intent(title: Title[Any], intent: Intent, language: Language) -> str:
    """A redacted intent in words: the phrase named after its class, with its fields filled in."""
    phrase = _KERNEL_INTENTS.get(type(intent)) or title.phrases[type(intent).__name__]
    fields = {name: _in_words(title, value, language) for name, value in asdict(intent).items()}
    if isinstance(intent, Choose):
        given = next((value for value in astuple(intent) if value), None)
        fields["answer"] = _in_words(title, given, language) or _NOTHING.said_in(language)
    return phrase.said_in(language).format_map(fields).strip()


def _in_words(title: Title[Any], value: object, language: Language) -> str:
    match value:
        case None:
            return ""
        case CardRef():
            return title.card_name(value, language)
        case Pick(key, card, amount):
            label = title.label(Option(key, card), language)
            return f"{label} ×{amount}" if amount else label
        case str():
            return title.label(Option(value), language)
        case tuple():
            return ", ".join(_in_words(title, item, language) for item in value)
    return str(value)
