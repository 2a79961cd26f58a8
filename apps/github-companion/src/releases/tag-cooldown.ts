/** Keeps a loop from releasing one tag again and again, each time starting its workflows. It lasts until DSH stops. */
import { Refusal } from '../api/errors.ts';
import type { ToolSettings } from '../settings.ts';

const MAX_TAGS = 1000;

export class TagCooldown {
  readonly #releasedAt = new Map<string, number>();

  /** `place` names the server and the repository. */
  require(place: string, tag: string, settings: ToolSettings, now = Date.now()): void {
    const { actionsGuardEnabled, actionsGuardTagCooldownMinutes: minutes } = settings;
    const leftMs = (this.#releasedAt.get(keyOf(place, tag)) ?? -Infinity) + minutes * 60_000 - now;
    if (!actionsGuardEnabled || minutes === 0 || leftMs <= 0) return;
    const message = `Nothing was changed: ${tag} was released a short while ago, and can be again in ${Math.ceil(leftMs / 60_000)} min. Fix the cause and release a new version; only the user can change actionsGuardTagCooldownMinutes.`;
    throw new Refusal(429, message, { code: 'release_tag_cooldown' });
  }

  start(place: string, tag: string, now = Date.now()): void {
    const key = keyOf(place, tag);
    this.#releasedAt.delete(key);
    this.#releasedAt.set(key, now);
    const [oldest = ''] = this.#releasedAt.keys();
    if (this.#releasedAt.size > MAX_TAGS) this.#releasedAt.delete(oldest);
  }
}

/** A repository's name is the same in any case, and a tag's is not. */
function keyOf(place: string, tag: string): string {
  return `${place.toLowerCase()} ${tag}`;
}
