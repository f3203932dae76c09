// Asks for a token, and then opens the place that was asked for.

import { signIn } from "../api/session.js";
import { goTo } from "../places.js";
import { field, form, submitButton, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";

export function signInPage(place) {
  const token = textInput({ type: "password", required: true });
  const enter = async () => {
    await signIn(token.value.trim());
    goTo(place);
  };
  return h(
    ".narrow.stack",
    h("h1", say("sign-in")),
    h("p.hint", say("sign-in.hint")),
    h(".box", form(enter, field(say("token"), token), submitButton(say("sign-in")))),
  );
}
