/** Refuses a model that could not answer, before it is chosen or sent an image. */
import type { Context } from '@deepseek-ai/cordis';
import type { ContentBlock, LlmCallConfig } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';
import { safeMessage } from '@dsh-tack/credentials';
import { RouteError, service } from '@dsh-tack/host';
import type { ModelChoice } from '../transcript/state.ts';

export async function checkModel(ctx: Context, choice: ModelChoice, hasImages: boolean): Promise<void> {
  const llm = service(ctx, 'llm');
  const [{ inputModalities }] = await Promise.all([
    llm.resolveModelInfo(choice.provider, choice.model),
    llm.resolveCallConfig(choice as LlmCallConfig),
  ]).catch((error: unknown) => {
    throw new RouteError('no-model', `That model cannot be used (${safeMessage(error)}). Pick another.`, 409);
  });
  if (hasImages && inputModalities?.includes('image') === false) {
    const message = `${choice.model} cannot see images, and this conversation would hold one. Pick a model that can, or leave the image out.`;
    throw new RouteError('no-vision', message, 409);
  }
}

export function holdsImages(session: Session | undefined): boolean {
  return session?.deriveMessages().some(({ content }) => content.some(isImage)) ?? false;
}

function isImage(block: ContentBlock): boolean {
  return block.type === 'image' || (block.type === 'tool-result' && block.content.some(isImage));
}
