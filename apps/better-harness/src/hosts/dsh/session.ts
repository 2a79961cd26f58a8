/** Folds the events of one DSH log, in order, into a summary of the session's own work. */
import { allow } from '@dsh-tack/evidence';
import { fieldsOf, type Fields } from '../../transcripts/fields.ts';
import { GapTally } from '../../transcripts/gaps.ts';
import type { Line } from '../../transcripts/lines.ts';
import type { Place, Summary, Usage } from '../../transcripts/summary.ts';
import { PASSED_OVER } from './event-types.ts';
import { parentOf } from './header.ts';
import { Steps } from './steps.ts';
import { usageOfCompaction, usageOfReply } from './usage.ts';

export class Session {
  readonly gaps = new GapTally();
  readonly #steps = new Steps();
  readonly #requests: Usage[] = [];
  #startedAt: number | null = null;
  #isSubagent = false;
  /** How many events were copied from the session that this one was forked from. */
  #seedLength = 0;
  #unknownEvents = 0;

  add(event: Fields, line: Line): void {
    const { type, seq } = event;
    if (typeof type === 'string' && PASSED_OVER.has(type)) return;
    const at = type === 'session' ? event.createdAt : event.time;
    if (typeof type !== 'string' || typeof at !== 'number' || allow.time(at) === null) {
      this.gaps.add('unreadable-line', line.number);
      return;
    }
    this.#startedAt ??= at;
    const data = fieldsOf(event.data);
    if (type === 'session') {
      this.#isSubagent = parentOf(event) !== null;
      this.#seedLength = allow.count(event.seedLength) ?? 0;
    } else if (type === 'sandbox/mode') {
      // A fork keeps the mode that it copied.
      this.#steps.useSandbox(data.mode);
    } else if (!(Number(seq) < this.#seedLength) && fieldsOf(event.surfaceOp).op !== 'replace') {
      this.#route(type, data, { at, line: line.number }, line.byteLength);
    }
  }

  summary(): Summary {
    return {
      startedAt: this.#startedAt,
      steps: this.#steps.log.finish(),
      requests: this.#requests,
      runs: [],
      gaps: this.gaps.list(),
      unknownEvents: this.#unknownEvents,
    };
  }

  #route(type: string, data: Fields, place: Place, bytes: number): void {
    switch (type) {
      case 'user/message': {
        const { kind, name } = fieldsOf(data.source);
        // A subagent's task is written in the user's name too.
        if (kind === 'user' && !this.#isSubagent) this.#steps.log.note('prompt', place);
        if (kind === 'skill-invocation') this.#steps.log.note('skill', place, name);
        break;
      }
      case 'assistant/message':
        this.#requests.push(usageOfReply(data, place.at, () => this.gaps.add('newer-format', place.line)));
        break;
      case 'compaction/summary':
        this.#requests.push(...usageOfCompaction(data, place.at));
        break;
      default:
        if (!this.#steps.add(type, data, place, bytes)) this.#unknownEvents += 1;
    }
  }
}
