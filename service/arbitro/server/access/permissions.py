"""Who may call what."""

from typing import Final, get_args

from arbitro.replay.wire.answers import Role

_ANYONE: Final[tuple[Role, ...]] = get_args(Role)
_OFFICIALS: Final[tuple[Role, ...]] = ("organiser", "judge")
_ONLOOKERS: Final[tuple[Role, ...]] = (*_OFFICIALS, "spectator")

PERMISSIONS: Final[dict[str, tuple[Role, ...]]] = {
    "CreateGame": ("organiser",),
    "SubmitIntent": ("seat",),
    "GetView": _ANYONE,
    "WatchEvents": _ANYONE,
    "GetResult": _ANYONE,
    "ExportRecord": ("judge", "seat"),
    "ReleaseRecord": ("organiser",),
    "GetPublicKey": _ANYONE,
    "ImportBattleLog": _OFFICIALS,
    "GetStory": _ANYONE,
    "ListSteps": _ANYONE,
    "TakeBack": ("seat",),
    "ExplainEvent": ("judge",),
    "ExplainCard": ("judge",),
    "ListSeenCards": ("judge",),
    "ListRejectedIntents": ("judge",),
    "TryIntents": ("judge",),
    "GetRemedyOptions": ("judge",),
    "PreviewRemedy": ("judge",),
    "ApplyRemedy": ("judge",),
    "ForkGame": ("judge",),
    "StartPosition": ("judge",),
    "ExportScenario": ("judge",),
    "VerifyRecord": ("judge",),
    "OpenRecord": ("judge",),
    "IssueToken": ("organiser",),
    "RevokeToken": ("organiser",),
    "ReissueToken": ("organiser",),
    "GetGrant": _ANYONE,
    "ListAccessLog": ("organiser",),
    "ListCards": _ANYONE,
    "CheckDecks": _OFFICIALS,
    "CreateMatches": ("organiser",),
    "StartRound": _OFFICIALS,
    "ListMatches": _ONLOOKERS,
    "WatchMatches": _ONLOOKERS,
    "ListResults": _ONLOOKERS,
    "WatchResults": _ONLOOKERS,
    "ListPenalties": _OFFICIALS,
    "GetMatch": _ANYONE,
    "WatchMatch": _ANYONE,
    "GetMatchDecks": ("judge", "seat"),
    "ReadyForGame": ("seat",),
    "ConcedeMatch": ("seat",),
    "OfferDraw": ("seat",),
    "CallJudge": ("seat",),
    "ReportScore": (*_OFFICIALS, "seat"),
    "AnswerCall": ("judge",),
    "PauseMatch": ("judge",),
    "ResumeMatch": ("judge",),
    "ExtendClock": ("judge",),
    "GiveMatchPenalty": ("judge",),
    "WithdrawMatchPenalty": ("judge",),
    "ReportNoShow": _OFFICIALS,
    "DeclareMatchResult": _OFFICIALS,
    "ReopenMatch": ("judge",),
}
"""The roles that may make each call. The server does not start if a call is missing."""
