/** The offline analyzer of local diagnostics, as a command. It reads one named file and writes one new one. */
import { open, readFile, rm, stat } from 'node:fs/promises';
import { MIB } from '@dsh-tack/text';
import { pathIn, runCommand } from './command-line.ts';
import { MAX_FILE_MIB } from './diagnostics/aggregates.ts';
import { aggregatesIn, sourceOf } from './diagnostics/saved-file.ts';
import { summaryOf } from './diagnostics/summary.ts';

const USAGE = `Summarises one file of the Copilot plugin's local diagnostics. It sends nothing and never overwrites.

  --input <file>          The file to read
  --mode persisted-unit   It is storages/github_copilot_diagnostics.json of a DSH home
  --mode reviewed-view    It is an export from the settings page
  --profile-name <name>   Whose record to read, such as web. Only with persisted-unit
  --output <file>         The report to write. It must not exist yet`;

const REPORT_FORMAT = 1;
const LIMITS = [
  'Only what ended while collection was on is counted, so these are not failure rates.',
  'Durations are measured in DSH, without the time that the page takes.',
  'Sign-ins, chat requests, searches and other providers’ compactions are not counted.',
];

const text = { type: 'string' } as const;

await runCommand(USAGE, { input: text, mode: text, 'profile-name': text, output: text }, async (flags) => {
  if (!flags.input || !flags.output)
    throw new Error('Name the file to read with --input, and the report with --output.');
  const [input, output] = [pathIn(flags.input), pathIn(flags.output)];
  const source = sourceOf(flags.mode, flags['profile-name']);
  const found = await stat(input);
  if (!found.isFile() || found.size > MAX_FILE_MIB * MIB) {
    throw new Error(`${input} is not a file of at most ${MAX_FILE_MIB} MiB. Check --input.`);
  }

  const summary = summaryOf(aggregatesIn(new TextDecoder().decode(await readFile(input)), source));
  const report = { format: REPORT_FORMAT, mode: source.mode, ...summary, limits: LIMITS };
  await writeNew(output, `${JSON.stringify(report, null, 2)}\n`);
  console.log(`Wrote ${output}`);
});

/** Half a report would pass for one, and stand in the way of the next try. */
async function writeNew(path: string, content: string): Promise<void> {
  const file = await open(path, 'wx').catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new Error(`${path} exists and was left as it is. Name a new file with --output.`);
  });
  try {
    await file.writeFile(content).finally(() => file.close());
  } catch (error) {
    await rm(path);
    throw error;
  }
}
