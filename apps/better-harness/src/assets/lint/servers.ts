/** Lint for MCP servers. An issue names the server, and never a value of its settings. */
import { ignoredByGit } from '../files/ignored.ts';
import { stringOf } from '../formats/data.ts';
import type { LintIssue, LintRule } from '../inventory.ts';
import { holdsSecret, isLocalHost } from '../secrets.ts';
import type { Server } from '../servers.ts';
import { issue } from './issue.ts';

const RUNNER = /(?:^|[\\/ ])(?:(npx|bunx)|pnpx|uvx|(?:pnpm|yarn) dlx|pipx run)(?:\.cmd|\.exe)? (.*)/i;
const PACKAGE_FLAG = /(?:^| )(?:--package|--from|--spec)[ =](\S+)/;
const FLAG_WITH_VALUE = /(?:^| )--(?:python|with|registry|index-url|index|directory|env-file|prefix) \S+/g;
/** An exact version, a commit or tag, a local path, or a variable that may hold any of them. */
const PINNED = /(?:@|==)v?\d+\.\d+\.\d|==\d|[@#](?:[\da-f]{7,40}$|v\d)|^(?:[.~/]|[a-z]:[\\/]|file:)|\$/i;
const PRIVATE_ADDRESS = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+$/;

/** `isDependency` tells whether the project installs a package itself, which pins it. */
export function lintServers(
  servers: readonly Server[],
  workspace: string,
  isDependency: (name: string) => boolean,
): LintIssue[] {
  const leaking = servers.filter(({ fields, words }) => holdsSecret(fields) || holdsSecret(words));
  const inProject = leaking.map(({ settings }) => settings.file).filter(({ scope }) => scope === 'project');
  const ignored = ignoredByGit(
    workspace,
    inProject.map(({ path }) => path),
  );

  return servers.flatMap((server) => {
    const { file, lineOf } = server.settings;
    const isShared = file.scope === 'project' && !ignored.has(file.path);
    const isOn = !server.disabled;
    const verdicts: [LintRule, LintIssue['severity'], boolean][] = [
      ['mcp-literal-secret', isShared ? 'High' : 'Low', leaking.includes(server)],
      ['mcp-no-target', 'Medium', isOn && !hasTarget(server) && !isOverride(server)],
      ['mcp-no-tls', 'Medium', isOn && [server.url, ...remoteOf(server.words)].some(isPlainRemote)],
      ['mcp-unpinned-runner', 'Low', isOn && isUnpinned(server.words, isDependency)],
    ];
    return verdicts
      .filter(([, , fires]) => fires)
      .map(([rule, severity]) => issue(rule, severity, file, lineOf(server.name), server.name));
  });
}

function hasTarget({ url, fields }: Server): boolean {
  return url !== '' || [fields.command].flat().some((word) => stringOf(word) !== '');
}

/** Codex merges a project's table into the user's, so it may set only a timeout or a list of tools. */
function isOverride({ fields, settings: { file } }: Server): boolean {
  const tunes = Object.keys(fields).some((key) => /^enabled|_tools$|_sec$|^tools$/.test(key));
  return tunes && file.scope === 'project' && file.path.endsWith('.toml');
}

function remoteOf(words: readonly string[]): readonly string[] {
  return words.some((word) => word.startsWith('mcp-remote')) ? words : [];
}

function isPlainRemote(address: string): boolean {
  if (!/^(?:http|ws):\/\/[^$]/i.test(address) || !URL.canParse(address)) return false;
  const { hostname } = new URL(address);
  return !isLocalHost(hostname) && !PRIVATE_ADDRESS.test(hostname) && !hostname.includes('$');
}

function isUnpinned(words: readonly string[], isDependency: (name: string) => boolean): boolean {
  const [, prefersLocal, rest] = RUNNER.exec(words.join(' ')) ?? [];
  if (rest === undefined || /(?:^| )--(?:no|no-install|offline)(?: |$)/.test(rest)) return false;
  const name =
    PACKAGE_FLAG.exec(rest)?.[1] ??
    rest
      .replace(FLAG_WITH_VALUE, '')
      .split(' ')
      .find((word) => /^[^-]/.test(word));
  return name !== undefined && !PINNED.test(name) && !(prefersLocal !== undefined && isDependency(name));
}
