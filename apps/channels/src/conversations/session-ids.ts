/** A channel session's id names its scope, so neither row can mistake another session for one of ours. */
import { randomUUID } from 'node:crypto';

const CHANNEL_SESSION = /^channel-[\da-f]{16}-[\da-f-]{36}$/;

export function newSessionId(scopeKey: string): string {
  return `channel-${scopeKey}-${randomUUID()}`;
}

export function isChannelSession(sessionId: string, scopeKey = ''): boolean {
  return CHANNEL_SESSION.test(sessionId) && sessionId.startsWith(`channel-${scopeKey}`);
}
