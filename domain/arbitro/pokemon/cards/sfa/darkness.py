"""Shrouded Fable: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import prizes_opponent_took
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus, times, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.history import you_lost_last_turn
from arbitro.pokemon.vocabulary.in_play import attach, switch_in
from arbitro.pokemon.vocabulary.kinds import basic_energy, named, of_type
from arbitro.pokemon.vocabulary.prizes import worth_more_prizes
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IT,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import if_, if_you_do
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import affected_by
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_knocked_out

ZORUA = pokemon(
    "SFA_31", "Zorua", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Stampede", "C", 10), attack("Double Scratch", "DC", 20, times_heads(2))],
)

OKIDOGI_EX = pokemon(
    "SFA_36", "Okidogi ex", "Darkness", "Basic", hp=250, retreat=3, weakness="Fighting",
    tags=["ex"],
    attacks=[
        attack(
            "Poisonous Musculature", "C", 0,
            if_you_do(
                search(attach(up_to(2, IN_DECK & basic_energy("Darkness")), to=THIS)),
                inflict("poisoned", on=THIS),
            ),
        ),
        attack("Chain-Crazed", "DDC", 130, if_(THIS & affected_by("poisoned"), plus(130))),
    ],
)

MUNKIDORI_EX = pokemon(
    "SFA_37", "Munkidori ex", "Darkness", "Basic", hp=210, retreat=1, weakness="Fighting",
    tags=["ex"],
    abilities=[
        when_knocked_out(
            worth_more_prizes(-1),
            name="Oh No You Don't", provided=YOUR_POKEMON & named("Pecharunt ex"),
        ),
    ],
    attacks=[attack("Dirty Headbutt", "DDC", 190, rests("Dirty Headbutt"))],
)

FEZANDIPITI_EX = pokemon(
    "SFA_38", "Fezandipiti ex", "Darkness", "Basic", hp=210, retreat=1, weakness="Fighting",
    tags=["ex"],
    abilities=[
        ability("Flip the Script", draw(3), only_if=you_lost_last_turn(), limit="player-turn"),
    ],
    attacks=[attack("Cruel Arrow", "CCC", 0, damage_to(100, a(OPPONENTS_POKEMON)))],
)

PECHARUNT_EX = pokemon(
    "SFA_39", "Pecharunt ex", "Darkness", "Basic", hp=190, retreat=1, weakness="Fighting",
    tags=["ex"],
    abilities=[
        ability(
            "Subjugating Chains",
            if_you_do(
                switch_in(YOUR_BENCH & of_type("Darkness") & ~named("Pecharunt ex")),
                inflict("poisoned", on=IT),
            ),
            limit="player-turn",
        ),
    ],
    attacks=[attack("Irritated Outburst", "DD", 60, times(prizes_opponent_took))],
)
