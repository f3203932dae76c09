// Calls the API through the Connect protocol, in JSON. A field at its default value is absent.

import { showConnected } from "../ui/notices.js";
import { say, term } from "../ui/words.js";

const RETRY_MILLISECONDS = 1000;
const TRIES = 3;
const FRAME_HEADER_BYTES = 5;
const END_OF_STREAM = 2;

export class ApiError extends Error {
  constructor({ code = "unknown", message = "" }) {
    super([term("error", code.replaceAll("_", "-")), message].filter(Boolean).join(": "));
    this.code = code;
  }
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newRequestId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** `method` is as "GameService/GetView". Every call is safe to send again unchanged. */
export async function call(token, method, request = {}) {
  for (let tries = 1; ; tries++) {
    try {
      const response = await post(token, method, "application/json", JSON.stringify(request));
      return await response.json();
    } catch (error) {
      if (error.code !== "unavailable" || tries === TRIES) throw error;
      await pause();
    }
  }
}

export async function* stream(token, method, request, signal) {
  const response = await post(token, method, "application/connect+json", framed(request), signal);
  for await (const { flags, message } of frames(response.body.getReader())) {
    if (!(flags & END_OF_STREAM)) yield message;
    else if (message.error) throw new ApiError(message.error);
    else return;
  }
  throw unreachable();
}

/** A stream that outlives a lost connection. `request` is asked each time where to resume. */
export async function* watch(token, method, request, signal) {
  while (!signal.aborted) {
    try {
      for await (const message of stream(token, method, request(), signal)) {
        showConnected(true);
        yield message;
      }
      return;
    } catch (error) {
      if (signal.aborted) return;
      if (error.code !== "unavailable") throw error;
      showConnected(false);
      await pause();
    }
  }
}

async function post(token, method, type, body, signal) {
  const headers = { authorization: `Bearer ${token}`, "content-type": type };
  const options = { method: "POST", headers, body, signal };
  const response = await fetch(`arbitro.v1.${method}`, options).catch(lost);
  if (response.ok) return response;
  throw new ApiError(await response.json().catch(lost));
}

function framed(request) {
  const json = new TextEncoder().encode(JSON.stringify(request));
  const frame = new Uint8Array(FRAME_HEADER_BYTES + json.length);
  new DataView(frame.buffer).setUint32(1, json.length);
  frame.set(json, FRAME_HEADER_BYTES);
  return frame;
}

async function* frames(reader) {
  let bytes = new Uint8Array();
  for (;;) {
    const { value, done } = await reader.read().catch(lost);
    if (done) return;
    bytes = joined(bytes, value);
    while (bytes.length >= FRAME_HEADER_BYTES) {
      const end = FRAME_HEADER_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
      if (bytes.length < end) break;
      const json = new TextDecoder().decode(bytes.subarray(FRAME_HEADER_BYTES, end));
      yield { flags: bytes[0], message: JSON.parse(json) };
      bytes = bytes.subarray(end);
    }
  }
}

function joined(head, tail) {
  const bytes = new Uint8Array(head.length + tail.length);
  bytes.set(head);
  bytes.set(tail, head.length);
  return bytes;
}

function unreachable() {
  return new ApiError({ code: "unavailable", message: say("error.no-answer") });
}

function lost() {
  throw unreachable();
}

function pause() {
  return new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
}
