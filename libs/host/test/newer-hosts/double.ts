/**
 * Fakes of DSH 0.1.5 and 0.2.2, which cannot be installed. They follow those versions' published source and
 * migration notes, and throw wherever the real host does. Cordis itself is real.
 */
import { Context } from '@deepseek-ai/cordis';
import { serveOnLoopback } from '@dsh-tack/stand-ins/server';
import { afterTest } from '@dsh-tack/testkit';

export async function newerHost(version: '0.1.5' | '0.2.2') {
  const ctx = new Context();
  afterTest(() => ctx.fiber.dispose());
  const format = version === '0.1.5' ? 3 : 4;
  const stored = new Map();
  const live = new Map();
  const handles = { open: 0 };

  const checkSource = ({ source }) => {
    const isValid =
      format === 4
        ? /^(user|plugin:.+)$/.test(source.kind) && Object.keys(source).length === 1
        : source.kind === 'user' || (source.kind === 'plugin' && typeof source.plugin === 'string');
    if (!isValid) throw new Error(`invalid message source ${JSON.stringify(source)}`);
  };

  const launch = async (header, events, setup) => {
    const session = { id: header.id, header, snapshotEvents: () => events };
    const waiting = events.filter(({ type }) => type === 'agent/inbox/spliced');
    const agent = {
      session,
      waiting,
      inbox: { clear: () => waiting.splice(0) },
      inject: checkSource,
      followup: checkSource,
    };
    if (version === '0.2.2') agent.model = { select: (choice) => void (agent.selected = choice) };
    await setup(ctx.extend(), agent);
    live.set(header.id, agent);
    stored.set(header.id, { header, events });
    return { agent, dispose: async () => void live.delete(header.id) };
  };

  ctx.provide('agents', {
    get: (id) => live.get(id),
    create: async ({ sessionId, meta, seed = [], inheritedEventCount, setup }) => {
      if ('seedLength' in meta) throw new Error('a header with seedLength is rejected');
      if (seed.length > 0 && (!meta.isSeeded || inheritedEventCount !== seed.length))
        throw new Error('a seed must be declared');
      return launch({ version: format, id: sessionId, isSeeded: false, ...meta }, [...seed], setup);
    },
    resume: async ({ resumeSessionId, setup }) => {
      if (live.has(resumeSessionId)) throw new Error('SessionAlreadyOwnedError');
      const { header, events } = stored.get(resumeSessionId);
      return launch(header, events, setup);
    },
  });
  ctx.provide('sessions', { get: (id) => live.get(id)?.session, flush: async () => true });
  ctx.provide('sessionPersistence', {
    list: async () => [...stored.values()].map(({ header }) => ({ header, revision: 1 })),
    open: async (id, mode) => {
      if (mode !== 'read') throw new Error('SessionAlreadyOwnedError');
      const { header, events } = stored.get(id);
      handles.open++;
      return { header, read: async () => ({ events }), close: async () => void handles.open-- };
    },
  });

  const routes = new Map();
  const server = await serveOnLoopback((request, response) => routes.get(request.url)(request, response));
  afterTest(() => server.close());
  ctx.provide('webServer', {
    register: ({ path, handler }) => (routes.set(path, handler), () => routes.delete(path)),
  });

  const provideConnection = () =>
    ctx.provide('connection', {
      requestRejection: ({ headers }) =>
        headers['sec-fetch-site'] === 'cross-site' ? 403 : headers.cookie ? undefined : 401,
      ...(version === '0.2.2' && {
        admit: ({ headers }) => ({ peer: { principal: { kind: headers.cookie } } }),
      }),
    });

  return { ctx, url: server.url, handles, provideConnection };
}

/** The settings service from DSH 0.1.7: it has no `register`, and edits a row's volatile config by the row's id. */
export function provideRowSettings(ctx, rowId, initial) {
  let value = initial;
  let revision = 0;
  const presentations = [];
  ctx.provide('settings', {
    configure: (presentation) => (presentations.push(presentation), () => undefined),
    describe: () => [{ ns: rowId, revision, value }],
    mutate: async (ns, changes, expected) => {
      if (ns !== rowId) throw new Error(`No configurable plugin entry "${ns}"`);
      if (expected !== revision) throw Object.assign(new Error('changed'), { code: 'SETTINGS_CONFLICT' });
      value = { ...value, ...Object.fromEntries(changes.map((change) => [change.path[0], change.value])) };
      revision++;
      ctx.emit('loader/volatile-update');
    },
  });
  return { config: { get: () => value }, presentations };
}
