/** The gate's decision about one call. */

export interface GatePolicy {
  readonly mode: 'off' | 'writes' | 'all';
  readonly action: 'ask' | 'deny';
  readonly excludeTools: readonly string[];
}

export interface Call {
  readonly name: string;
  readonly access: 'read' | 'write';
}

export type Verdict = { readonly kind: 'pass' | 'ask' } | { readonly kind: 'deny'; readonly reason: string };

/** `permissions` searches the session's log, so it is called only for a call that the gate stops. */
export function judge(
  { name, access }: Call,
  { mode, action, excludeTools }: GatePolicy,
  permissions: () => { readonly canAsk: boolean; readonly fullAccess: boolean },
): Verdict {
  const isCovered = mode === 'all' || (mode === 'writes' && access === 'write');
  if (!isCovered || excludeTools.includes(name)) return { kind: 'pass' };
  if (action === 'deny') {
    const reason = `The GitHub permission gate is set to refuse ${name}. The user can change that in DSH's Settings, under GitHub.`;
    return { kind: 'deny', reason };
  }
  const { canAsk, fullAccess } = permissions();
  if (canAsk) return { kind: 'ask' };
  // Having no prompts is not consent by itself: every subagent runs that way.
  if (fullAccess) return { kind: 'pass' };
  const reason = `${name} needs the user's approval, and this session cannot ask for it. Report what you meant to do, so that it can be done from a session that can.`;
  return { kind: 'deny', reason };
}
