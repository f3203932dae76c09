"""What a card costs to play (6.2.3)."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from arbitro.kernel.messages import Cause, Term
from arbitro.kernel.players import Player
from arbitro.swu.abilities import Change, Quality, WayToPlay, value_of
from arbitro.swu.citations import by_rule
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.characteristics import cause_of, has, keywords
from arbitro.swu.rules.in_force import Source, changes_to, topics_in_force
from arbitro.swu.state import SwuCard, SwuState

PENALTY_PER_ICON: Final = 2
SAVED_PER_EXPLOIT: Final = 2


@dataclass(frozen=True, slots=True)
class Offer:
    """The terms on which an ability, `cause`, lets a card be played.

    `as_unit`: not as a Pilot upgrade (7.5.17). `plot`: from resources, at its own cost (7.5.19).
    """

    cause: Cause
    discount: int = 0
    free: bool = False
    ready: bool = False
    as_unit: bool = False
    plot: bool = False


AS_AN_ACTION: Final = Offer(by_rule("6.2"))


class Play(NamedTuple):
    """One way to play a card: the usual one unless `way` says otherwise, and on which host."""

    card: SwuCard
    player: Player
    offer: Offer
    way: WayToPlay | None = None
    host: SwuCard | None = None

    @property
    def mode(self) -> str:
        return self.way.key if self.way else ""

    @property
    def as_upgrade(self) -> bool:
        return self.card.printed.type == "upgrade" or self.mode == "pilot"

    @property
    def considered(self) -> Happening:
        """The play, as the constant abilities that bear on it see it."""
        return Happening(
            "being-played", self.card, None, self.player, host=self.host, mode=self.mode
        )


def changes_to_play(state: SwuState, play: Play, quality: Quality) -> list[tuple[Source, Change]]:
    if quality in topics_in_force(state) or play.card.printed.out_of_play:
        return changes_to(state, play.card, quality, play.considered)
    return []


def aspect_penalty(state: SwuState, play: Play) -> int:
    """Each icon that the leader and base do not match counts, duplicates separately (8.1.2)."""
    leader, base = state.leaders[play.player], state.bases[play.player]
    leaders = leader.printed.flipped_aspects if leader.flipped else leader.printed.aspects
    provided = [*leaders, *base.printed.aspects]
    if "provides-aspects" in topics_in_force(state):
        providers = (u for u in state.units(play.player) if has(state, u, "provides-aspects"))
        provided += [aspect for unit in providers for aspect in unit.printed.aspects]
    missing = 0
    for aspect in (play.way or play.card.printed).aspects:
        if aspect in provided:
            provided.remove(aspect)
        else:
            missing += 1
    if missing and changes_to_play(state, play, "ignores-aspect-penalty"):
        return 0
    return missing * PENALTY_PER_ICON


def cost_working(state: SwuState, play: Play) -> list[Term]:
    """The cost in resources, before Exploit."""
    offer, cost = play.offer, (play.way or play.card.printed).cost
    if offer.free or cost is None:
        return [Term("set", 0, offer.cause)]
    terms = [Term("set", cost, by_rule("6.2.3"))]
    if penalty := aspect_penalty(state, play):
        terms.append(Term("add", penalty, by_rule("8.1.1")))
    for source, change in changes_to_play(state, play, "cost"):
        amount = value_of(change.amounts[0], source.scope)
        terms.append(Term("add", amount, cause_of(source, "6.2.3")))
    if offer.discount:
        terms.append(Term("add", -offer.discount, offer.cause))
    return terms


def exploitable(state: SwuState, play: Play) -> int:
    """How many friendly units may be defeated to lower the cost (7.5.16)."""
    most = keywords(state, play.card, only="exploit").get("exploit", 0)
    return most and min(most, len(state.units(play.player)))
