"""Standard input that reads the screen and types as a person would."""

import re
from random import Random


class KeyboardPlayer:
    """Types `opening` first, then answers each prompt. `screen` is all that was shown."""

    def __init__(self, capsys, opening=(), closing=("n",), answers=10_000):
        self.capsys, self.opening, self.closing = capsys, list(opening), list(closing)
        self.answers, self.rng, self.screen = answers, Random(1), ""

    def isatty(self):
        return False

    def look(self):
        self.screen += self.capsys.readouterr().out
        return self.screen

    def readline(self, longest=-1):
        prompt = self.look().rpartition("\n")[2]
        if self.opening:
            return self.opening.pop(0) + "\n"
        if re.search(r"\[.+\]", prompt):
            return self.closing.pop(0) + "\n"
        self.answers -= 1
        return self._answer(prompt) + "\n" if self.answers >= 0 else ""

    def _answer(self, prompt):
        if "Enter" in prompt or "Intro" in prompt:
            return ""
        numbers = [int(number) for number in re.findall(r"\d+", prompt)]
        if prompt.startswith(("Type a number (", "Escribe un número (")):
            return str(numbers[0])
        listed = int(re.findall(r"^ +(\d+)\. ", self.screen[-5000:], re.M)[-1])
        if "=" in prompt:
            return f"{self.rng.randint(1, listed)}={numbers[0]}"
        count = listed if "orde" in prompt else max([*numbers[:1], 1])
        return " ".join(map(str, self.rng.sample(range(1, listed + 1), count)))
