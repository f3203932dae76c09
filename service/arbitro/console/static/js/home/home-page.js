// Where a judge, an organiser or a spectator starts.

import { newRequestId } from "../api/connect.js";
import { packed } from "../api/records.js";
import { ask, isJudge, keepSandbox, session } from "../api/session.js";
import { goTo, hrefOf } from "../places.js";
import { TITLE_OPTIONS } from "../titles/titles.js";
import { field, form, submitButton, textInput } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { recordVerdict } from "../ui/rulings.js";
import { say } from "../ui/words.js";
import { judgeLinkForm, newGameForm } from "./organiser.js";

export function homePage() {
  const { gameId, matchId } = session.grant;
  const boxes = [
    (gameId || matchId) && box("home.own", h("a.button.primary", { href: "#" }, say("open"))),
    session.role === "organiser" && [
      box("home.new-game", newGameForm()),
      box("home.judge-link", judgeLinkForm()),
      box("floor", openById("tournament", { page: "floor" })),
    ],
    isJudge() && [box("paper", paperLinks()), box("home.record", recordOpener())],
    !gameId && box("home.game", openById("game")),
    session.sandboxes.length > 0 && box("home.sandboxes", h(".choices", session.sandboxes.map(sandboxLink))),
  ];
  return h(".wide.stack", h("h1", say("home")), h(".columns", boxes));
}

function box(key, ...content) {
  return h("section.box.stack", { "aria-label": say(key) }, h("h2", say(key)), content);
}

function openById(key, place = {}) {
  const id = textInput({ required: true });
  const open = () => goTo({ ...place, [key]: id.value.trim() });
  return form(open, field(say(`id.${key}`), id), submitButton(say("open")));
}

function paperLinks() {
  const link = ([title, name]) => h("a.button", { href: hrefOf({ page: "paper", title }) }, name);
  return [h("p.hint", say("paper.hint")), h(".choices", TITLE_OPTIONS.map(link))];
}

function sandboxLink({ gameId, label }) {
  return h("a.button", { href: hrefOf({ game: gameId }) }, label);
}

function recordOpener() {
  const answer = h(".stack");
  const open = async ({ target: { files: [file] } }) => {
    if (!file) return fill(answer);
    fill(answer, h("p.hint", say("loading")));
    const send = async () =>
      ask("JudgeService/OpenRecord", { requestId: newRequestId(), record: await packed(file) });
    const { verdict, sandbox } = await send().finally(() => fill(answer));
    if (sandbox) keepSandbox(sandbox, file.name);
    const href = sandbox && hrefOf({ game: sandbox.gameId });
    fill(answer, recordVerdict(verdict), href && h("a.button.primary", { href }, say("home.replay")));
  };
  return [field(say("home.record-file"), h("input", { type: "file", onchange: open })), answer];
}
