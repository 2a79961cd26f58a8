/** What one request cost, by the service's own receipt. A credit is 10⁹ nano-AIU, and only integers are kept. */
import { allow, observed, unknown, type Figure } from '@dsh-tack/evidence';

interface WireEvent {
  readonly type?: unknown;
  readonly choices?: readonly ({ readonly finish_reason?: unknown } | null)[] | null;
  readonly usage?: unknown;
  readonly response?: { readonly usage?: unknown } | null;
  readonly copilot_usage?: { readonly total_nano_aiu?: unknown } | null;
}

const FINISHING_TYPES = new Set<unknown>([
  'message_delta',
  'response.completed',
  'response.incomplete',
  'response.failed',
]);

export class Receipt {
  /** Whether the final token counts came. Those from the start of a reply lack its output. */
  hasUsage = false;
  #finished = false;
  #nanoAiu: number | null = null;

  /** Some models repeat the field on every chunk, with zeros until the last, so earlier values do not count. */
  readonly read = (raw: unknown): void => {
    const event = raw as WireEvent | null;
    this.#finished ||= FINISHING_TYPES.has(event?.type) || Boolean(event?.choices?.[0]?.finish_reason);
    if (!this.#finished) return;
    this.#nanoAiu = allow.count(event?.copilot_usage?.total_nano_aiu) ?? this.#nanoAiu;
    this.hasUsage ||= Boolean(event?.usage ?? event?.response?.usage);
  };

  get nanoAiu(): Figure {
    if (this.#nanoAiu !== null) return observed(this.#nanoAiu, 'copilot_usage');
    return unknown(this.#finished ? 'not-reported' : 'unfinished');
  }
}
