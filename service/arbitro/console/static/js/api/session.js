// Who is signed in. A judge's token is kept on the device, so that a moment's link opens in a new
// tab. Any other lasts as long as its tab, so that two seats can share a browser.

import { enumKey, language } from "../ui/words.js";
import { ApiError, call, newRequestId } from "./connect.js";

const KEY = "session";
const SANDBOXES_KEPT = 20;
const TOKEN = /^[\x21-\x7e]+$/;

export const LANGUAGE = `LANGUAGE_${language.toUpperCase()}`;

const read = (storage) => JSON.parse(storage.getItem(KEY));

/** `{ token, grant, role, sandboxes }`, or null. */
export let session = read(sessionStorage) ?? read(localStorage);

export async function signIn(token) {
  if (!TOKEN.test(token)) throw new ApiError({ code: "unauthenticated" });
  const { grant } = await call(token, "AccessService/GetGrant");
  const sandboxes = session?.token === token ? session.sandboxes : [];
  keep({ token, grant, role: enumKey("ROLE", grant.role), sandboxes });
}

export function signOut() {
  if (read(localStorage)?.token === session?.token) localStorage.removeItem(KEY);
  sessionStorage.clear();
  session = null;
}

export const isJudge = () => session.role === "judge";

/** A judge of one game or match reaches a sandbox only with the sandbox's own token. */
export function keepSandbox(sandbox, label) {
  const sandboxes = [{ ...sandbox, label }, ...session.sandboxes].slice(0, SANDBOXES_KEPT);
  keep({ ...session, sandboxes });
}

export function sandboxOf(gameId) {
  return session.sandboxes.find((sandbox) => sandbox.gameId === gameId);
}

export function tokenFor(gameId) {
  return sandboxOf(gameId)?.judgeToken ?? session.token;
}

export function ask(method, request = {}) {
  return call(tokenFor(request.gameId), method, request);
}

/** Asks for an answer in the user's language. */
export function askInWords(method, request) {
  return ask(method, { ...request, language: LANGUAGE });
}

/** Asks for a change, which is made once however often the request is sent. */
export function command(method, request) {
  return askInWords(method, { ...request, requestId: newRequestId() });
}

function keep(changed) {
  session = changed;
  sessionStorage.setItem(KEY, JSON.stringify(session));
  if (isJudge()) localStorage.setItem(KEY, JSON.stringify(session));
}
