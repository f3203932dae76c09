// Tells the user of a failure, or that the connection is lost.

import { fill, h } from "./dom.js";
import { say } from "./words.js";

const notice = document.getElementById("notice");

export function clearNotice() {
  fill(notice);
}

export function showFailure(error) {
  if (error.name === "AbortError") return;
  const dismiss = h("button", { type: "button", onclick: clearNotice }, say("close"));
  const sheet = document.querySelector("dialog[open]");
  // Nothing outside a modal dialog can be seen or reached.
  (sheet ?? document.body).append(fill(notice, h("span", error.message), dismiss));
}

export function showConnected(connected) {
  document.body.toggleAttribute("data-offline", !connected);
}
