// Buttons, fields and forms.

import { h } from "./dom.js";
import { clearNotice } from "./notices.js";
import { say } from "./words.js";

/** A second tap does nothing until `act` has finished. */
function oneAtATime(act) {
  return async (event) => {
    event.preventDefault();
    const control = event.currentTarget;
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    clearNotice();
    try {
      await act();
    } finally {
      control.ariaBusy = null;
    }
  };
}

export function button(label, act, style = "") {
  return h(`button${style}`, { type: "button", onclick: oneAtATime(act) }, label);
}

export function form(submit, ...content) {
  return h("form.stack", { onsubmit: oneAtATime(submit) }, content);
}

export function submitButton(label) {
  return h("button.primary", label);
}

export function field(label, control) {
  if (control.type === "checkbox") return h("label.tick", control, h("span", label));
  return h("label.field", h("span", label), control);
}

export function textInput(attributes = {}) {
  return h("input", { type: "text", autocomplete: "off", ...attributes });
}

export function reasonInput() {
  return textInput({ required: true, maxlength: 1000 });
}

export function numberInput(value, attributes = {}) {
  const limits = { min: 0, max: 9999, ...attributes };
  return h("input", { type: "number", inputmode: "numeric", required: true, value, ...limits });
}

export function checkbox(attributes = {}) {
  return h("input", { type: "checkbox", ...attributes });
}

/** `options` are pairs of a value and its label. */
export function select(options, chosen, attributes = {}) {
  const option = ([value, label]) => h("option", { value, selected: value === chosen }, label);
  return h("select", attributes, options.map(option));
}

/** A row of buttons of which one is pressed. `press` moves the mark without a tap. */
export function switcher(label, options, choose) {
  const buttons = options.map(([value, words]) =>
    h("button", { type: "button", value, onclick: () => choose(value) }, words),
  );
  const element = h(".switcher", { role: "group", "aria-label": label }, buttons);
  const press = (value) => buttons.forEach((each) => (each.ariaPressed = each.value === value));
  return { element, press };
}

/** A link to hand to someone. The clipboard is there only on HTTPS and loopback. */
export function linkField(label, url) {
  const input = textInput({ value: url, readonly: true, onfocus: () => input.select() });
  const copy = button(say("copy"), () => navigator.clipboard.writeText(url));
  const open = h("a.button", { href: url, target: "_blank", rel: "noreferrer" }, say("open"));
  return h(".row.link-field", field(label, input), navigator.clipboard && copy, open);
}

export function section(heading, ...content) {
  return h("section.stack", h("h3", heading), content);
}
