import { expect, test } from '@jest/globals';
import { bootSample } from './fixtures/boot.ts';

const SECRET = 'canary-of-no-known-shape';
const ref = 'SAMPLE_TOKEN';

test('a page can set, replace and remove a secret, and learns only whether one is set', async () => {
  const host = await bootSample();
  host.watchSecret(SECRET);
  const stored = () => host.evaluate(async (ctx, name) => (await ctx.credentials.resolve(name))?.value, ref);

  expect(await host.call('sample/secrets/describe', { ref })).toEqual({
    configured: false,
    source: null,
    writable: true,
  });
  expect(await host.call('sample/secrets/set', { ref, value: ` ${SECRET}\r\n` })).toEqual({
    configured: true,
    source: 'file',
    writable: true,
  });
  expect(await stored()).toBe(SECRET);
  await expect(host.call('sample/secrets/set', { ref, value: `Bearer ${SECRET}` })).rejects.toThrow(
    'Copy it again',
  );
  host.watchSecret('canary-that-did-not-fit');
  const full = host.breakDisk({
    path: '.credentials',
    containing: 'did-not-fit',
    effect: 'full',
    written: 1,
  });
  await expect(host.call('sample/secrets/set', { ref, value: 'canary-that-did-not-fit' })).rejects.toThrow(
    'Free some disk space',
  );
  full.mend();
  expect(await stored()).toBe(SECRET);
  expect(await host.call('sample/secrets/unset', { ref })).toMatchObject({ configured: false });
  expect(await stored()).toBeUndefined();
  expect((await host.call('sample/state')).changedRefs).toEqual([ref, ref]);
});

test("a page cannot touch another plugin's secret, or one from the environment", async () => {
  const host = await bootSample({ env: { [ref]: SECRET } });
  host.watchSecret(SECRET);
  await expect(host.call('sample/secrets/unset', { ref: 'DEEPSEEK_API_KEY' })).rejects.toMatchObject({
    status: 403,
  });
  expect(await host.call('sample/secrets/describe', { ref })).toEqual({
    configured: true,
    source: 'env',
    writable: false,
  });
  await expect(host.call('sample/secrets/set', { ref, value: 'another-value' })).rejects.toThrow(
    'environment',
  );
});

test('a secret inside an error reaches no log, route reply, model request or session log', async () => {
  const host = await bootSample({
    credentials: { [ref]: SECRET },
    script: ({ toolResults }) =>
      toolResults[0] ?? { toolCalls: [{ name: 'sample_tool', arguments: { leak: true } }] },
  });
  const scrubbed = 'request failed: GET /bot[redacted]/me';

  await expect(host.call('sample/leak')).rejects.toThrow(scrubbed);
  expect((await (await host.newSession()).ask('leak')).text).toContain(scrubbed);
  expect(host.output).toContain(`Sent [redacted]: ${scrubbed}`);
  expect((await host.files()).filter(({ text }) => text.includes(SECRET)).map(({ path }) => path)).toEqual([
    '.credentials.yaml',
  ]);
  expect(await host.audit()).toEqual([]);
});
