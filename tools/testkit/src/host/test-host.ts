/** The real host in a scratch home, with chosen tarballs and a scripted model. */
import { on } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/cordis-plugin-loader';
import { afterTest, scratchFolder } from '../cleanup.ts';
import { orderDiskFault, type DiskFault, type DiskFaultOptions } from '../disk/fault.ts';
import { eventually } from '../eventually.ts';
import { canariesOf, CREDENTIALS_FILE, leaksOf } from '../guards/canaries.ts';
import { readHome, type HomeFile } from '../guards/home-files.ts';
import { unportableEntries } from '../guards/portable-logs.ts';
import { inHostCode, stringify } from '../libraries.ts';
import { ScriptedModel, type Script } from '../model/scripted-model.ts';
import { tarballOf, type AppName } from '../paths.ts';
import { conditions } from './conditions.ts';
import { HostProcess } from './host-process.ts';
import { copyInstalledProfile, shareHostLinks } from './installed-profile.ts';
import type { ProbeReply, ProbeRequest } from './probe.ts';
import { writeRows, type Profile, type Row } from './profile.ts';
import { TestSession } from './test-session.ts';

const DISK_ORDER = 'disk-order.json';
const TRACE = 'testkit-trace';

export interface HostOptions {
  readonly plugins?: readonly AppName[];
  /** Installs plugins by another route than their tarballs, before the first boot. */
  readonly install?: (home: string) => Promise<void>;
  /** `web` is booted at once. `headless` waits for `runHeadless`. */
  readonly profile?: Profile;
  readonly rows?: readonly Row[] | ((workspace: string) => readonly Row[]);
  /** The content of `settings.yaml`. */
  readonly settings?: object;
  /** Written to the credential store, and watched for as by `watchSecret`. */
  readonly credentials?: Readonly<Record<string, string>>;
  readonly env?: Readonly<Record<string, string>>;
  /** Further arguments of `dsh web`. */
  readonly args?: readonly string[];
  readonly script?: Script;
}

/**
 * When the test ends, the host stops and is audited. The test fails if the host tried to leave loopback,
 * left a session log that a later host would refuse, or let a secret out.
 */
export async function startHost(options: HostOptions = {}): Promise<TestHost> {
  const { plugins = [], profile = 'web', rows = [], settings, credentials = {} } = options;
  const model = await ScriptedModel.start(options.script);
  afterTest(() => model.close());
  const host = new TestHost(await scratchFolder(), model, options);

  await mkdir(host.workspace);
  await host.setRows(typeof rows === 'function' ? rows(host.workspace) : rows);
  if (settings) await writeFile(join(host.home, 'settings.yaml'), stringify(settings));
  await writeFile(join(host.home, CREDENTIALS_FILE), stringify(credentials), { mode: 0o600 });
  for (const secret of Object.values(credentials)) host.watchSecret(secret);
  if (plugins.length > 0) await copyInstalledProfile(host.home, profile, plugins.map(tarballOf));
  if (options.install) await options.install(host.home);
  else if (conditions.isFrugal) await shareHostLinks(host.home);

  afterTest(async () => {
    await host.stop();
    const problems = await host.audit();
    if (problems.length > 0) throw new Error(`The host failed its audit:\n${problems.join('\n')}`);
  });
  if (profile === 'web') await host.start();
  return host;
}

export class TestHost {
  readonly home: string;
  readonly workspace: string;
  readonly model: ScriptedModel;
  /** Stays the same across restarts, so an open page can reconnect. */
  url = '';
  readonly #root: string;
  readonly #options: HostOptions;
  readonly #runs: HostProcess[] = [];
  readonly #secrets = new Set<string>();
  readonly #otherRequests: string[] = [];
  #probeCount = 0;

  constructor(root: string, model: ScriptedModel, options: HostOptions) {
    this.#root = root;
    this.home = join(root, 'dsh');
    this.workspace = join(root, 'shop');
    this.model = model;
    this.#options = options;
  }

  /** Everything that the host has printed or logged, over all its runs. */
  get output(): string {
    return this.#runs.map(({ stdout, stderr }) => stdout + stderr).join('');
  }

  async start(): Promise<void> {
    const port = URL.parse(this.url)?.port ?? '0';
    this.url = await this.#launch(['web', '--no-open', '--port', port, ...(this.#options.args ?? [])]).url();
  }

  async stop(): Promise<void> {
    const run = this.#runs.at(-1);
    if (process.platform !== 'win32' || !run?.child.connected) return run?.stop();
    // Windows has no SIGTERM to send, so the host raises its own. It may be gone before it can answer.
    void this.evaluate(() => process.emit('SIGTERM')).catch(() => undefined);
    await run.stopped();
  }

  /** As in a crash: nothing is flushed or disposed. */
  async kill(): Promise<void> {
    await this.#runs.at(-1)?.stop('SIGKILL');
  }

  /** Makes writes fail as on a full disk, or kills the host during one. Replaces an earlier fault. */
  breakDisk(options: DiskFaultOptions): DiskFault {
    const host = { output: () => this.output, exited: () => this.#runs.at(-1)?.exited };
    return orderDiskFault(join(this.#root, DISK_ORDER), options, host);
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  /** For another process on the same home and model. The caller starts and stops it. */
  twin(): TestHost {
    return new TestHost(this.#root, this.model, this.#options);
  }

  async runHeadless(task: string): Promise<{ exitCode: number | null; stdout: string; stderr: string }> {
    const run = this.#launch(['--profile', 'headless', task]);
    return { exitCode: await run.exited, stdout: run.stdout, stderr: run.stderr };
  }

  /** Replaces the user's patch file, and waits until a running host has read it. */
  async setRows(rows: readonly Row[]): Promise<void> {
    const { PROBE } = inHostCode();
    const marker = { id: `marker-${crypto.randomUUID()}`, name: PROBE, disabled: true };
    const write = (): Promise<void> =>
      writeRows(this.home, [
        { insert: [{ id: 'testkit-probe', name: PROBE }, marker] },
        ...this.#unusedRows(),
        ...rows,
      ]);
    const checkRead = (): Promise<void> =>
      this.evaluate((ctx, id) => {
        if (![...ctx.loader.entries()].some(({ options }) => options.id === id))
          throw new Error('Not read yet.');
      }, marker.id);

    if (!this.#runs.at(-1)?.child.connected) return write();
    // The host's watcher can miss a change just after boot, or just after another.
    await eventually(() => write().then(() => eventually(checkRead, 300)));
  }

  /** Calls a plugin's route, such as `side-chat/send`. A refusal is thrown, with its `code` and `status`. */
  async call(route: string, input: object = {}): Promise<unknown> {
    const { status, body } = await this.#post(route, input);
    const { value, error } = body as { value?: unknown; error?: { code: string; message: string } };
    if (error) throw Object.assign(new Error(error.message), { code: error.code, status });
    return value;
  }

  /** Calls the host's own API as its page does, such as `session.list`. */
  async rpc(method: string, payload: object = {}): Promise<unknown> {
    const { body } = await this.#post(method, {
      type: 'client-request',
      rpcId: crypto.randomUUID(),
      method,
      payload,
    });
    const { result } = body as { result: { ok: boolean; value?: unknown; error?: unknown } };
    if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`);
    return result.value;
  }

  /** A session of the workspace, as if opened in the page. */
  newSession(): Promise<TestSession> {
    return TestSession.create(this);
  }

  /** Runs a function inside the host. It sees no variables of the test; its argument and result are JSON. */
  async evaluate<Argument, Result>(
    run: (ctx: Context, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> {
    const child = this.#runs.at(-1)?.child;
    if (!child?.connected) throw new Error('The host is not running.');
    const id = ++this.#probeCount;
    const replies = on(child, 'message', { close: ['disconnect'] }) as AsyncIterable<[ProbeReply]>;
    child.send({ id, source: run.toString(), argument } satisfies ProbeRequest);
    for await (const [reply] of replies) {
      if (reply.id !== id) continue;
      if (reply.error !== undefined) throw new Error(reply.error);
      // Parsed again here, so that the value belongs to the test's realm.
      return (JSON.parse(JSON.stringify(reply)) as ProbeReply).value as Awaited<Result>;
    }
    throw new Error(`The host stopped during the call:\n${this.output}`);
  }

  files(): Promise<HomeFile[]> {
    return readHome(this.home);
  }

  /** For a secret that the audit cannot know of. It may then appear in the credential store alone. */
  watchSecret(secret: string): void {
    this.#secrets.add(secret);
  }

  /** For a request to a model other than `model`, whose body the audit then searches too. */
  readonly auditRequest = (body: string): void => void this.#otherRequests.push(body);

  async audit(): Promise<string[]> {
    const files = await this.files();
    const requests = this.model.requests.map(({ body }) => JSON.stringify(body));
    const places = [
      ...files,
      ...(await readHome(join(this.#root, TRACE))),
      { path: "the host's log", text: this.output },
      { path: 'a model request', text: [...requests, ...this.#otherRequests].join('\n') },
    ];
    return [
      ...new Set(this.output.match(/Refused a connection beyond loopback: \S+/g)),
      ...unportableEntries(files).map((entry) => `A session log holds the custom ${entry}`),
      ...leaksOf([...this.#secrets, ...canariesOf(files, this.#options.env ?? {})], places),
    ];
  }

  /** DSH's adapter for other providers is a quarter of a boot. Copilot builds on it, and a test of an install needs DSH whole. */
  #unusedRows(): Row[] {
    const { plugins = [], install } = this.#options;
    const isUnused = conditions.isFrugal && !install && !plugins.includes('github-copilot');
    return isUnused ? [{ id: 'llm-pi-ai', disabled: true }] : [];
  }

  #launch(args: readonly string[]): HostProcess {
    // Nothing of the developer's own environment comes along: no token, proxy or home folder.
    const { PATH, SystemRoot } = process.env;
    const env = {
      PATH,
      SystemRoot,
      HOME: this.#root,
      USERPROFILE: this.#root,
      TESTKIT_DISK_ORDER: join(this.#root, DISK_ORDER),
      ...(conditions.isTraced && { TESTKIT_TRACE: join(this.#root, TRACE) }),
      ...this.model.env,
      ...this.#options.env,
    };
    const run = new HostProcess({ home: this.home, cwd: this.workspace, args, env, loopbackOnly: true });
    this.#runs.push(run);
    return run;
  }

  async #post(path: string, input: object): Promise<{ status: number; body: unknown }> {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    const text = await response.text();
    if (!text.startsWith('{')) throw new Error(`/api/${path} answered ${response.status}: ${text}`);
    return { status: response.status, body: JSON.parse(text) };
  }
}
