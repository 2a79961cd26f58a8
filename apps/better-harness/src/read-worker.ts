/** A thread that helps a large scan to read its files. */
import { parentPort, workerData } from 'node:worker_threads';
import { HOSTS } from './hosts/registry.ts';
import { readShare, type ReadJob } from './session-analysis/reading/threads.ts';
import { useSalt } from './transcripts/fingerprint.ts';

const job = workerData as ReadJob;
const host = HOSTS.find(({ id }) => id === job.platform);

useSalt(job.salt);
if (host) for await (const batch of readShare(host, job)) parentPort?.postMessage(batch);
