/** Lint for MCP servers. An issue names the server, and never a value of its settings. */
import { stringOf } from '../formats/data.ts';
import type { LintIssue, LintRule } from '../inventory.ts';
import { holdsSecret, isLocalHost } from '../secrets.ts';
import type { Server } from '../servers.ts';
import { issue } from './issue.ts';
import type { Verdict } from './verdict.ts';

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
): Verdict[] {
  return servers.flatMap((server) => {
    const { name, fields, words, url, disabled } = server;
    const { file, lineOf } = server.settings;
    const found = (rule: LintRule, severity: LintIssue['severity']): LintIssue =>
      issue(rule, severity, file, lineOf(name), name);
    const verdicts: Verdict[] = [];
    if (holdsSecret(fields) || holdsSecret(words)) {
      const [unshared, shared] = [found('mcp-literal-secret', 'Low'), found('mcp-literal-secret', 'High')];
      verdicts.push(
        file.scope === 'project'
          ? { folder: workspace, path: file.path, ifIgnored: unshared, otherwise: shared }
          : unshared,
      );
    }
    if (disabled) return verdicts;
    if (!hasTarget(server) && !isOverride(server)) verdicts.push(found('mcp-no-target', 'Medium'));
    if ([url, ...remoteOf(words)].some(isPlainRemote)) verdicts.push(found('mcp-no-tls', 'Medium'));
    if (isUnpinned(words, isDependency)) verdicts.push(found('mcp-unpinned-runner', 'Low'));
    return verdicts;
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
