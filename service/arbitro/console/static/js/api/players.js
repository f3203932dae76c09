// The two seats.

import { say } from "../ui/words.js";

export const PLAYERS = ["PLAYER_P1", "PLAYER_P2"];

/** "p1" or "p2", as in the names of fields. */
export function seatOf(player) {
  return `p${PLAYERS.indexOf(player) + 1}`;
}

/** `names` has player 1's and player 2's, either of which may be empty. */
export function nameOf(names, player) {
  const place = PLAYERS.indexOf(player);
  return names?.[place] || say("player.numbered", place + 1);
}

export function playerOptions(names) {
  return PLAYERS.map((player) => [player, nameOf(names, player)]);
}
