// Opens a record as a sandbox.

import { newRequestId } from "../api/connect.js";
import { packed } from "../api/records.js";
import { ask, keepSandbox } from "../api/session.js";
import { hrefOf } from "../places.js";
import { field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { recordVerdict } from "../ui/rulings.js";
import { say } from "../ui/words.js";

export function recordOpener() {
  const answer = h(".stack");
  const open = async ({ target: { files: [file] } }) => {
    if (!file) return fill(answer);
    fill(answer, h("p.hint", say("loading")));
    const send = async () => openRecord(await packed(file), file.name);
    const { verdict, sandbox } = await send().finally(() => fill(answer));
    fill(answer, recordVerdict(verdict), replayLink(sandbox));
  };
  return [field(say("home.record-file"), h("input", { type: "file", onchange: open })), answer];
}

/** Gives the verdict and, if the record can be replayed, its sandbox. */
export async function openRecord(record, label) {
  const opened = await ask("JudgeService/OpenRecord", { requestId: newRequestId(), record });
  if (opened.sandbox) keepSandbox(opened.sandbox, label);
  return opened;
}

export function replayLink(sandbox) {
  return sandbox && h("a.button.primary", { href: hrefOf({ game: sandbox.gameId }) }, say("home.replay"));
}
