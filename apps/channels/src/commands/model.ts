/** `/model` lists the host's models, or picks one for this conversation alone. */
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import { safeMessage } from '@dsh-tack/credentials';
import { listChoices } from '../bindings/choices.ts';
import type { Model } from '../contract.ts';
import { amendSession } from '../conversations/directory.ts';
import { NOTICES } from '../delivery/notices.ts';
import { together, type Change } from '../ledger/ledger.ts';
import { canSee } from '../media/sight.ts';
import { settleWithNotice } from '../receipts/receipts.ts';
import type { Job } from './job.ts';

export function nameOf({ provider, model }: Model): string {
  return `${provider}/${model}`;
}

export async function chooseModel(
  { receipt, channel, conversations, signal }: Job,
  wanted: string,
): Promise<Change> {
  const { models } = await listChoices(channel.ctx);
  const matches = modelsMatching(models, wanted);
  const [model] = matches;
  if (wanted === '' || model === undefined || matches.length > 1) {
    const current = nameOf(await conversations.modelOf(receipt.chat));
    const offered = (model ? matches : models).map(nameOf);
    return settleWithNotice(receipt, NOTICES.models(current, offered, model === undefined && wanted !== ''));
  }

  try {
    const { owned, sessionId } = await conversations.open(receipt.chat, receipt.senderId);
    const hasPictures = owned.agent.session.deriveMessages().some(({ content }) => holdsPicture(content));
    if (hasPictures && !(await canSee(channel.ctx, model, signal))) {
      return settleWithNotice(receipt, NOTICES.modelIsBlind(nameOf(model)));
    }
    await owned.selectModel(model);
    return together(
      amendSession(sessionId, { model }),
      settleWithNotice(receipt, NOTICES.model(nameOf(model))),
    );
  } catch (error) {
    return settleWithNotice(receipt, NOTICES.noSession(safeMessage(error)));
  }
}

function holdsPicture(content: readonly ContentBlock[]): boolean {
  return content.some(
    (block) => block.type === 'image' || (block.type === 'tool-result' && holdsPicture(block.content)),
  );
}

/** A whole name wins over a part of another. */
export function modelsMatching(models: readonly Model[], written: string): Model[] {
  const wanted = written.toLowerCase();
  const exact = models.filter((model) =>
    [nameOf(model), model.model].some((name) => name.toLowerCase() === wanted),
  );
  return exact.length > 0 ? exact : models.filter((model) => nameOf(model).toLowerCase().includes(wanted));
}
