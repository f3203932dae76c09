// Builds the page from nodes. A string only ever becomes text, never markup.

/** `h("a.quiet", { href }, "words")`. The attributes are optional. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  return fill(element, children);
}

/** Replaces an element's children. Falsy ones are left out, so give a figure as a string. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function times(count, make) {
  return Array.from({ length: Math.max(0, count) }, (_, place) => make(place));
}

function set(element, name, value) {
  if (value === undefined) return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (name.startsWith("--")) element.style.setProperty(name, value);
  else if (name.startsWith("aria-")) element.setAttribute(name, value);
  else if (value !== false) element.setAttribute(name, value === true ? "" : value);
}
