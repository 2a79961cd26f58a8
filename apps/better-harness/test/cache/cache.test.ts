import { appendFile, mkdir, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { ClaudeTranscript, CopilotTranscript, eventually, scratchFolder } from '@dsh-tack/testkit';
import { MAX_CACHE_FILES } from '../../src/cache/folder.ts';
import { stateOf } from '../../src/cache/stamps.ts';
import { TapeReader, TapeWriter } from '../../src/cache/tape.ts';
import { resolveScope } from '../../src/scope/scope.ts';
import { scan } from '../../src/session-analysis/scan.ts';
import { homeWith, SHOP, transcriptsIn } from '../homes.ts';

const failing = (folder = SHOP) =>
  new CopilotTranscript(folder).prompt('Go').respond({
    inputTokens: 5,
    outputTokens: 2,
    calls: [{ name: 'bash', arguments: { command: 'npm test' }, exitCode: 1 }],
  });

/** Also gives how many files were read. It waits until every file is old enough to be cached. */
async function scanOf(home, cacheFolder, { threads, ...request } = {}) {
  const files = await readdir(home, { recursive: true });
  await eventually(() =>
    expect(files.filter((name) => stateOf(join(home, name), 0).stamp === null)).toEqual([]),
  );
  const scope = resolveScope(
    { cwd: SHOP, platform: 'copilot,claude', homes: { copilot: home, claude: home }, ...request },
    {},
  );
  const sessions = [];
  const read = new Map();
  const others = new Map(scope.sources.map(({ host }) => [host.id, Promise.withResolvers()]));
  const onProgress = ({ platform, done, total }) => {
    read.set(platform, done);
    if (done >= total - 1) others.get(platform).resolve();
  };
  // So few files would be read before a second thread had started, so the first waits with the one it took.
  const waiting = ({ host, home }) => ({
    home,
    host: { ...host, identify: (...args) => others.get(host.id).promise.then(() => host.identify(...args)) },
  });
  const isShared = ({ host }) =>
    threads > 1 &&
    files.filter((name) => name.startsWith(host.sessionsFolder) && name.endsWith('.jsonl')).length > 1;
  const sources = scope.sources.map((source) => (isShared(source) ? waiting(source) : source));
  const coverage = await scan({ ...scope, sources, cacheFolder }, (session) => sessions.push(session), {
    threads,
    onProgress,
  });
  return { result: { sessions, coverage }, read: [...read.values()].reduce((sum, count) => sum + count, 0) };
}

const summariesIn = async (cache) => (await readdir(cache)).filter((name) => name.endsWith('.summaries'));

test('a tape gives back any run of plain values', async () => {
  const value = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.double().map((number) => number + 0),
    fc.integer(),
    fc.maxSafeNat(),
    fc.constantFrom(null, undefined, true, false),
  );
  await fc.assert(
    fc.property(fc.array(value), fc.constantFrom(1, 1, 1, 3000), (some, copies) => {
      const values = Array(copies).fill(some).flat();
      const writer = new TapeWriter();
      for (const item of values) writer.put(item);
      const reader = new TapeReader(writer.finish());
      expect(values.every((item) => Object.is(reader.take(), item))).toBe(true);
    }),
    { numRuns: 60 },
  );
});

test('cached, parallel and plain scans are equal, also after files grow and go', async () => {
  const call = fc.record({
    command: fc.constantFrom('npm test', 'ls', 'git push -f', 'nope é'),
    exitCode: fc.constantFrom(0, 1, 127),
  });
  const session = fc.record({
    host: fc.constantFrom('copilot', 'claude'),
    folder: fc.constantFrom(SHOP, `${SHOP}/src`, `${SHOP}-2`),
    day: fc.integer({ min: 1, max: 4 }),
    calls: fc.array(call, { maxLength: 4 }),
    isForked: fc.boolean(),
  });
  const window = fc.constantFrom({}, { since: '2027-01-02' }, { until: '2027-01-03T09:00:03' });
  await fc.assert(
    fc.asyncProperty(fc.array(session, { minLength: 3, maxLength: 9 }), window, async (plans, dates) => {
      const [home, cache] = [await scratchFolder(), await scratchFolder()];
      for (const { host, folder, day, calls, isForked } of plans) {
        const Transcript = host === 'copilot' ? CopilotTranscript : ClaudeTranscript;
        const transcript = new Transcript(folder, `2027-01-0${day}T09:00:00Z`).prompt('Go').respond({
          inputTokens: day,
          outputTokens: 2 ** 30 + day,
          calls: calls.map(({ command, exitCode }) => ({
            name: host === 'copilot' ? 'bash' : 'Bash',
            arguments: { command },
            input: { command },
            exitCode,
            isError: exitCode > 0,
          })),
        });
        await transcript.saveIn(home);
        if (isForked)
          await Object.assign(transcript, { id: `fork-${transcript.id}` })
            .prompt('Again')
            .saveIn(home);
      }
      const plain = async () => {
        await Promise.all((await summariesIn(cache)).map((name) => rm(join(cache, name))));
        return (await scanOf(home, cache, { ...dates, threads: 1 })).result;
      };
      const parallel = await scanOf(home, cache, { ...dates, threads: 2 });
      const cached = await scanOf(home, cache, dates);
      expect(cached).toEqual({ result: parallel.result, read: 0 });
      expect(cached.result).toEqual(await plain());

      const [gone, grown] = (await readdir(home, { recursive: true })).filter((name) =>
        name.endsWith('.jsonl'),
      );
      await rm(join(home, gone));
      await appendFile(join(home, grown), '{"type":"torn');
      expect((await scanOf(home, cache, dates)).result).toEqual(await plain());
    }),
    { numRuns: 6 },
  );
});

test('only a file that changed is read again, whatever the window', async () => {
  const [home, cache] = [await homeWith(failing(), failing(), failing('/elsewhere')), await scratchFolder()];
  expect((await scanOf(home, cache)).read).toBe(3);
  expect((await scanOf(home, cache, { since: '2027-01-01' })).read).toBe(0);

  // The same size and the same time of modification.
  const [path] = await transcriptsIn(home);
  for (const model of ['gpt-5.5', 'gpt-5.6']) {
    await writeFile(path, (await readFile(path, 'utf8')).replaceAll(/gpt-5\.\d/g, model));
    await utimes(path, 1000, 1000);
    expect((await scanOf(home, cache)).read).toBe(1);
  }
  expect((await scanOf(home, cache, { workspace: '/elsewhere' })).result.sessions).toHaveLength(1);
});

test('a small change in a large history is read without a rewrite, and a deleted session is forgotten', async () => {
  const [home, cache] = [
    await homeWith(...Array.from({ length: 12 }, () => failing())),
    await scratchFolder(),
  ];
  await scanOf(home, cache);
  const stored = async () => readFile(join(cache, (await summariesIn(cache))[0]), 'latin1');
  const before = await stored();
  const [grown, gone] = await transcriptsIn(home);
  await appendFile(grown, `${failing().lines[1]}\n`);
  const { result } = await scanOf(home, cache);
  expect(result.sessions.filter(({ summary }) => summary.steps.length === 3)).toHaveLength(1);
  expect(await stored()).toBe(before);

  await rm(dirname(gone), { recursive: true });
  await scanOf(home, cache);
  expect([before, await stored()].map((text) => text.includes(basename(dirname(gone))))).toEqual([
    true,
    false,
  ]);
});

test('a cache that is damaged anywhere, or cut short, is rebuilt', async () => {
  const [home, cache] = [await homeWith(failing()), await scratchFolder()];
  const { result } = await scanOf(home, cache);
  const path = join(cache, (await summariesIn(cache))[0]);
  const sound = await readFile(path);
  await fc.assert(
    fc.asyncProperty(fc.nat(sound.length - 1), fc.boolean(), async (place, isCut) => {
      await writeFile(path, isCut ? sound.subarray(0, place) : sound.with(place, sound[place] ^ 1));
      expect(await scanOf(home, cache)).toEqual({ result, read: 1 });
      expect(await readFile(path)).toEqual(sound);
    }),
    { numRuns: 25 },
  );
});

test('a new salt gives new fingerprints, and none of the old', async () => {
  const [home, cache] = [await homeWith(failing()), await scratchFolder()];
  const fingerprint = async () => (await scanOf(home, cache)).result.sessions[0].summary.steps[1].fingerprint;
  const first = await fingerprint();
  await writeFile(join(cache, 'v1.salt'), 'damaged');
  const second = await fingerprint();
  expect([second === first, await fingerprint()]).toEqual([false, second]);
});

test('a folder that cannot be written is no error', async () => {
  const [home, root] = [await homeWith(failing()), await scratchFolder()];
  await writeFile(join(root, 'file'), '');
  await mkdir(join(root, 'v1.salt'));
  for (const cache of [join(root, 'file/cache'), root])
    expect((await scanOf(home, cache)).result.sessions).toHaveLength(1);
});

test('the oldest files go once there are too many, and no file of anyone else', async () => {
  const cache = await scratchFolder();
  const names = Array.from(
    { length: MAX_CACHE_FILES },
    (_, age) => `${String(age).padStart(40, '0')}.summaries`,
  );
  for (const [age, name] of [...names, 'notes.txt'].entries()) {
    await writeFile(join(cache, name), '');
    await utimes(join(cache, name), 5000 - age, 5000 - age);
  }
  await scanOf(await homeWith(failing()), cache);
  const left = await readdir(cache);
  expect([...names, 'notes.txt'].filter((name) => !left.includes(name))).toEqual([names.at(-1)]);
});
