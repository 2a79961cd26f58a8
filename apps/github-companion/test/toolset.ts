/** What the tests of the opt-in toolsets share. */
import { expect } from '@jest/globals';
import { afterTest } from '@dsh-tack/testkit';
import { CATALOG } from '../src/tools/catalog.ts';
import { connectTo, GATE_OFF, runToEnd, runTool, startCompanion } from './companion.ts';

export function startWithToolset(github, toolset: string) {
  const config = { apiBaseUrl: github.apiUrl, [toolset]: true };
  return startCompanion(github.apiUrl, { rows: [{ id: 'github-tools', config }, GATE_OFF] });
}

/** What the person who approves the call would read. */
export function intentOf(github, name: string, args: object) {
  const tool = CATALOG.find((each) => each.name === name);
  return tool.intent(tool.parameters.parse(args), connectTo(github));
}

/** Follows the continuations, and checks each part against the default budget. */
export async function readAll(host, name: string, args: object) {
  const parts = await runToEnd(host, name, args);
  for (const { text } of parts) expect(text.length).toBeLessThanOrEqual(8000);
  return parts;
}

/** The text of calls that all succeed while GitHub leaves out whatever it may. */
export async function sparseText(github, host, calls: [string, object][]) {
  github.world.isSparse = true;
  afterTest(() => void (github.world.isSparse = false));
  const texts = [];
  for (const [name, args] of calls) {
    const { text, value } = await runTool(host, name, args);
    expect({ text, ok: value?.ok }).toMatchObject({ ok: true, text });
    texts.push(text);
  }
  return texts.join('\n');
}

/** Spoils the reply to the next mutation whose document matches, and not the queries before it. */
export function failMutation(github, document: RegExp, fault: string) {
  github.onRequest = ({ body }) => {
    if (!body.includes('"mutation') || !document.test(body)) return;
    github.onRequest = () => undefined;
    github.failNext(/graphql/, fault);
  };
}
