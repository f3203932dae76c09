"""SVP Black Star Promos: Trainers."""
from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import stadium, supporter
from arbitro.pokemon.vocabulary.changes import retreat_costs_less
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.kinds import named
from arbitro.pokemon.vocabulary.selectors import YOUR_POKEMON

PARADISE_RESORT = stadium(
    "SVP_45", "Paradise Resort", continuous(YOUR_POKEMON & named("Psyduck"), retreat_costs_less(1)),
)

PICNICKER = supporter("SVP_114", "Picnicker", on_heads(draw(4), tails=draw(2)))
