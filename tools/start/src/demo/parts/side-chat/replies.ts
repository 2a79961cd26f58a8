/** What the demo's model says in and beside a session. It is worked out from the history that it is really sent. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelReply, ModelRequest } from '@dsh-tack/testkit';

const WORD_MS = 50;
const PLAN = /plan an? (\d+(?:\.\d+)?) ?% discount/gi;
const BOUNDARY = 'A side chat starts here.';

export function reply(request: ModelRequest): ModelReply | undefined {
  const history = JSON.stringify(request.body.messages.filter(({ role }) => role === 'user'));
  if (history.includes(BOUNDARY)) return sideReply(request, percentageIn(history));

  const percentage = percentageIn(request.prompt);
  return percentage === undefined
    ? undefined
    : streamed(`Here is the plan:\n\n${planOf(percentage).join('\n')}`);
}

function sideReply(request: ModelRequest, percentage: number | undefined): ModelReply | undefined {
  const answer = ANSWERS.find(([question]) => question.test(request.prompt))?.[1];
  if (answer === undefined) return undefined;
  if (percentage === undefined) return streamed('I see no discount in the history that I was sent.');
  return answer(request, percentage);
}

const PRICE = /\$(\d+(?:\.\d+)?) cart/i;

const ANSWERS: [question: RegExp, answer: (request: ModelRequest, percentage: number) => ModelReply][] = [
  [/main agent planning/i, explainPlan],
  [/apply it for me/i, applyPlan],
  [PRICE, priceCart],
  [/where is this from/i, locateQuote],
];

function explainPlan({ toolResults }: ModelRequest, percentage: number): ModelReply {
  if (toolResults.length === 0) return { toolCalls: [{ name: 'read', arguments: { file_path: 'cart.js' } }] };
  return streamed(
    `You asked it for a **${percentage}% discount** in \`cart.js\`. I read the file, and the change would come down to this:\n\n\`\`\`js\nconst DISCOUNT = ${percentage} / 100;\nconst due = total(items) * (1 - DISCOUNT);\n\`\`\`\n\nI know this from a copy of the main conversation, which goes on undisturbed.`,
  );
}

function applyPlan({ toolResults: [result] }: ModelRequest, percentage: number): ModelReply {
  const file = { file_path: 'discount.js', content: `export const DISCOUNT = ${percentage} / 100;\n` };
  if (result === undefined) return { toolCalls: [{ name: 'write', arguments: file }] };
  if (result.startsWith('Error'))
    return streamed(`I tried to write \`discount.js\`, and DSH answered:\n\n> ${result}`);
  return streamed('The discount is now in `discount.js`.');
}

function priceCart({ prompt }: ModelRequest, percentage: number): ModelReply {
  const cost = (Number(PRICE.exec(prompt)?.[1]) * (1 - percentage / 100)).toFixed(2);
  return streamed(`With the ${percentage}% from the main session, it would cost **${cost} dollars**.`);
}

function locateQuote({ prompt }: ModelRequest, percentage: number): ModelReply {
  const quote = /^The user quotes: "(.+)"$/m.exec(prompt)?.[1]?.trim();
  const step = planOf(percentage).findIndex((line) => quote && line.replaceAll('`', '').includes(quote));
  if (step < 0) return streamed("I find no quote from main's latest plan in your question.");
  return streamed(`“${quote}” is from **step ${step + 1}** of main's plan.`);
}

function planOf(percentage: number): string[] {
  return [
    `1. Add a \`DISCOUNT\` of ${percentage}% to \`cart.js\`.`,
    '2. Apply it once, in `total`.',
    '3. Round the result to cents.',
  ];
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
