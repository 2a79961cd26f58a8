/** A side chat repeats its main session's prompt, which only the model that answered last has cached. */
import type { Message } from '@deepseek-ai/dsh-llm';
import type { CopilotModel } from '../models/model.ts';
import { evidenceOn } from '../turns/replay.ts';
import { assessLocally } from './assessment/local.ts';
import type { Explanation } from './contract.ts';
import { promptIn } from './conversation.ts';
import { WANTED, type Mode } from './modes.ts';

/** The last draw, if it was made in this mode, its model is still `eligible`, and the question needs no stronger one. */
export function drawToKeep(
  messages: readonly Message[],
  mode: Mode,
  eligible: readonly CopilotModel[],
): { model: CopilotModel; auto: Explanation } | undefined {
  const reply = messages.findLast(evidenceOn);
  const last = reply && evidenceOn(reply);
  const model = eligible.find(({ id }) => id === last?.model);
  const auto = last?.selection.auto;
  if (model === undefined || auto?.mode !== mode) return undefined;
  const isOutgrown =
    assessLocally(promptIn(messages)).demand === 'complex' && auto.wanted !== WANTED.complex[mode];
  return isOutgrown ? undefined : { model, auto };
}
