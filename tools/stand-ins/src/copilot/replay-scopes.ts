/** Ties item ids and reasoning to the connection that they were issued on. Each account has one at a time. */
import { randomUUID } from 'node:crypto';
import { ApiError, type Answer, type Conversation } from './protocols/protocol.ts';
import type { Account } from './world.ts';

const THOUGHT = 'Thinking it over.';

function foreign(path: string): ApiError {
  return path === '/v1/messages'
    ? new ApiError(400, 'messages.1.content.0: Invalid signature in thinking block', 'invalid_request_body')
    : new ApiError(401, 'input item ID does not belong to this connection', '');
}

const OPAQUE_BYTES = 288;

/** About 400 characters of base64, as the real ones are. It holds its own origin, so nothing is remembered. */
function opaque(connection: string, model: string): string {
  return Buffer.from(`${randomUUID()} ${connection} ${model} `.padEnd(OPAQUE_BYTES, randomUUID())).toString(
    'base64',
  );
}

function originOf(issued: string): { connection?: string; model?: string } {
  const text = Buffer.from(issued, 'base64').toString();
  return (
    (text.length === OPAQUE_BYTES && /^\S{36} (?<connection>\S{36}) (?<model>\S+) /.exec(text)?.groups) || {}
  );
}

export class ReplayScopes {
  readonly #connections = new WeakMap<Account, string>();

  /** The service can also stop accepting what it gave to an account that has not changed. */
  reconnect(account: Account): void {
    this.#connections.delete(account);
  }

  itemId(account: Account, model: string): string {
    return opaque(this.#connectionOf(account), model);
  }

  reasoning(account: Account, model: string): Answer['reasoning'] {
    return { text: THOUGHT, seal: this.itemId(account, model) };
  }

  /** Reasoning must come back unchanged and to its own model. An id that the client made up is let through. */
  check({ items, itemIds = [] }: Conversation, account: Account, model: string, path: string): void {
    const connection = this.#connectionOf(account);
    if (itemIds.some((id) => (originOf(id).connection ?? connection) !== connection)) throw foreign(path);
    for (const item of items) {
      if (item.kind !== 'reasoning') continue;
      const origin = originOf(item.seal);
      if (item.text !== THOUGHT || origin.model !== model) {
        throw new ApiError(400, 'The reasoning could not be verified', 'invalid_request_body');
      }
      if (origin.connection !== connection) throw foreign(path);
    }
  }

  #connectionOf(account: Account): string {
    const connection = this.#connections.get(account) ?? randomUUID();
    this.#connections.set(account, connection);
    return connection;
  }
}
