// Opens the page that the address names.

import { ApiError } from "./api/connect.js";
import { session, signIn, signOut } from "./api/session.js";
import { floorPage } from "./floor/floor-page.js";
import { matchPage } from "./floor/match-page.js";
import { gamePage } from "./game/game-page.js";
import { homePage } from "./home/home-page.js";
import { signInPage } from "./home/sign-in-page.js";
import { drawMasthead } from "./masthead.js";
import { paperPage } from "./paper/paper-page.js";
import { currentPlace, rewritePlace } from "./places.js";
import { fill, h } from "./ui/dom.js";
import { clearNotice, showConnected, showFailure } from "./ui/notices.js";
import { closeSheet } from "./ui/sheet.js";
import { language, say } from "./ui/words.js";

const main = document.getElementById("page");
let visit = new AbortController();

function pageFor(place, signal) {
  if (!session) return signInPage(place);
  if (place.page === "home") return homePage();
  if (place.page === "paper") return paperPage(place);
  if (place.page === "floor") return floorPage(place, signal);
  const { gameId, matchId, tournament } = session.grant;
  if (place.game || gameId) return gamePage({ game: gameId, ...place }, signal);
  if (place.match || matchId) return matchPage({ match: matchId, ...place }, signal);
  return tournament ? floorPage(place, signal) : homePage();
}

async function open() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { token, ...place } = currentPlace();
  closeSheet();
  clearNotice();
  showConnected(true);
  fill(main, h("p.waiting", say("loading")));
  try {
    if (token) {
      rewritePlace(place);
      await signIn(token);
    }
    const page = await pageFor(place, signal);
    if (!signal.aborted) fill(main, page);
  } catch (error) {
    if (signal.aborted) return;
    if (error.code === "unauthenticated" && !token) signOut();
    fill(main, signInPage(place));
    showFailure(error);
  }
  drawMasthead();
}

document.documentElement.lang = language;
addEventListener("hashchange", open);
addEventListener("unhandledrejection", (event) => {
  showFailure(event.reason);
  if (event.reason instanceof ApiError) event.preventDefault();
});
drawMasthead();
open();
