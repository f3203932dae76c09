"""Checks written cases: a position, some actions and choices, and the positions that follow.

Each game has a package here, named after its id, whose `script_for(case)` gives a `Script`.
"""

from arbitro.replay.scenarios.case_files import CaseFileError, read_cases
from arbitro.replay.scenarios.checking import check_case
from arbitro.replay.scenarios.verdicts import Verdict

__all__ = ["CaseFileError", "Verdict", "check_case", "read_cases"]
