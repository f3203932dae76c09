"""Lists in JSON: an object for each entry, under a key for each section."""

from arbitro.kernel.decklists.dialect import SINGLE_CARD_SECTIONS, Dialect
from arbitro.kernel.decklists.entries import Decklist
from arbitro.kernel.decklists.fields import add_fields, fields_in, gives_a_card
from arbitro.kernel.decklists.json_text import JsonObject
from arbitro.kernel.decks import Section


def read_sections(document: JsonObject, dialect: Dialect) -> Decklist:
    """Reads the keys that are headings. Cards under any other key are reported as unread."""
    decklist = Decklist()
    for key, value in document.items():
        section = dialect.section_of(key)
        for item in value if isinstance(value, list) else [value] if value else []:
            if section:
                _add(decklist, document.lines[key], item, section, dialect)
            elif isinstance(item, JsonObject) and "count" in (fields := _fields(item)):
                decklist.add_unreadable(item.line, f"{key}: {' '.join(fields.values())}")
    return decklist


def _add(decklist: Decklist, line: int, item: object, section: Section, dialect: Dialect) -> None:
    """`line` is the section's, which serves for an item that is not an object."""
    if isinstance(item, str) and section in SINGLE_CARD_SECTIONS:
        add_fields(decklist, line, {"name": item}, section, dialect)
    elif not isinstance(item, JsonObject):
        decklist.add_unreadable(line, _shown(item))
    elif gives_a_card(fields := _fields(item)):
        line = item.lines.get("id", min(item.lines.values()))
        add_fields(decklist, line, fields, section, dialect)
    else:
        decklist.add_unreadable(item.line, ", ".join(f"{k}: {_shown(v)}" for k, v in item.items()))


def _fields(item: JsonObject) -> dict[str, str]:
    return fields_in((key, _shown(value)) for key, value in item.items() if value is not None)


def _shown(value: object) -> str:
    return "…" if isinstance(value, list | dict) else str(value)
