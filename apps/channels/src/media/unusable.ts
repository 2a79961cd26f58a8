/** Why one attachment cannot be used, in words for the person who sent it. */

/** Its message lacks the subject, which `inTurn` supplies. */
export class Unusable extends Error {
  override readonly name = 'Unusable';
}

export function unreadable(): Unusable {
  return new Unusable('could not be read as a picture. Send it again, or send a screenshot of it.');
}

/** Goes through a message's attachments one at a time. A refusal names the one that caused it. */
export async function inTurn<Item, Result>(
  items: readonly Item[],
  use: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    try {
      results.push(await use(item));
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      const subject = items.length === 1 ? 'The attachment' : `Attachment ${index + 1} of ${items.length}`;
      throw new Error(`${subject} ${error.message}`, { cause: error });
    }
  }
  return results;
}
