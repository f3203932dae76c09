// Follows one match for as long as its page is open.

import { watch } from "../api/connect.js";
import { session } from "../api/session.js";

export async function followMatch(matchId, signal, draw) {
  const request = () => ({ matchId });
  for await (const { match } of watch(session.token, "MatchService/WatchMatch", request, signal)) {
    draw(match);
  }
}
