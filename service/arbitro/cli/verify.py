"""`arbitro verify`: is a record intact, and do today's rules agree with it?"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import asdict
from pathlib import Path
from re import fullmatch
from typing import Final

from arbitro.cli.exits import NO, YES, InputError
from arbitro.cli.options import add_json, add_language, add_public_key
from arbitro.cli.terminal import print_json, safe
from arbitro.kernel.language import Language, Text
from arbitro.replay.chain import Receipt
from arbitro.replay.record import UnreadableRecordError
from arbitro.replay.verification import RecordVerdict, verify_record

_INTEGRITY: Final = {
    True: Text(
        "Intact: yes. The chain of {events} events, the signature and every shuffle hold.",
        "Íntegro: sí. La cadena de {events} eventos, la firma y cada barajado cuadran.",
    ),
    False: Text(
        "Intact: NO. The first bad event is {first_bad_event}.",
        "Íntegro: NO. El primer evento defectuoso es el {first_bad_event}.",
    ),
}
_AGREEMENT: Final = {
    True: Text(
        "Agrees with today's rules: yes. They reach the same positions.",
        "Conforme con las reglas actuales: sí. Llevan a las mismas posiciones.",
    ),
    False: Text(
        "Agrees with today's rules: NO. They first differ at event {first_bad_event}.",
        "Conforme con las reglas actuales: NO. Difieren desde el evento {first_bad_event}.",
    ),
    None: Text(
        "Agrees with today's rules: not checked, as the record is not intact.",
        "Conforme con las reglas actuales: sin comprobar, pues el registro no está íntegro.",
    ),
}
_UNFINISHED: Final = Text("The game is unfinished.", "La partida no ha terminado.")
_SANDBOX: Final = Text(
    "The game is a sandbox, and counts as no result.",
    "La partida es de prueba y no cuenta como resultado.",
)
_IMPORTED: Final = Text(
    "The game was imported from a battle log, and counts as no result.",
    "La partida se importó de un registro de combate y no cuenta como resultado.",
)
_PROBLEM: Final = Text("Cause: {problem}.", "Causa (en inglés): {problem}.")
_SIGNER: Final = Text("Signed by {public_key}", "Firmado por {public_key}")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", help="a game's .jsonl file")
    add_public_key(parser)
    parser.add_argument(
        "--receipt",
        type=_receipt,
        action="append",
        default=[],
        metavar="N:HEX",
        help="a player's receipt that it must match: an event's number and its hash",
    )
    add_language(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    try:
        verdict = verify_record(
            Path(arguments.record),
            public_key=arguments.public_key or "",
            receipts=arguments.receipt,
        )
    except UnreadableRecordError as error:
        raise InputError(str(error)) from None
    if arguments.json:
        print_json({"ok": verdict.ok, **asdict(verdict)})
    else:
        print("\n".join(verdict_in_words(verdict, arguments.lang)))
    return YES if verdict.ok else NO


def verdict_in_words(verdict: RecordVerdict, language: Language) -> list[str]:
    sentences = [_INTEGRITY[verdict.intact], _AGREEMENT[verdict.agrees]]
    if verdict.problem:
        sentences.append(_PROBLEM)
    if verdict.sandbox:
        sentences.append(_IMPORTED if verdict.imported else _SANDBOX)
    if verdict.intact:
        sentences += [_SIGNER] if verdict.finished else [_UNFINISHED, _SIGNER]
    return [safe(text.said_in(language).format(**asdict(verdict))) for text in sentences]


def _receipt(text: str) -> Receipt:
    match = fullmatch("([0-9]{1,9}):([0-9a-f]{64})", text.lower())
    if not match:
        raise ArgumentTypeError("a receipt is an event's number, a colon and 64 hex digits")
    return Receipt(int(match[1]), match[2])
