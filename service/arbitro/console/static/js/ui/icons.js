// Every picture in the console, as a filled path on a grid of 24. Each Energy type and aspect has
// a shape of its own, so that none is told by colour alone.

const SVG = "http://www.w3.org/2000/svg";

const PATHS = {
  close: "M6 4 4 6l6 6-6 6 2 2 6-6 6 6 2-2-6-6 6-6-2-2-6 6z",
  first: "M3 5h2v14H3zM13 5v14l-8-7zM21 5v14l-8-7z",
  "turn-back": "M6 5h3v14H6zM19 5v14l-10-7z",
  back: "M17 4v16L5 12z",
  forward: "M7 4v16l12-8z",
  "turn-forward": "M15 5h3v14h-3zM5 5v14l10-7z",
  last: "M19 5h2v14h-2zM11 5v14l8-7zM3 5v14l8-7z",
  eye: "M1 12Q12-2 23 12 12 26 1 12zM12 8a4 4 0 1 0 .01 0z",
  flag: "M4 2h2v20H4zM7 3h14l-4 5 4 5H7z",
  theme: "M12 2a10 10 0 1 0 .01 0zM12 4a8 8 0 0 1 0 16z",
  exhausted: "M3 20C3 10 7 6 14 6V2l8 6.5-8 6.5v-4c-4 0-7 2-7 9z",

  grass: "M21 3C9 3 3 8 4 17l-2 3 2 2 3-2c10 1 14-6 14-17z",
  fire: "M12 1c1 6 8 8 8 14a8 8 0 0 1-16 0c0-3 1-5 3-7 0 2 1 4 2 4 0-4 0-8 3-11z",
  water: "M12 1c3 6 8 9 8 14a8 8 0 0 1-16 0c0-5 5-8 8-14z",
  lightning: "M15 1 4 14h6l-1 9L20 9h-7z",
  psychic: "M1 12Q12-2 23 12 12 26 1 12zM12 8a4 4 0 1 0 .01 0z",
  fighting: "M4 5h3v6h1V3h3v8h1V3h3v8h1V5h4v11l-4 5H8l-4-5z",
  darkness: "M10 2a10 10 0 1 0 12 12A8.5 8.5 0 0 1 10 2z",
  metal: "M7 3h10l5 9-5 9H7l-5-9zM12 8a4 4 0 1 0 .01 0z",
  fairy: "M12 9 2 3l2 10 3 1-3 7 8-4 8 4-3-7 3-1 2-10z",
  dragon: "M7 2C1 8 1 15 4 22c0-7 1-13 3-20zM14 1C7 8 7 16 11 23c0-8 1-15 3-22zM22 2c-7 6-7 13-4 20 0-7 2-13 4-20z",
  colorless: "m12 1 3 6 7-.5-4 5.5 4 5.5-7-.5-3 6-3-6-7 .5L6 12 2 6.5 9 7z",

  vigilance: "m12 2 9 3c0 9-3 14-9 17C6 19 3 14 3 5z",
  command: "m12 2 9 7v5l-9-7-9 7V9zM12 11l9 7v5l-9-7-9 7v-5z",
  aggression: "m12 0 3 9 9 3-9 3-3 9-3-9-9-3 9-3z",
  cunning: "m12 1 10 11-10 11L2 12zM12 8l-4 4 4 4 4-4z",
  heroism: "m12 2 10 18H2z",
  villainy: "M12 22 2 4h20zM12 14l3-6H9z",
  unknown: "M12 6a6 6 0 1 0 .01 0z",
};

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name] ?? PATHS.unknown);
  svg.append(path);
  return svg;
}
