"""The case that the manual shows: Open Fire on a Wampa."""

import json
import re

from tests.support.python_examples import page


def manual_case():
    return json.loads(re.search(r"^```json\n(.*?)^```", page("scenarios.md"), re.M | re.S)[1])
