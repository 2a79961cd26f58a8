/**
 * Every command, and how a mistake in one ends. Only what needs a large library is behind an `import()`: each one
 * cuts the shared code into more files, and Node takes longer over a file than over code that never runs.
 */
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAgentCustomize } from './agent-customize.ts';
import { addAgentLint } from './agent-lint.ts';
import { addDoctor } from './doctor.ts';
import { addCompare } from './compare.ts';
import { addEvidenceBundle } from './evidence-bundle.ts';
import { addExport } from './export.ts';
import { addInspector } from './inspector.ts';
import { addPlugin } from './plugin.ts';
import { addRender } from './render.ts';
import { addReport } from './report.ts';
import { addReviewFlags, review } from './review.ts';
import { addSessionAnalysis } from './session-analysis.ts';
import { cannotWrite } from '../report/save.ts';
import { ScopeError } from '../scope/scope-error.ts';

const USAGE_ERROR = 2;

// Nearly all that a scan allocates dies at once. Growing the heap for it costs a third more memory and saves little.
setFlagsFromString('--semi-space-growth-factor=1');
// The patterns are long and run often. By default each is compiled twice: for an interpreter, and then for good.
setFlagsFromString('--no-regexp-tier-up');

const program = new Command('better-harness')
  .description(`${manifest.description}. With no command, it reviews the workspace and writes a report.`)
  .version(manifest.version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see what is accepted.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR));
addSessionAnalysis(program);
addReport(program);
addCompare(program);
addExport(program);
addEvidenceBundle(program);
addRender(program);
addInspector(program);
addAgentCustomize(program);
addAgentLint(program);
addDoctor(program);
addPlugin(program);

addReviewFlags(program);
// With no action of its own, the program answers a mistyped command with the nearest one.
if (process.argv[2]?.startsWith('-') ?? true) {
  program.action(review).hook('preSubcommand', (_program, command) => {
    throw new ScopeError(`Flags go after the command. Start with: better-harness ${command.name()}`);
  });
}

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`error: ${cannotWrite('the output', error).message}`);
  process.exit(USAGE_ERROR);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ScopeError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = USAGE_ERROR;
}
