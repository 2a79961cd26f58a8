/** Lets go of a chat's agent once it has had nothing to do for a while. */

const MINUTE_MS = 60_000;
const RECHECK_MS = 1000;

interface Subject {
  readonly idleMinutes: () => number;
  /** Gives false to be asked again later. */
  readonly tryRelease: () => Promise<boolean>;
  readonly onError: (error: unknown) => void;
}

export class IdleTimer {
  readonly #subject: Subject;
  #timer: NodeJS.Timeout | undefined;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  restart(atLeastMs = 0): void {
    const { idleMinutes, tryRelease, onError } = this.#subject;
    this.stop();
    this.#timer = setTimeout(
      () => {
        tryRelease().then((isReleased) => isReleased || this.restart(RECHECK_MS), onError);
      },
      Math.max(atLeastMs, idleMinutes() * MINUTE_MS),
    );
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
