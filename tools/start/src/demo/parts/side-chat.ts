/** The side chat's demo. Its answers are worked out from the history that the model is really sent. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelReply, ModelRequest } from '@dsh-tack/testkit';
import type { StartDemoPart } from '../part.ts';

const WORD_MS = 50;
const PLAN = /plan an? (\d+(?:\.\d+)?) ?% discount/gi;
const BOUNDARY = 'A side chat starts here.';

export const start: StartDemoPart = () =>
  Promise.resolve({
    title: 'Side chat: ask beside the running agent',
    steps: [
      'In a new session, send `Plan a 15% discount for cart.js`, or any other percentage.',
      'Press Side chat in the header and ask `What is the main agent planning?`. The answer streams, and names your percentage.',
      'Ask `Apply it for me`. The edit is refused, since a side chat is read-only. The main session shows none of this.',
      'Restart DSH from the guide and reload the page. Press Side chat, pick the earlier chat and ask `What would an $80 cart cost?`.',
    ],
    reply,
  });

function reply(request: ModelRequest): ModelReply | undefined {
  const history = JSON.stringify(request.body.messages.filter(({ role }) => role === 'user'));
  const boundary = history.indexOf(BOUNDARY);
  if (boundary >= 0) return sideReply(request, percentageIn(history.slice(0, boundary)));

  const percentage = percentageIn(request.prompt);
  if (percentage === undefined) return undefined;
  return streamed(
    `Here is the plan:\n\n1. Add a \`DISCOUNT\` of ${percentage}% to \`cart.js\`.\n2. Apply it once, in \`total\`.\n3. Round the result to cents.`,
  );
}

function sideReply(
  { prompt, toolResults }: ModelRequest,
  percentage: number | undefined,
): ModelReply | undefined {
  const [result] = toolResults;
  if (/apply it/i.test(prompt)) {
    const edit = { file_path: 'cart.js', old_string: '0);', new_string: '0) * (1 - DISCOUNT);' };
    return result === undefined
      ? { toolCalls: [{ name: 'edit', arguments: edit }] }
      : streamed(`I tried to edit \`cart.js\`, and DSH answered:\n\n> ${result}`);
  }

  const price = /\$(\d+(?:\.\d+)?) cart/i.exec(prompt)?.[1];
  if (price === undefined && !/main agent planning/i.test(prompt)) return undefined;
  if (percentage === undefined) return streamed('I see no discount in the history that I was sent.');
  if (price !== undefined) {
    const cost = (Number(price) * (1 - percentage / 100)).toFixed(2);
    return streamed(`With the ${percentage}% from the main session, it would cost **${cost} dollars**.`);
  }
  if (result === undefined) return { toolCalls: [{ name: 'read', arguments: { file_path: 'cart.js' } }] };
  return streamed(
    `You asked it for a **${percentage}% discount** in \`cart.js\`. I read the file, and the change would come down to this:\n\n\`\`\`js\nconst DISCOUNT = ${percentage} / 100;\nconst due = total(items) * (1 - DISCOUNT);\n\`\`\`\n\nI know this from a copy of the main conversation, which goes on undisturbed.`,
  );
}

function percentageIn(text: string): number | undefined {
  const last = Array.from(text.matchAll(PLAN)).at(-1);
  return last && Number(last[1]);
}

function streamed(text: string): ModelReply {
  async function* words(): AsyncGenerator<string> {
    for (const word of text.split(/(?<= )/)) yield await sleep(WORD_MS, word);
  }
  return { text: words() };
}
