// Plays both seats of a game at random through Connect, knowing no rules.
import { create } from "@bufbuild/protobuf";
import { createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";

import { type Decision, DecisionKind, type Option } from "./gen/arbitro/v1/decisions_pb.js";
import { GameService } from "./gen/arbitro/v1/game_service_pb.js";
import { IntentSchema } from "./gen/arbitro/v1/intents_pb.js";
import { Player } from "./gen/arbitro/v1/players_pb.js";
import type { View } from "./gen/arbitro/v1/views_pb.js";

const [baseUrl, title, deck1, deck2] = process.argv.slice(2);
const organiser = process.env.ARBITRO_TOKEN;
if (!deck2 || !organiser) {
  console.error("usage: ARBITRO_TOKEN=... node dist/play.js URL TITLE STARTER STARTER");
  process.exit(2);
}

const games = createClient(GameService, createConnectTransport({ baseUrl }));
const bearing = (token: string) => ({ headers: { authorization: `Bearer ${token}` } });
const anyOf = <T>(items: T[]) => items[Math.floor(Math.random() * items.length)];
const pick = ({ key, card }: Option, amount = 0) => ({ key, card, amount });

function choice({ kind, options, minimum, maximum }: Decision) {
  const size = minimum + Math.floor(Math.random() * (maximum - minimum + 1));
  switch (kind) {
    case DecisionKind.SUBSET:
      return { picks: options.slice(0, size).map((option) => pick(option)) };
    case DecisionKind.ORDER:
      return { picks: options.map((option) => pick(option)) };
    case DecisionKind.DISTRIBUTION: {
      let left = size;
      const shares = options.map((option) => {
        const share = Math.min(left, option.limit || left);
        left -= share;
        return pick(option, share);
      });
      return { picks: shares.filter(({ amount }) => amount > 0) };
    }
    case DecisionKind.NUMBER:
      return { number: size };
    case DecisionKind.NAME:
      return { name: anyOf(options)?.key };
    default:
      throw new Error(`decision kind ${kind} is newer than this client`);
  }
}

function answer(decision: Decision, view: View) {
  if (decision.kind === DecisionKind.ACTION) return anyOf(view.legalIntents).intent;
  return create(IntentSchema, { kind: { case: "choose", value: choice(decision) } });
}

const { gameId, p1Token, p2Token, problems } = await games.createGame(
  {
    requestId: crypto.randomUUID(),
    title,
    p1: { deck: { case: "starter", value: deck1 } },
    p2: { deck: { case: "starter", value: deck2 } },
  },
  bearing(organiser),
);
if (problems.length) throw new Error(problems.map(({ message }) => message).join("\n"));

// Each seat follows its own stream, which brings its view and ends with the game.
async function playSeat(token: string) {
  let answered = 0;
  for await (const { view } of games.watchEvents({ gameId, includeView: true }, bearing(token))) {
    if (view?.standing?.paused) throw new Error("the game is paused for a judge");
    const decision = view?.decisions.find(({ player }) => player === view.seat);
    if (!view || !decision || decision.number <= answered) continue;
    answered = decision.number;
    const { rejection } = await games.submitIntent(
      { gameId, requestId: crypto.randomUUID(), decision: answered, intent: answer(decision, view) },
      bearing(token),
    );
    if (rejection) throw new Error(rejection.message);
  }
}

await Promise.all([playSeat(p1Token), playSeat(p2Token)]);
const { standing } = await games.getResult({ gameId }, bearing(organiser));
console.log(`Game ${gameId}: winner ${Player[standing!.winner]} (${standing!.reason})`);
