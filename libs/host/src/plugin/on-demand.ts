/** A part of a plugin that is loaded and opened by its first user, and closed only if there was one. */

export class OnDemand<Part extends { close(): Promise<void> }> {
  readonly #open: () => Promise<Part>;
  #opening: Promise<Part> | undefined;
  #closed = false;

  constructor(open: () => Promise<Part>) {
    this.#open = open;
  }

  get isInUse(): boolean {
    return this.#opening !== undefined;
  }

  /** Callers go on in the order in which they asked. */
  get(): Promise<Part> {
    if (this.#closed) return Promise.reject(new Error('The plugin is stopping. Try again once it is back.'));
    return (this.#opening ??= this.#open());
  }

  async close(): Promise<void> {
    this.#closed = true;
    // Whoever asked for a part that did not open has heard why.
    await (await this.#opening?.catch(() => undefined))?.close();
  }
}
