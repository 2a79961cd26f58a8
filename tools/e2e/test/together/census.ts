/** For `node --import`: counts what keeps running in a host, whether or not it holds the process open. */
import { createHook } from 'node:async_hooks';
import { getEventListeners } from 'node:events';

const LASTING =
  /^(Timeout|TCPWRAP|TCPSERVERWRAP|PIPEWRAP|PIPESERVERWRAP|PROCESSWRAP|FSEVENTWRAP|STATWATCHER|WORKER)$/;

const live = new Map();
Error.stackTraceLimit = 40;

createHook({
  trackPromises: false,
  init(id, type) {
    if (!LASTING.test(type)) return;
    const maker = /node_modules\/@dsh-tack\/([\w-]+)\//.exec(new Error().stack)?.[1] ?? 'the host';
    live.set(id, `${type} of ${maker}`);
  },
  destroy: (id) => void live.delete(id),
}).enable();

globalThis.census = (ctx) => {
  const counts = {};
  const add = (name, count = 1) => count > 0 && (counts[name] = (counts[name] ?? 0) + count);
  for (const name of live.values()) add(name);
  for (const event of process.eventNames())
    add(`listener of process ${String(event)}`, getEventListeners(process, event).length);
  for (const [event, hooks] of Object.entries(ctx.events._hooks)) add(`listener of ${event}`, hooks.length);
  for (const { fibers } of ctx.registry.values()) add('plugin instance', fibers.length);
  add('route', ctx.webServer.exact.size + ctx.webServer.prefixes.size);
  add('tool', ctx.tools.schemas().length);
  add('agent', ctx.agents.list().length);
  return counts;
};
