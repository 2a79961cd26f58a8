/** Writes the inspector's page, says where it is, and opens it if asked to. */
import { spawn } from 'node:child_process';
import type { Language } from '../findings/finding.ts';
import { jsonFileOf } from '../report/json.ts';
import { saveReport } from '../report/kept-reports.ts';
import { oneLine } from '../report/plain-text.ts';
import { WORDS } from '../report/words/index.ts';
import type { Scope } from '../scope/scope.ts';
import type { ScanOptions } from '../session-analysis/scan.ts';
import { inspect } from './inspect.ts';
import { inspectorPage, overviewText, type Limits } from './page.ts';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

export interface InspectorFlags extends Limits {
  readonly language: Language;
  readonly out?: string;
  readonly open?: boolean;
  readonly json?: boolean;
}

export async function runInspector(scope: Scope, flags: InspectorFlags, options: ScanOptions): Promise<void> {
  const { language } = flags;
  const inspection = await inspect(scope, options);
  const text = inspectorPage(inspection, language, flags);
  const path = saveReport({ text, out: flags.out, subject: scope.workspace, fileName: 'inspector.html' });

  if (flags.json) process.stdout.write(jsonFileOf({ ...inspection, page: path }));
  else console.log(`${overviewText(inspection, language)}\n${WORDS[language].savedAs(oneLine(path))}`);
  if (!flags.open) return;
  spawn(OPENERS[process.platform] ?? 'xdg-open', [path], { detached: true, stdio: 'ignore' })
    .on('error', () => console.error('No browser could be started. Open the file yourself.'))
    .unref();
}
