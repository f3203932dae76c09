// Finds the cards in any message, so that events and fields newer than the console work too.

const isCard = (value) => "handle" in value;

export function cardsIn(message) {
  if (typeof message !== "object" || message === null) return [];
  return isCard(message) ? [message] : Object.values(message).flatMap(cardsIn);
}

export function handlesIn(message) {
  return new Set(cardsIn(message).map((card) => card.handle));
}

/** A copy of a message with each card replaced. */
export function withCards(message, replace) {
  if (typeof message !== "object" || message === null) return message;
  if (Array.isArray(message)) return message.map((each) => withCards(each, replace));
  if (isCard(message)) return replace(message);
  const fields = Object.entries(message).map(([name, value]) => [name, withCards(value, replace)]);
  return Object.fromEntries(fields);
}
