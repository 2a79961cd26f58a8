/** Finds what a session's own folder and choice say about its account. */
import type { Context } from '@deepseek-ai/cordis';
import type { SessionHeader, SessionId } from '@deepseek-ai/dsh-session';
import { BoundedMap } from '@dsh-tack/evidence';
import { readSession } from '@dsh-tack/host';
import type { Core } from '../core.ts';
import type { CopilotSettings } from '../settings.ts';
import type { Claims } from './decision.ts';
import { SessionChoices } from './session-choices.ts';
import { bindingFor, type Binding } from './workspaces.ts';

const MAX_REMEMBERED_SESSIONS = 4096;

type Bound = CopilotSettings['workspaceAccounts'];

export class SessionClaims {
  readonly choices: SessionChoices;
  readonly #ctx: Context;
  readonly #bindings = new BoundedMap<
    string,
    { readonly among: Bound; readonly binding: Binding | undefined }
  >(MAX_REMEMBERED_SESSIONS);

  constructor(ctx: Context, accounts: Core['accounts']) {
    this.#ctx = ctx;
    this.choices = new SessionChoices(ctx);
    // A fork takes its origin's choice at once, since that can change before the fork is first used.
    ctx.on('session/created', ({ id, header }) => {
      const forkOf = originOf(header);
      if (forkOf === undefined || accounts.all().length === 0) return;
      // Its first turn tries again, and reports what fails.
      this.choices.of(id, forkOf).catch(() => undefined);
    });
  }

  async of(session: string, { workspaceAccounts }: CopilotSettings): Promise<Claims> {
    const header = this.#ctx.get('sessions')?.get(session as SessionId)?.header;
    const binding = await this.#bindingOf(session, workspaceAccounts);
    return binding ? { binding } : { chosen: await this.choices.of(session, originOf(header)) };
  }

  async #bindingOf(session: string, bound: Bound): Promise<Binding | undefined> {
    const known = this.#bindings.get(session);
    if (known?.among === bound) return known.binding;
    if (Object.keys(bound).length === 0) return undefined;

    // A side chat's main session may be on disk only. One that cannot be read at all gets no account.
    const { header } = await readSession(this.#ctx, session);
    const binding = await bindingFor(header.cwd ?? process.cwd(), bound);
    this.#bindings.set(session, { among: bound, binding });
    return binding;
  }
}

/** The session that the user forked this one from. */
export function originOf(header: SessionHeader | undefined): string | undefined {
  return header?.origin === 'subagent' ? undefined : header?.parentSession;
}
