/** Keeps a token for one line. All calls share it, and share each renewal. */
import { untilAborted } from '@dsh-tack/http';
import { BindingError } from '../../bindings/problems.ts';
import type { Access } from '../platform.ts';
import { addressOf } from './addresses.ts';
import { projectOf, requestGrant, type Grant, type Project } from './grants.ts';

/** As Photon's own client does. */
const RENEWAL_POINT = 0.8;
const EARLY_RENEWAL_PAUSE_MS = 10_000;

interface Held {
  readonly project: Project;
  readonly grant: Grant;
  renewAt: number;
  expiresAt: number;
}

function hold(project: Project, grant: Grant, askedAt: number): Held {
  const { lifetimeMs } = grant;
  return { project, grant, renewAt: askedAt + lifetimeMs * RENEWAL_POINT, expiresAt: askedAt + lifetimeMs };
}

export class Login {
  readonly projectId: string;
  readonly number: string | undefined;
  readonly #access: Access;
  readonly #closing = new AbortController();
  #held: Held;
  #renewal: { readonly project: Project; readonly grant: Promise<Grant> } | undefined;

  static async start(access: Access, signal: AbortSignal): Promise<Login> {
    const project = projectOf(await access.token());
    const askedAt = Date.now();
    const wanted = addressOf(access.binding.accountId ?? '');
    const grant = await untilAborted(requestGrant(access, project, wanted, signal), signal);
    return new Login(access, hold(project, grant, askedAt));
  }

  private constructor(access: Access, held: Held) {
    this.#access = access;
    this.#held = held;
    this.projectId = held.project.id;
    this.number = held.grant.number;
  }

  /** The newest token, for the header of a call that `grant` has prepared. */
  get bearer(): string {
    return this.#held.grant.token.reveal();
  }

  async grant(): Promise<Grant> {
    const project = projectOf(await this.#access.token());
    if (project.id !== this.projectId) throw new BindingError('account-changed');
    const held = this.#held;
    const now = Date.now();
    if (now >= held.expiresAt || !project.secret.equals(held.project.secret)) return this.#renew(project);
    if (now >= held.renewAt) {
      held.renewAt = now + EARLY_RENEWAL_PAUSE_MS;
      // The old token still works, so a failure matters only if it lasts until that one expires.
      this.#renew(project).catch(() => undefined);
    }
    return held.grant;
  }

  /** For a token that the server has refused before its time. */
  expire(grant: Grant): void {
    if (this.#held.grant === grant) this.#held.expiresAt = 0;
  }

  close(): void {
    this.#closing.abort();
  }

  #renew(project: Project): Promise<Grant> {
    if (this.#renewal?.project.secret.equals(project.secret)) return this.#renewal.grant;
    const grant = this.#request(project).finally(() => {
      if (this.#renewal?.grant === grant) this.#renewal = undefined;
    });
    this.#renewal = { project, grant };
    return grant;
  }

  async #request(project: Project): Promise<Grant> {
    const askedAt = Date.now();
    const grant = await requestGrant(this.#access, project, this.number, this.#closing.signal);
    if (grant.number !== this.number) throw new BindingError('account-changed');
    this.#held = hold(project, grant, askedAt);
    return grant;
  }
}
