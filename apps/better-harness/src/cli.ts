#!/usr/bin/env node
/** The `better-harness` command. It runs without DSH, and on Node 20. */
import module from 'node:module';

// Compiling is a good part of a cached review. Only what is imported afterwards is kept, and nothing on Node 20.
if ('enableCompileCache' in module) module.enableCompileCache();
await import('./command-line/program.ts');
