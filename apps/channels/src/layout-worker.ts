/** The thread that lays out one heavy text, and ends. */
import { parentPort, workerData } from 'node:worker_threads';
import { messagesFor, type LayoutJob } from './platforms/layouts.ts';

parentPort?.postMessage(messagesFor(workerData as LayoutJob));
