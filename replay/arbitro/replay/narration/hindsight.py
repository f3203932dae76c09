"""An imported game names each card as it comes to light. Its story need not stop to say so."""

from collections.abc import Sequence

from msgspec.structs import replace

from arbitro.kernel.events import CardIdentified, DecisionRequested, IntentAccepted
from arbitro.kernel.messages import CardRef
from arbitro.kernel.redaction import cards_in, with_cards
from arbitro.replay.wire.envelopes import Envelope


def with_hindsight(envelopes: Sequence[Envelope]) -> list[Envelope]:
    """A card named just after it was drawn is drawn by name, and its naming is left out.

    So is the naming of a card that a later event mentions.
    """
    told = list(envelopes)
    unknown_at: dict[int, int] = {}
    named_at: dict[int, int] = {}
    answered = False
    for place, envelope in enumerate(envelopes):
        event = envelope.event
        if isinstance(event, CardIdentified):
            answered, card = False, event.card
            if (drawn := unknown_at.pop(card.handle, None)) is None:
                named_at[card.handle] = place
                continue
            told[drawn], told[place] = _naming(told[drawn], card), replace(envelope, event=None)
        elif isinstance(event, IntentAccepted):
            answered = True
        elif event and not isinstance(event, DecisionRequested):
            if answered:
                answered, unknown_at = False, {}
            refs = [ref for ref in cards_in(event) if ref.handle]
            for ref in refs:
                if (naming := named_at.pop(ref.handle, None)) is not None:
                    told[naming] = replace(told[naming], event=None)
            if len(refs) == 1 and not refs[0].card_id:
                unknown_at[refs[0].handle] = place
    return told


def _naming(envelope: Envelope, card: CardRef) -> Envelope:
    assert envelope.event is not None
    return replace(envelope, event=with_cards(envelope.event, lambda _: card))
