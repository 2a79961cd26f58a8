/** Folds the events of one Copilot session, in order, into a summary. */
import { timeIn, type Fields } from '../../transcripts/fields.ts';
import { GapTally } from '../../transcripts/gaps.ts';
import { clip, type Place, type Summary } from '../../transcripts/summary.ts';
import { PASSED_OVER } from './event-types.ts';
import type { CopilotEvent, Needs } from './events.ts';
import { STEP_EVENTS, Steps } from './steps.ts';
import { UsageLedger } from './usage.ts';

const FORMAT_VERSION = 1;

const SESSION_EVENTS = [
  'session.start',
  'session.resume',
  'session.shutdown',
  'session.usage_record',
  'session.info',
  'session.journal_link',
  'session.compaction_complete',
  'assistant.message',
] as const;

const USED = new Set<string>([...SESSION_EVENTS, ...STEP_EVENTS]);
const KNOWN = new Map([...USED, ...PASSED_OVER].map((type) => [type, type]));

export class Session implements Needs {
  readonly gaps = new GapTally();
  readonly #steps = new Steps();
  readonly #usage = new UsageLedger();
  #startedAt: number | null = null;
  #hasForkMark = false;
  #unknownEvents = 0;

  interned(type: string): string {
    return KNOWN.get(type) ?? type;
  }

  needsData(type: string): boolean {
    return type === 'assistant.message' ? this.#usage.needsMessages : USED.has(type);
  }

  isSettledBy(data: Fields): boolean {
    return this.#steps.isSettledBy(data);
  }

  add(event: CopilotEvent, line: number, bytes: number): void {
    if (!this.needsData(event.type)) {
      if (!KNOWN.has(event.type)) this.#unknownEvents += 1;
      return;
    }
    const at = timeIn(event.timestamp);
    if (Number.isNaN(at)) {
      this.gaps.add('unreadable-line', line);
      return;
    }
    this.#startedAt ??= at;
    // A subagent writes into its parent's file, so it has no transcript to name.
    this.#route(event, event.agentId ? { at, line, subagent: '' } : { at, line }, bytes);
  }

  summary(): Summary {
    const summary = {
      startedAt: this.#startedAt,
      steps: this.#steps.finish(),
      ...this.#usage.entries(),
      gaps: this.gaps.list(),
      unknownEvents: this.#unknownEvents,
    };
    // A fork has a start of its own, followed by its parent's events with their earlier times.
    // The parent carries the mark too, but nothing from before its start.
    return this.#hasForkMark ? clip(summary, { since: this.#startedAt, until: null }) : summary;
  }

  #route(event: CopilotEvent, place: Place, bytes: number): void {
    const { data } = event;
    switch (event.type as (typeof SESSION_EVENTS)[number]) {
      case 'session.start':
        if (typeof data.version === 'number' && data.version > FORMAT_VERSION)
          this.gaps.add('newer-format', place.line);
        break;
      case 'session.resume':
        this.#usage.startRun();
        break;
      case 'session.shutdown':
        this.#usage.endRun(data, place.at);
        break;
      case 'session.usage_record':
        this.#usage.addRecord(data, place.at);
        break;
      case 'assistant.message':
        this.#usage.addMessage(data, place.at);
        break;
      case 'session.compaction_complete':
        this.#usage.addCompaction(data, place.at);
        this.#steps.add(event, place, bytes);
        break;
      case 'session.info':
        this.#hasForkMark ||= data.infoType === 'fork';
        break;
      case 'session.journal_link':
        this.gaps.add('archived-history', place.line);
        break;
      default:
        this.#steps.add(event, place, bytes);
        break;
    }
  }
}
