/** Lint for hooks. An issue names the event or the missing script, and never the command. */
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { absolutePath } from '../../scope/paths.ts';
import { checkIn } from '../../transcripts/checks.ts';
import { textOrNothing } from '../files/read-text.ts';
import { stringOf } from '../formats/data.ts';
import type { Hook } from '../hooks.ts';
import { issue } from './issue.ts';
import type { Verdict } from './verdict.ts';

const MAX_COMMAND_LENGTH = 4000;
const PROJECT_FOLDER = /\$\{?\w*PROJECT_DIR\}?|\$\(git rev-parse --show-toplevel\)/g;
/** After these, a script that is absent may be expected, or may lie elsewhere. */
const GUARD = /\|\||(?:^|[\s;&(])(?:\[\[?|test|cd|if|command -v)\s/;
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"';&|])+|[;&|\n]/g;
const LAUNCHER =
  /^(?:\w+=.*|-[^cem].*|(?:ba|z)?sh|node|python3?|ruby|perl|pwsh|powershell|bun|deno|tsx|npx|uv|run|env|exec)$/;
const SCRIPT = /^(?:[\w.~][\w./ -]*)?\.(?:sh|bash|py|[cm]?[jt]s|rb|pl|ps1)$|^[.~]\/[\w./ -]+$/;

const READS_INPUT = String.raw`(?:jq\b|cat\s*\)|\w*TOOL_(?:INPUT|ARGS))`;
const EVALUATES = String.raw`(?:\beval|\b(?:ba|z)?sh -c) +"?[^\n;'"|&]{0,200}`;
const UNSAFE = [
  new RegExp(String.raw`${EVALUATES}\$[({]?(?:echo [^|\n]{0,80}\| *)?${READS_INPUT}(?![^\n]{0,200}@sh)`),
  /\bjq\b[^\n;&]{0,200}\| *(?:ba|z)?sh *(?:$|[;&])/m,
  /\bjq\b[^\n;&]{0,200}\| *xargs [^\n|]{0,40}sh -c +(["'])(?:(?!\1).){0,200}\{\}/,
];
const INPUT_VARIABLE = new RegExp(String.raw`\b(\w+)="?\$\([^\n)]{0,200}?${READS_INPUT}`, 'g');

export function lintHooks(hooks: readonly Hook[], workspace: string): Verdict[] {
  const seen = new Set<string>();
  return hooks.flatMap((hook) => {
    const { name, handler, settings } = hook;
    const { file } = settings;
    const command = hook.command.slice(0, MAX_COMMAND_LENGTH);
    const matcher = hook.matcher.replace(/^\.?\*$/, '');
    const line = settings.lineOf(name);
    const issues: Verdict[] = [];

    const action = hook.command || stringOf(handler.prompt ?? handler.url);
    const variant = [handler.if, handler.cwd, handler.args].flat().map(stringOf);
    const identities = file.hosts.map((host) => [host, name, matcher, action, ...variant].join('\0'));
    if (identities.some((identity) => seen.has(identity)))
      issues.push(issue('hook-duplicate', 'Low', file, line, name));
    for (const identity of identities) seen.add(identity);

    const onEveryCall = /^(?:pre|post)ToolUse$/i.test(name) && matcher === '' && handler.if === undefined;
    if (onEveryCall && !/\b(?:jq|grep|if|case)\b/.test(command) && checkIn(command) !== null) {
      issues.push(issue('hook-broad-matcher', 'Low', file, line, name));
    }

    const scripts = scriptsOf(command).flatMap((script) => locateScript(script, hook, workspace));
    for (const { script, location } of GUARD.test(command) ? [] : scripts) {
      if (location !== undefined) continue;
      const otherwise = issue('hook-missing-script', 'High', file, line, script);
      issues.push({ folder: workspace, path: script, otherwise });
    }

    const shellScripts = scripts.flatMap(({ location }) => (location?.endsWith('sh') ? [location] : []));
    if ([command, ...shellScripts.map(textOrNothing)].some(runsItsInput)) {
      issues.push(issue('hook-unsafe-input', 'High', file, line, name));
    }
    return issues;
  });
}

/** The scripts that a command starts. The files that it passes to them are not among these. */
function scriptsOf(command: string): string[] {
  const scripts: string[] = [];
  let isProgram = true;
  for (const [quoted] of command
    .replace(PROJECT_FOLDER, '.')
    .replace(/\$\{?HOME\b\}?/g, '~')
    .matchAll(WORD)) {
    const word = quoted.replace(/["']/g, '').replaceAll('\\', '/');
    if (/^[;&|\n]$/.test(quoted)) isProgram = true;
    else if (isProgram && !LAUNCHER.test(word)) {
      if (SCRIPT.test(word) && !isAbsolute(word) && !/node_modules|venv/.test(word)) scripts.push(word);
      isProgram = false;
    }
  }
  return scripts;
}

/** Nothing for a script that cannot be judged: one on the PATH, or one that differs by user or by project. */
function locateScript(
  script: string,
  { settings, handler, command }: Hook,
  workspace: string,
): { script: string; location: string | undefined }[] {
  const { file } = settings;
  const isOnPath = !script.includes('/') && command.startsWith(script);
  if (isOnPath || script.startsWith('~') !== (file.scope === 'user')) return [];
  const folders = [resolve(workspace, stringOf(handler.cwd)), workspace, dirname(file.location)];
  const location = folders.map((folder) => absolutePath(script, folder)).find((path) => existsSync(path));
  return [{ script: script.replace(/^\.\//, ''), location }];
}

function runsItsInput(text: string): boolean {
  const code = text.replace(/^[ \t]*#.*/gm, '');
  const variables = [...code.matchAll(INPUT_VARIABLE)].slice(0, 50).map(([, name]) => name);
  const viaVariable = new RegExp(String.raw`${EVALUATES}\$\{?(?:${variables.join('|')})\b`);
  return UNSAFE.some((pattern) => pattern.test(code)) || (variables.length > 0 && viaVariable.test(code));
}
