/** Renders a file of findings into a folder of reports. */
import { existsSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import type { Language } from '../../findings/finding.ts';
import { absolutePath, isInside } from '../../scope/paths.ts';
import { ScopeError } from '../../scope/scope-error.ts';
import { firstGiven } from '../../scope/scope.ts';
import { htmlOf } from '../html/review-page.ts';
import { jsonFileOf } from '../json.ts';
import { markdownOf } from '../markdown.ts';
import { oneLine } from '../plain-text.ts';
import { save, slugOf } from '../save.ts';
import { canvasFiles } from './canvas.ts';
import type { Input } from './input.ts';

type Mode = 'html' | 'markdown' | 'qoder-canvas';

export interface RenderRequest {
  readonly findings: string;
  readonly mode?: Mode;
  readonly platform?: string | undefined;
  readonly out?: string;
  readonly runDir?: string;
  readonly target?: string;
  readonly language?: Language;
  readonly validate?: boolean;
}

export interface RenderResult {
  readonly kind: 'harness-report-render';
  readonly status: 'pass' | 'fail';
  readonly mode: Mode;
  readonly language: Language;
  readonly target: { readonly name: string; readonly path: string };
  readonly runDir: string;
  readonly artifacts: readonly { readonly name: string; readonly path: string }[];
  readonly validation: { readonly status: 'pass' | 'fail'; readonly errors: readonly string[] } | null;
}

export async function render(request: RenderRequest): Promise<RenderResult> {
  const here = (path: string): string => absolutePath(path, process.cwd());
  const { mode = request.platform === 'qoder' ? 'qoder-canvas' : 'html' } = request;
  const { platform = mode === 'qoder-canvas' ? 'qoder' : undefined } = request;
  if (mode === 'qoder-canvas' && platform !== 'qoder') {
    throw new ScopeError(`Qoder is the only Canvas host. Use --mode html for ${platform ?? ''}.`);
  }
  const target = { name: basename(here(request.target ?? '.')), path: here(request.target ?? '.') };
  const [chosenOut, typedRunDir] = [firstGiven(request.out), firstGiven(request.runDir)];
  const out = here(chosenOut ?? (platform ? `.${platform}/better-harness` : '.better-harness'));
  const runDir = typedRunDir === undefined ? newRunDir(out, target.name) : chosenRunDir(out, typedRunDir);

  const { readInput } = await import('./input.ts');
  const input = await readInput(here(request.findings), request.language, target.name);
  const errors = request.validate ? input.flaws : [];
  const status = errors.length > 0 ? 'fail' : 'pass';
  const files = status === 'pass' ? Object.entries(filesOf(mode, input)) : [];
  for (const [name, text] of files) {
    // The input may be the run's own findings.json, and is never rewritten.
    if (join(runDir, name) !== here(request.findings)) save(join(runDir, name), text);
  }
  // The folder ignores itself, so no file of the user's has to change.
  const ignore = join(out, '.gitignore');
  if (chosenOut === undefined && files.length > 0 && isInside(out, runDir) && !existsSync(ignore))
    save(ignore, '*\n');

  return {
    kind: 'harness-report-render',
    status,
    mode,
    language: input.report.language,
    target,
    runDir,
    artifacts: files.map(([name]) => ({ name, path: join(runDir, name) })),
    validation: request.validate ? { status, errors } : null,
  };
}

export function resultText(result: RenderResult, asJson: boolean): string {
  if (asJson) return jsonFileOf(result);
  const { artifacts, validation } = result;
  const lines = [
    ...artifacts.map(({ path }) => `Wrote ${path}`),
    ...(validation
      ? [`Validation: ${validation.status}`, ...validation.errors.map((error) => `  ${error}`)]
      : []),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}

function filesOf(mode: Mode, { report, findingsJson }: Input): Record<string, string> {
  return {
    'findings.json': jsonFileOf(findingsJson),
    ...(mode === 'qoder-canvas' ? canvasFiles(report) : { 'report.md': markdownOf(report) }),
    ...(mode === 'html' && { 'report.html': htmlOf(report) }),
  };
}

function newRunDir(out: string, targetName: string): string {
  const now = new Date().toISOString();
  const first = join(out, now.slice(0, 10), `${now.slice(11, 19).replaceAll(':', '')}-${slugOf(targetName)}`);
  let runDir = first;
  for (let number = 2; existsSync(runDir); number += 1) runDir = `${first}-${number}`;
  return runDir;
}

function chosenRunDir(out: string, typed: string): string {
  const runDir = absolutePath(typed, out);
  if (isAbsolute(typed) || typed.startsWith('~') || isInside(out, runDir)) return runDir;
  throw new ScopeError(
    'A relative --run-dir must stay below --out. Give an absolute path to write elsewhere.',
  );
}
