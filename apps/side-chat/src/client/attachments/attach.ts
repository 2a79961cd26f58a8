/** Reads files into a draft. Each is judged alone, so one that is refused does not hold back the others. */
import type { Limits } from '../../contract.ts';
import { api } from '../api.ts';
import type { Draft } from '../composer/drafts.ts';
import { objectionTo } from './admission.ts';
import { text } from './text.ts';

const HEAD_BYTES = 8192;
const MAX_REFUSALS_SHOWN = 3;

export function attachFiles(draft: Draft, files: readonly File[]): void {
  draft.read(async () => {
    const limits = await api.call('limits', {});
    const refusals = new Set<string | undefined>();
    for (const file of files) {
      refusals.add(await attach(draft, file, limits).catch(() => text.now().unreadable(file.name)));
    }
    refusals.delete(undefined);
    if (refusals.size > 0) throw new Error([...refusals].slice(0, MAX_REFUSALS_SHOWN).join('\n'));
  });
}

/** Gives the reason if the file is refused. */
async function attach(draft: Draft, file: File, limits: Limits): Promise<string | undefined> {
  const { name, type, size } = file;
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const objection = objectionTo({ type, size, head }, draft.get().message.attachments, limits);
  if (objection) return text.now().objections[objection](name, limits);

  if (limits.imageTypes.includes(type)) (await createImageBitmap(file)).close();
  const base64 = await base64Of(file);
  const isHeld = draft.get().message.attachments.some((held) => held.name === name && held.base64 === base64);
  if (!isHeld) draft.add({ attachments: [{ name, mediaType: type, base64 }] });
  return undefined;
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const url = reader.result as string;
      resolve(url.slice(url.lastIndexOf(',') + 1));
    };
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
