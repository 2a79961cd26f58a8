/** A channel session's id names its scope, so neither row can mistake another session for one of ours. */
import { hash, randomUUID } from 'node:crypto';
import type { Scope } from '../bindings/scope.ts';

const CHANNEL_SESSION = /^channel-[\da-f]{16}-[\da-f-]{36}$/;

export function scopeKeyOf(accountId: string, { workspace, permissionPreset, model }: Scope): string {
  const identity = [
    accountId,
    workspace,
    permissionPreset,
    model?.provider,
    model?.model,
    model?.reasoningEffort,
  ];
  return hash('sha256', JSON.stringify(identity)).slice(0, 16);
}

export function newSessionId(scopeKey: string): string {
  return `channel-${scopeKey}-${randomUUID()}`;
}

export function isChannelSession(sessionId: string, scopeKey = ''): boolean {
  return CHANNEL_SESSION.test(sessionId) && sessionId.startsWith(`channel-${scopeKey}`);
}
