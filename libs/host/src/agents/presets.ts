/** Gives an agent its tools. On the web profile they come from a preset; other profiles have none to mount. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent-presets';
import type { SessionLog } from '../sessions/log.ts';

export interface Composition {
  /** For the session's header. */
  readonly meta: { readonly agentPreset?: string };
  mount(agentCtx: Context): Promise<void> | void;
}

const NO_PRESETS: Composition = { meta: {}, mount: () => undefined };

/** The named preset, or the host's default. */
export async function presetNamed(ctx: Context, wanted: string | undefined): Promise<Composition> {
  const presets = ctx.get('agentPresets');
  if (presets === undefined) return NO_PRESETS;
  const { id } = await presets.resolve(wanted);
  return {
    meta: { agentPreset: id },
    mount: async (agentCtx) => {
      await presets.mount(agentCtx, id);
    },
  };
}

export function presetIdOf({ header, events }: SessionLog): string | undefined {
  const selected = events.findLast((event) => event.type === 'agent-preset/selected');
  return selected?.data.agentPreset ?? header.agentPreset;
}

export function presetOfLog(ctx: Context, log: SessionLog): Promise<Composition> {
  return presetNamed(ctx, presetIdOf(log));
}

/** The very tools that a live parent has, even if its preset's file has changed since. */
export async function presetOfParent(ctx: Context, parent: SessionLog): Promise<Composition> {
  const presets = ctx.get('agentPresets');
  const parentCtx = ctx.get('agents')?.get(parent.header.id)?.ctx;
  const id = parentCtx && presets?.composedPreset(parentCtx);
  if (parentCtx === undefined || id === undefined) return presetOfLog(ctx, parent);
  return { meta: { agentPreset: id }, mount: (agentCtx) => void presets?.composeFrom(agentCtx, parentCtx) };
}
