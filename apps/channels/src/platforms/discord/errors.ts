/** What a failed call or a closed gateway means, for the binding and for a send. */
import {
  DiscordAPIError,
  GatewayCloseCodes as Close,
  HTTPError,
  RateLimitError,
  RESTJSONErrorCodes as Code,
} from 'discord.js';
import { BindingError, type Problem } from '../../bindings/problems.ts';
import { PlatformError, transportErrorOf } from '../platform-error.ts';

/** Discord asks for no more calls after these. They are tried again rarely, since the cause may be mended in the developer portal. */
const FINAL_WAIT_MS = 180_000;

const FINAL_CLOSES: Readonly<Record<number, Problem['code']>> = {
  [Close.AuthenticationFailed]: 'bad-token',
  [Close.InvalidShard]: 'failed',
  [Close.ShardingRequired]: 'failed',
  [Close.InvalidAPIVersion]: 'failed',
  [Close.InvalidIntents]: 'failed',
  [Close.DisallowedIntents]: 'bad-intents',
};

/** These come with the status of a refusal, but say nothing against the call itself. */
const PASSING_CODES: readonly unknown[] = [
  Code.SendMessagesHasBeenTemporarilyDisabled,
  Code.FeatureTemporarilyDisabledServerSide,
  Code.CloudflareIsBlockingYourRequest,
];

/** Discord bans a bot that is refused too often. */
const PASSING_WAIT_MS = 30_000;

/** Discord has understood the call, and will not carry it out. */
export class Refusal extends PlatformError {
  readonly status: number;
  readonly code: DiscordAPIError['code'];

  constructor({ status, code, message }: DiscordAPIError) {
    super('failed', 'failed', message);
    this.status = status;
    this.code = code;
  }
}

/** A proxy or a firewall turned the call away, and may let it through later. */
class TurnedAway extends PlatformError {
  readonly status: number;

  constructor(status: number) {
    super('reconnecting', 'unsent', `HTTP ${status}`);
    this.status = status;
  }
}

/** The server has no such call. For a thing that is gone, Discord gives a code that names it. */
export function isUnserved(error: unknown): boolean {
  return (
    (error instanceof TurnedAway || (error instanceof Refusal && error.code === 0)) && error.status === 404
  );
}

export function isOpeningTooFast(error: unknown): boolean {
  return error instanceof Refusal && error.code === Code.OpeningDirectMessagesTooFast;
}

export function discordErrorOf(error: unknown): PlatformError {
  if (error instanceof RateLimitError) {
    const waitMs = Math.max(error.retryAfter, error.timeToReset);
    return new PlatformError('rate-limited', 'unsent', 'Too many requests.', waitMs);
  }
  if (error instanceof HTTPError)
    return new PlatformError('reconnecting', 'uncertain', `HTTP ${error.status}`);
  if (!(error instanceof DiscordAPIError)) return transportErrorOf(error);
  if (error.status === 401) return new PlatformError('bad-token', 'unsent', error.message, FINAL_WAIT_MS);
  if (PASSING_CODES.includes(error.code))
    return new PlatformError('reconnecting', 'unsent', error.message, PASSING_WAIT_MS);
  const isFromDiscord = typeof error.code === 'number' || error.status === 413;
  return isFromDiscord ? new Refusal(error) : new TurnedAway(error.status);
}

export function closeErrorOf(code: number | undefined, reason: string | undefined): BindingError {
  const name = code !== undefined && code in Close ? `${code} ${Close[code] ?? ''}` : undefined;
  const detail = `gateway: ${name ?? reason ?? 'the connection broke'}`;
  const final = FINAL_CLOSES[code ?? 0];
  return final ? new BindingError(final, detail, FINAL_WAIT_MS) : new BindingError('reconnecting', detail);
}

/** For what is gone or closed to the bot, which trying again would not change. */
export function skipRefusal(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}
