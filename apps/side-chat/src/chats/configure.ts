/** Changes one chat's model or mode. The record goes first, so that a restart never brings back a wider mode. */
import type { Context } from '@deepseek-ai/cordis';
import type { Awake } from './chat.ts';
import type { Mode, ModelChoice } from '../transcript/state.ts';
import { checkModel, holdsImages } from '../models/check.ts';

export async function configure(
  ctx: Context,
  { agent, record, update }: Awake,
  wanted: { readonly mode?: Mode | undefined; readonly model?: ModelChoice | undefined },
): Promise<void> {
  if (wanted.model) await checkModel(ctx, wanted.model, holdsImages(agent.session));
  const { mode = record.mode, model = record.model } = wanted;
  await update({ mode, model });
  await Promise.all([agent.selectModel(model), agent.setMode(mode)]);
}
