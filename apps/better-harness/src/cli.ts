#!/usr/bin/env node
/** The `better-harness` command. It runs without DSH, and on Node 20. */
import module from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addAgentCustomize } from './command-line/agent-customize.ts';
import { addAgentLint } from './command-line/agent-lint.ts';
import { addDoctor } from './command-line/doctor.ts';
import { addCompare } from './command-line/compare.ts';
import { addEvidenceBundle } from './command-line/evidence-bundle.ts';
import { addExport } from './command-line/export.ts';
import { addInspector } from './command-line/inspector.ts';
import { addPlugin } from './command-line/plugin.ts';
import { addRender } from './command-line/render.ts';
import { addReport } from './command-line/report.ts';
import { addReviewFlags, review } from './command-line/review.ts';
import { addSessionAnalysis } from './command-line/session-analysis.ts';
import { cannotWrite } from './report/save.ts';
import { ScopeError } from './scope/scope-error.ts';

const USAGE_ERROR = 2;

// Compiling the parsers and rules is a good part of a cached review. Node 20 cannot keep the result.
if ('enableCompileCache' in module) module.enableCompileCache();
// Nearly all that a scan allocates dies at once. Growing the heap for it costs a third more memory and saves little.
setFlagsFromString('--semi-space-growth-factor=1');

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
