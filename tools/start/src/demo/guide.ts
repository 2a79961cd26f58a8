/** The demo's steps, for the terminal and for the browser. */
import type { DemoPart } from './part.ts';

export type Guide = readonly Pick<DemoPart, 'title' | 'steps'>[];

const DISCLAIMER =
  'This is a demo. DSH and the plugins are real; the model is scripted, and GitHub, Copilot and Telegram are stand-ins on this machine.';

export function guideAsText(url: string, guide: Guide): string {
  const sections = guide.map(({ title, steps }) =>
    [title, ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n'),
  );
  const heading = `\ndsh-tack demo: ${url}\n${DISCLAIMER}`;
  const ending = `These steps, and a button that restarts DSH: ${url}/demo\nPress Ctrl+C to stop. Open ${url} to begin.`;
  return [heading, ...sections, ending].join('\n\n');
}

export function guideAsHtml(guide: Guide): string {
  const sections = guide.map(
    ({ title, steps }) =>
      `<h2>${escape(title)}</h2><ol>${steps.map((step) => `<li>${markUp(step)}</li>`).join('')}</ol>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>dsh-tack demo</title>
<style>
  body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.6 system-ui, sans-serif; overflow-wrap: anywhere }
  h2 { margin-bottom: 0; font-size: 1.15rem }
  button { font: inherit }
</style>
<main>
  <h1>dsh-tack demo</h1>
  <p>${DISCLAIMER}</p>
  <p><a href="/" target="_blank">Open DSH</a></p>
  ${sections.join('\n')}
  <h2>See what survives a restart</h2>
  <p><button id="restart">Restart DSH</button> <span id="state" role="status"></span></p>
</main>
<script>
  restart.onclick = async () => {
    state.textContent = 'Restarting…';
    const run = () => fetch('/demo/run').then((reply) => (reply.ok ? reply.text() : null), () => null);
    const before = await run();
    await fetch('/demo/run', { method: 'DELETE' });
    while ([before, null].includes(await run())) await new Promise((resolve) => setTimeout(resolve, 300));
    state.textContent = 'DSH is back.';
  };
</script>
</html>`;
}

/** Addresses become links, and text between backticks becomes code. */
function markUp(step: string): string {
  return escape(step)
    .replace(/`([^`]+)`/g, '<code>$1</code>')
    .replace(/http:\/\/127\.0\.0\.1:\d+[\w/-]*/g, '<a href="$&" target="_blank">$&</a>');
}

function escape(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
