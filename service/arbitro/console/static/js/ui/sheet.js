// A modal sheet: it rises from the bottom of a phone, and is centred on a larger screen.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

const dialog = h("dialog.sheet", {
  "aria-labelledby": "sheet-heading",
  onclick: (event) => event.target === dialog && closeSheet(),
});
document.body.append(dialog);

/** Returns the sheet's body, to be filled later if need be. */
export function openSheet(heading, ...content) {
  const close = h(
    "button.plain",
    { type: "button", "aria-label": say("close"), onclick: closeSheet },
    icon("close"),
  );
  const body = h(".sheet-body.stack", content);
  fill(dialog, h("header", h("h2", { id: "sheet-heading" }, heading), close), body);
  if (dialog.open) close.focus();
  else dialog.showModal();
  return body;
}

export function closeSheet() {
  dialog.close();
  fill(dialog);
}
