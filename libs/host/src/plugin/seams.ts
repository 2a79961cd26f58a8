/** Host services that a plugin does not list in `inject`, because some version or profile lacks them. */
import type { Context } from '@deepseek-ai/cordis';

/** The feature that meets this turns itself off and shows the message. The host keeps running. */
export class MissingSeamError extends Error {
  override readonly name = 'MissingSeamError';

  constructor(seam: string) {
    super(`This DSH profile or version has no ${seam}. Use the web profile of a supported DSH version.`);
  }
}

export function service<Name extends string & keyof Context>(
  ctx: Context,
  name: Name,
): NonNullable<Context[Name]> {
  const found = ctx.get(name) as Context[Name] | null | undefined;
  if (found === undefined || found === null) throw new MissingSeamError(`${name} service`);
  return found;
}
