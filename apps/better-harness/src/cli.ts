#!/usr/bin/env node
/** The `better-harness` command. It runs without DSH, and on Node 20. */
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addSessionAnalysis } from './command-line/session-analysis.ts';
import { ScopeError } from './scope/scope-error.ts';

const USAGE_ERROR = 2;

const program = new Command('better-harness')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see what is accepted.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR));
addSessionAnalysis(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ScopeError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = USAGE_ERROR;
}
