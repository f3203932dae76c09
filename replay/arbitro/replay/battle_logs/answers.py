"""The answers to a decision that a passage leaves possible, from the decision's own constraint."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice, permutations
from typing import Final, NamedTuple

from arbitro.kernel.decisions import Decision, Option
from arbitro.kernel.decklists.names import folded
from arbitro.kernel.intents import Choose
from arbitro.kernel.state import DECK, DISCARD, HAND
from arbitro.pokemon.events import COUNTER
from arbitro.pokemon.state import PokemonCard, PokemonState
from arbitro.replay.battle_logs.checklist import Checklist
from arbitro.replay.battle_logs.claims import Claim
from arbitro.replay.battle_logs.likeness import likeness

MOST_ANSWERS: Final = 200

_MOVES: Final = ("to-hand", "to-deck", "discard", "bench", "attach", "evolve", "reveal")
_ARRIVAL_IN: Final = {HAND: "to-hand", DISCARD: "discard"}
_LARGEST_SHOT: Final = 150
_MOST_SHARES: Final = 20


class Answers(NamedTuple):
    """Likeliest first. Unless they are `rivals`, any that fits the passage is as good as another."""

    choices: list[Choose]
    rivals: bool = True


def answers_to(decision: Decision, state: PokemonState, checklist: Checklist) -> Answers:
    """At most `MOST_ANSWERS` + 1 of them, and at least one."""
    rivals = decision.prompt not in ("declare-flip", "order-effects")
    choices: Iterable[Choose]
    if decision.kind == "number":
        choices = (Choose(number=number) for number in _numbers(decision, checklist))
    elif decision.kind == "distribution":
        choices = _distributions(decision, state, checklist)
    elif decision.kind == "order":
        choices = _orders(decision, state)
    elif all(option.card and not option.key for option in decision.options):
        cards = {option: _card(state, option) for option in decision.options}
        choices = _cards(decision, state, cards, checklist)
        rivals = _leaves_open(cards.values(), checklist)
    else:
        choices = _words(decision, state, checklist)
    return Answers(list(islice(choices, MOST_ANSWERS + 1)) or [Choose()], rivals)


def _card(state: PokemonState, option: Option) -> PokemonCard:
    assert option.card is not None
    return state.cards[option.card.handle]


def _numbers(decision: Decision, checklist: Checklist) -> list[int]:
    possible = range(decision.maximum, decision.minimum - 1, -1)
    told = [claim.amount // COUNTER for claim in checklist.open("damage", "counters-off")]
    told += [int(c.word) for c in checklist.open("hint") if c.word.isdecimal() and len(c.word) < 5]
    if len(possible) > MOST_ANSWERS:  # A guess at a Pokémon's HP.
        possible = possible[::COUNTER]
    return sorted(possible, key=lambda number: number not in told)


def _orders(decision: Decision, state: PokemonState) -> Iterator[Choose]:
    """A shuffle is given no order."""
    if decision.minimum:
        alike = _alike(decision.options, lambda option: likeness(state, _card(state, option)))
        kinds = [place for place, group in enumerate(alike) for _ in group]
        for order in dict.fromkeys(islice(permutations(kinds), MOST_ANSWERS)):
            left = [iter(group) for group in alike]
            yield Choose(tuple(next(left[kind]).pick() for kind in order))


def _words(decision: Decision, state: PokemonState, checklist: Checklist) -> Iterator[Choose]:
    hints = {folded(claim.word) for claim in checklist.open("hint", "flip")}
    options = sorted(decision.options, key=lambda option: folded(option.key) not in hints)
    places = {
        "take-prizes": state.prizes(decision.player),
        "declare-card": state.piles[decision.player][HAND],
    }.get(decision.prompt, [])
    behind = dict(zip(decision.options, places, strict=False))

    def kind_of(option: Option) -> Hashable:
        if len(places) == len(options):
            return likeness(state, behind[option])
        return option.key, option.card and likeness(state, _card(state, option))

    if decision.prompt.endswith("-attack"):
        options = [option for option in options if folded(option.key) in hints] or options
    sizes = range(decision.maximum, decision.minimum - 1, -1)
    return _subsets(_alike(options, kind_of), sizes)


def _cards(
    decision: Decision, state: PokemonState, cards: dict[Option, PokemonCard], checklist: Checklist
) -> Iterator[Choose]:
    """A Pokémon may be chosen without the log saying so. Any other card is chosen to move it."""
    named = {name for claim in checklist.claims for name in (claim.card, claim.host)}

    def unlikely(option: Option) -> tuple[bool, bool]:
        return cards[option].printed.name not in named - {""}, not cards[option].ref.card_id

    alike = _alike(sorted(cards, key=unlikely), lambda option: likeness(state, cards[option]))
    told = [group[: _room_for(cards[group[0]], checklist)] for group in alike]
    yield from _subsets(told, range(decision.maximum, decision.minimum - 1, -1))
    if checklist.lenient or sum(map(len, told)) < decision.minimum:
        yield from _subsets(alike, range(decision.minimum, decision.maximum + 1))
    elif any(card.zone == DECK for card in cards.values()) and not any(told):
        yield from _subsets(alike[-1:], range(1, decision.maximum + 1))


def _claims_on(card: PokemonCard, checklist: Checklist) -> list[Claim]:
    """The open claims that may be of this card, which is not in play as a Pokémon."""
    return [
        claim
        for claim in checklist.open(*_MOVES)
        if claim.kind != _ARRIVAL_IN.get(card.zone)
        and (claim.player == card.owner or not claim.sure)
        and (
            claim.card in ("", card.printed.name) or (not card.ref.card_id and "to-" in claim.kind)
        )
    ]


def _room_for(card: PokemonCard, checklist: Checklist) -> int | None:
    return None if card.is_pokemon else len(_claims_on(card, checklist))


def _leaves_open(cards: Iterable[PokemonCard], checklist: Checklist) -> bool:
    """Whether answers that fit the passage equally may lead to different positions."""
    return checklist.lenient or any(
        card.is_pokemon
        or card.host
        or (card.zone == HAND and not all(claim.card for claim in _claims_on(card, checklist)))
        for card in cards
    )


def _alike(options: Sequence[Option], kind_of: Callable[[Option], Hashable]) -> list[list[Option]]:
    groups: dict[Hashable, list[Option]] = {}
    for option in options:
        groups.setdefault(kind_of(option), []).append(option)
    return list(groups.values())


def _subsets(groups: Sequence[Sequence[Option]], sizes: Iterable[int]) -> Iterator[Choose]:
    def of_size(rest: Sequence[Sequence[Option]], size: int) -> Iterator[tuple[Option, ...]]:
        if not size:
            yield ()
        elif sum(map(len, rest)) >= size:
            for count in range(min(size, len(rest[0])), -1, -1):
                for more in of_size(rest[1:], size - count):
                    yield (*rest[0][:count], *more)

    for size in sizes:
        for options in of_size(groups, size):
            yield Choose(tuple(option.pick() for option in options))


def _distributions(
    decision: Decision, state: PokemonState, checklist: Checklist
) -> Iterator[Choose]:
    """Shares as the log gives them. What it leaves out, as when prevented, goes to one Pokémon."""
    kind = "counters-off" if decision.prompt.startswith("move-counters") else "damage"
    claims = [claim for claim in checklist.open(kind) if claim.amount][:_MOST_SHARES]
    shots = decision.prompt.startswith("spread-damage")
    units = range(COUNTER, _LARGEST_SHOT + 1, COUNTER) if shots else [COUNTER]
    names = {option: _card(state, option).printed.name for option in decision.options}
    told = [
        shares
        for unit in units
        for shares in islice(_shares(claims, unit, names, decision.maximum), 50 * MOST_ANSWERS)
    ]
    whole = [shares for shares in told if shares.total() >= decision.minimum]
    if not whole or shots:
        fullest = max(shares.total() for shares in told)
        whole += [
            shares + Counter({option: decision.minimum - shares.total()})
            for shares in told
            if shares.total() < decision.minimum and (shots or shares.total() == fullest)
            for option in names
        ]
    seen = set()
    for shares in whole:
        placed = Counter((likeness(state, _card(state, o)), share) for o, share in shares.items())
        answer = Choose(tuple(option.pick(share) for option, share in shares.items()))
        if frozenset(placed.items()) not in seen and not decision.objection(answer):
            seen.add(frozenset(placed.items()))
            yield answer


def _shares(
    claims: Sequence[Claim], unit: int, names: dict[Option, str], most: int
) -> Iterator[Counter[Option]]:
    """Each way to give some of the claims to Pokémon of their names."""
    if not claims:
        yield Counter()
        return
    share, spare = divmod(claims[0].amount, unit)
    for option in (o for o in names if names[o] == claims[0].card and share <= most and not spare):
        for rest in _shares(claims[1:], unit, names, most - share):
            yield rest + Counter({option: share})
    yield from _shares(claims[1:], unit, names, most)
