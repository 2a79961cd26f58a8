/** Puts every `github_*` call before the gate's policy. */
import type { Context } from '@deepseek-ai/cordis';
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools';
import { permissionsOf } from '@dsh-tack/host';
import type { Settings } from '@dsh-tack/settings';
import { judge, type GatePolicy } from './policy.ts';
import { spelledOut } from './wording.ts';

export function watchCalls(ctx: Context, settings: Settings<GatePolicy>): void {
  const decide = async (
    call: ToolExecution,
    next: () => Promise<PreToolDecision>,
  ): Promise<PreToolDecision> => {
    const { name, agent } = call;
    // A tool that does not exist, or is switched off, is the host's to refuse.
    if (!name.startsWith('github_') || ctx.tools.get(name, agent) === undefined) return next();

    const toolbox = ctx.get('githubTools');
    const ours = toolbox?.offers(name) ? await toolbox.calls() : undefined;
    // Nothing is known of another plugin's GitHub tool, so it counts as a write.
    const access = ours ? await ours.accessOf(call) : 'write';
    const verdict = judge({ name, access }, settings.getOrThrow(), () => permissionsOf(ctx, agent?.session));
    if (verdict.kind === 'deny') return verdict;

    // Answering `allow` would skip the later listeners, and asking would outrank their refusal.
    const others = await next();
    if (verdict.kind === 'pass' || others.kind === 'deny') return others;

    const preview = ours
      ? await ours.preview(call)
      : { prompt: `Run ${name}, a tool of another plugin, with ${JSON.stringify(call.arguments)}` };
    if ('obstacle' in preview) return { kind: 'deny', reason: preview.obstacle };
    const otherReason = others.kind === 'ask' && others.reason ? `${others.reason} ` : '';
    return { kind: 'ask', reason: otherReason + spelledOut(preview.prompt) };
  };

  // First in line, so that no earlier listener's `allow` can skip the gate.
  ctx.on('tools/pre-execute', decide, { prepend: true });
}
