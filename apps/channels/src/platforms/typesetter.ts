/** Lays text out without holding the event loop: a light text in a pass of its own, and a heavy one in a thread. */
import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { RichText } from '../rendering/rich-text.ts';
import { isLight } from '../rendering/weight.ts';
import { inThread } from '../threads.ts';
import { asWritten, messagesFor, textOf, type LayoutJob } from './layouts.ts';
import type { Typesetter } from './platform.ts';

const THREAD_TIMEOUT_MS = 30_000;

/** For the whole process, since many chats can end their turns at once. */
const passes = new PQueue({ concurrency: 1 });
const threads = new PQueue({ concurrency: 1 });

export function typesetterFor(platform: LayoutJob['platform']): Typesetter {
  const typeset = (content: LayoutJob['content']): Promise<RichText[]> => {
    const job = { platform, content };
    if (isLight(textOf(job))) return passes.add(() => setImmediate(job).then(messagesFor));
    // The words matter more than their formatting, and a thread's file is gone once the plugin has been updated.
    return threads.add(() => layOutInThread(job).catch(() => asWritten(job)));
  };
  return { layOut: typeset, fit: typeset };
}

function layOutInThread(workerData: LayoutJob): Promise<RichText[]> {
  return inThread('#layout-worker', { workerData }, AbortSignal.timeout(THREAD_TIMEOUT_MS));
}
