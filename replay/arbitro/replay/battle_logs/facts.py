"""What an event of ours says, in the terms in which a log makes its claims."""

from typing import Final, Literal, NamedTuple

from arbitro.kernel import events as kernel
from arbitro.kernel.events import Event
from arbitro.kernel.messages import Cause
from arbitro.kernel.players import Player
from arbitro.kernel.state import DECK, HAND
from arbitro.pokemon import events
from arbitro.pokemon.events import COUNTER
from arbitro.pokemon.state import ACTIVE, BENCH, PLAYING, PRIZES, PokemonCard, PokemonState
from arbitro.replay.battle_logs.claims import PRIZE

Telling = Literal["always", "usually", "seldom"]
"""How reliably the client logs such a fact."""

_MODIFIERS: Final = {"DMG.3": "weakness", "DMG.4": "resistance"}
_SWAPS: Final = ("switch", "promote", "bench", "evolve")
"""How the client may tell of one Pokémon replacing another. No log has shown which."""


class Fact(NamedTuple):
    """Its fields are those of a `Claim`, and `handle` is that of the card, which may be unknown."""

    kind: str
    told: Telling
    player: Player
    card: str = ""
    handle: int = 0
    host: str = ""
    spot: str = ""
    amount: int = 0
    word: str = ""


def facts_of(event: Event, cause: Cause, state: PokemonState) -> list[Fact]:
    """`state` is as it was before the event."""
    ref = getattr(event, "card", None)
    if ref is None:
        return _of_players(event, cause, state)
    card = state.cards[ref.handle]
    told: Telling = "usually" if cause.card else "always"
    fact = Fact("", told, card.owner, card.printed.name, ref.handle)
    return (
        _of_hidden_zones(event, cause, card, fact)
        or _of_placing(event, state, fact)
        or _of_harm(event, card, fact)
    )


def _of_players(event: Event, cause: Cause, state: PokemonState) -> list[Fact]:
    match event:
        case kernel.CoinFlipped(player, heads):  # The flip for Confusion goes untold.
            told: Telling = "usually" if state.turn and cause.rule != "SC.7" else "seldom"
            return [Fact("flip", told, player, word="heads" if heads else "tails")]
        case events.FirstPlayerChosen(player):
            return [Fact("first", "seldom", player)]
        case events.MulliganTaken(player):
            return [Fact("mulligan", "always", player)]
        case kernel.CardsRevealed(player, refs):
            names = ((state.cards[ref.handle].printed.name, ref.handle) for ref in refs)
            return [Fact("reveal", "seldom", player, *name) for name in names]
    return []


def _of_hidden_zones(event: Event, cause: Cause, card: PokemonCard, fact: Fact) -> list[Fact]:
    if cause.rule in ("SETUP.2", "SETUP.3", "SETUP.4"):
        return []
    match event:
        case kernel.CardDrawn():
            return [fact._replace(kind="to-hand", told="always")]
        case kernel.CardPutInHand():
            return [fact._replace(kind="to-hand", told="seldom" if card.host else "usually")]
        case events.PrizeTaken():
            prize = Fact("prize", "always", fact.player)
            return [prize, fact._replace(kind="to-hand", told="usually", word=PRIZE)]
        case kernel.CardPutInDeck():
            unseen = card.zone in (DECK, PRIZES)
            return [fact._replace(kind="to-deck", told="seldom" if unseen else "usually")]
        case events.PrizeSetAside():
            return [fact._replace(kind="to-prizes", told="seldom")]
        case kernel.CardDiscarded():
            if card.zone == PLAYING or (card.is_pokemon and cause.rule == "KO.3"):
                return []
            told = "always" if card.zone == HAND else fact.told
            host = card.host.printed.name if card.host else ""
            return [fact._replace(kind="discard", told=told, host=host)]
    return []


def _of_placing(event: Event, state: PokemonState, fact: Fact) -> list[Fact]:
    def onto(kind: str, handle: int) -> Fact:
        host = state.cards[handle]
        return fact._replace(kind=kind, host=host.printed.name, spot=host.zone)

    match event:
        case events.PokemonPlacedFaceDown():
            return [fact._replace(kind="bench", spot=ACTIVE if event.active else BENCH)]
        case events.PokemonBenched():
            fossil = state.cards[fact.handle].printed.kind == "item"
            return [fact._replace(kind="bench", spot=BENCH, told="seldom" if fossil else fact.told)]
        case events.EnergyAttached() | events.ToolAttached():
            return [onto("attach", event.target.handle)]
        case events.PokemonEvolved():
            return [onto("evolve", event.previous.handle)]
        case events.PokemonDevolved():
            return [onto("devolve", event.previous.handle)]
        case events.PokemonReplaced():
            return [onto(kind, event.previous.handle)._replace(told="seldom") for kind in _SWAPS]
        case events.ActiveSwitched():
            switch = onto("switch", event.previous.handle)._replace(told="seldom")
            return [switch, fact._replace(kind="promote")]
        case events.PokemonPromoted():
            return [fact._replace(kind="promote")]
    return []


def _of_harm(event: Event, card: PokemonCard, fact: Fact) -> list[Fact]:
    match event:
        case events.AttackDamageDone():
            defending = card.zone == ACTIVE and event.attacker.handle != fact.handle
            told: Telling = "seldom" if not event.damage else "always" if defending else "usually"
            modifiers = " ".join(_MODIFIERS.get(term.cause.rule, "") for term in event.working)
            blow = fact._replace(kind="damage", told=told, amount=event.damage)
            return [blow._replace(word=modifiers.strip())]
        case events.DamageCountersPlaced():
            return [fact._replace(kind="damage", told="usually", amount=event.counters * COUNTER)]
        case events.DamageCountersRemoved(healed=True):
            amount = event.counters * COUNTER
            word = "all" if amount == card.damage else ""
            return [fact._replace(kind="heal", told="usually", amount=amount, word=word)]
        case events.DamageCountersRemoved():
            amount = event.counters * COUNTER
            return [fact._replace(kind="counters-off", told="seldom", amount=amount)]
        case events.ConditionInflicted():
            return [fact._replace(kind="condition", told="usually", word=event.condition)]
        case events.EffectPrevented():
            return [fact._replace(kind="shielded", told="seldom")]
        case events.PokemonKnockedOut():
            return [fact._replace(kind="knock-out", told="always")]
    return []
