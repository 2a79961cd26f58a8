/** The thread that scans for DSH. It runs one job after another, and a job that fails ends it. */
import { on } from 'node:events';
import { enableCompileCache } from 'node:module';
import { parentPort } from 'node:worker_threads';
import type { ThreadJob } from './agent-tool/scanner.ts';

// Every thread compiles its code anew. This holds for this thread alone, and for what it imports afterwards.
enableCompileCache();
const { runJob } = await import('./agent-tool/scan-job.ts');

if (parentPort) {
  for await (const [job] of on(parentPort, 'message')) parentPort.postMessage(await runJob(job as ThreadJob));
}
