// Fields for a card's or a player's settings, which write straight into the draft.

import { checkbox, field, numberInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const COUNTED = ["damage", "credits", "exhausted-resources"];

export function settingFields(offered, settings) {
  const control = (key) => {
    if (COUNTED.includes(key)) return countInput(settings, key);
    const oninput = ({ target }) => (settings[key] = Number(target.checked));
    return checkbox({ checked: Boolean(settings[key]), oninput });
  };
  return h(".settings", offered.map(({ key, label }) => field(label, control(key))));
}

export function countInput(counts, key, attributes = {}) {
  const oninput = ({ target }) => (counts[key] = target.valueAsNumber || 0);
  return numberInput(counts[key] ?? 0, { oninput, ...attributes });
}
