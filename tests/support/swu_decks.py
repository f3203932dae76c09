"""Random Star Wars: Unlimited decks, legal in construction, from the playable cards."""

from functools import cache
from random import Random

from arbitro.swu.catalogue import CATALOGUE

MAIN_DECK = 50


@cache
def _pool(prefix):
    cards = [c for c in CATALOGUE.declarations() if c.id.startswith(prefix) and not c.token]
    return sorted(cards, key=lambda card: card.id)


def random_decks(seed, prefix=""):
    """Two decks of cards whose ids start so. Most cards are in aspect, so that they get played."""
    rng = Random(f"decks {seed}")
    return [_random_deck(rng, _pool(prefix)) for _ in range(2)]


def _random_deck(rng, pool):
    leader, base = (rng.choice([c for c in pool if c.type == kind]) for kind in ("leader", "base"))
    others = [card for card in pool if card.type not in ("leader", "base")]
    in_aspect = [card for card in others if set(card.aspects) <= {*leader.aspects, *base.aspects}]
    main = [*rng.sample(in_aspect * 2, MAIN_DECK - 10), *rng.sample(others, 10)]
    return [card.id for card in (leader, base, *main)]
