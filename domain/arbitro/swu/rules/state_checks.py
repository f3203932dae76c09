"""What the game does by itself, at once, whenever it applies (1.16.5)."""

from collections.abc import Sequence

from arbitro.kernel.handling import look_at
from arbitro.kernel.players import ONLY, OPPONENT, PLAYERS, Player
from arbitro.kernel.questions import choose_cards
from arbitro.kernel.state import DECK
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import value_of
from arbitro.swu.citations import by_rule
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.capture import rescue
from arbitro.swu.rules.characteristics import cause_of, has, hp, newest
from arbitro.swu.rules.in_force import changes_to, topics_in_force
from arbitro.swu.rules.leaving_play import carry_out_defeats, defeat
from arbitro.swu.state import ATTACHED, CAPTURED, GROUND, SPACE, SwuCard, SwuState
from arbitro.swu.table import SwuTable


def check_state(table: SwuTable, hits: Sequence[Happening] = ()) -> Flow[None]:
    """`hits` is the damage that has just been dealt, which takes the credit for its defeats."""
    if table.replacing or table.settled_at == table.sequence:
        return
    state = table.state
    while True:
        _check_bases(table)
        if copies := _duplicate_uniques(state):
            player, cause, spare = copies[0].holder, by_rule("8.29.3"), len(copies) - 1
            chosen = yield from choose_cards(
                table, player, "defeat-duplicate", cause, copies, spare, spare
            )
            yield from defeat(table, chosen, cause, player=player)
        elif unguarded := _unguarded_captives(state):
            yield from rescue(table, unguarded, by_rule("8.33.4"))
        elif spent := _spent_units(state):
            defeats = [_defeat_of(table, unit, hits) for unit in spent]
            yield from carry_out_defeats(table, defeats, by_rule("1.16.5e"))
            hits = ()
        else:
            table.lapsed.clear()
            if "sees-top-card" in topics_in_force(state):
                yield from _show_top_cards(table)
            table.settled_at = table.sequence
            return


def _check_bases(table: SwuTable) -> None:
    state = table.state
    losers = [player for player, base in state.bases.items() if base.damage >= base.printed.hp]
    if len(losers) == 2:
        table.end_game(None, "both-bases-defeated", by_rule("5.6.3"))
    if losers:
        table.end_game(OPPONENT[losers[0]], "base-defeated", by_rule("5.6.1"))


def _duplicate_uniques(state: SwuState) -> list[SwuCard]:
    for player in (state.active, OPPONENT[state.active]):
        piles = state.piles[player]
        cards = piles[GROUND] + piles[SPACE] + piles[ATTACHED]
        uniques = [card for card in cards if card.printed.unique] if len(cards) > 1 else []
        if len(uniques) > 1:
            names = [(card.printed.title, card.printed.subtitle) for card in uniques]
            for name in names if len(set(names)) < len(names) else ():
                if names.count(name) > 1:
                    return [card for card, its in zip(uniques, names, strict=True) if its == name]
    return []


def _unguarded_captives(state: SwuState) -> list[SwuCard]:
    captives = state.piles["p1"][CAPTURED] + state.piles["p2"][CAPTURED]
    return captives and [
        card for card in captives if card.guard is None or card.guard.zone == ATTACHED
    ]


def is_spent(state: SwuState, unit: SwuCard) -> bool:
    return hp(state, unit) <= unit.damage and not has(state, unit, "survives-without-hp")


def _spent_units(state: SwuState) -> list[SwuCard]:
    """Unless an ability may lower it, a unit has at least the HP that it and its upgrades print."""
    lowered, spent = "lowers-hp" in topics_in_force(state), []
    for unit in state.units():
        least = unit.printed.hp
        for upgrade in unit.upgrades:
            least += upgrade.printed.upgrade_hp
        if (lowered or unit.damage >= least) and is_spent(state, unit):
            spent.append(unit)
    return spent


def _defeat_of(table: SwuTable, unit: SwuCard, hits: Sequence[Happening]) -> Happening:
    hit = next((each for each in hits if each.card is unit), None)
    by, player = (hit.by, hit.player) if hit else (None, _credited_without_damage(table, unit))
    return Happening(
        "would-be-defeated", unit, by, player, combat=bool(hit and hit.combat), lethal=True
    )


def _credited_without_damage(table: SwuTable, unit: SwuCard) -> Player | None:
    """Nobody when an effect expires; else whoever last lowered its HP, or is acting (1.18.1)."""
    if table.acting is None or unit in table.lapsed:
        return None
    lowering = [
        (source, change)
        for source, change in changes_to(table.state, unit, "stats")
        if value_of(change.amounts[1], source.scope) < 0
    ]
    return newest(lowering)[0].scope.player if lowering else table.acting


def _show_top_cards(table: SwuTable) -> Flow[None]:
    """Whoever may look at their top card at any time is shown it when it is out of sight."""
    state = table.state
    for player in PLAYERS:
        unseen = [
            card for card in state.piles[player][DECK][:1] if not card.audience & ONLY[player]
        ]
        for source, _ in changes_to(state, state.bases[player], "sees-top-card")[:1]:
            yield from look_at(table, player, unseen, cause_of(source, "8.13"))
