/** The host's places for a plugin's components. Only `slots` is injected, since every version has it. */

export interface SlotEntry {
  readonly id: string;
  readonly order?: number;
  /** Called again when the language changes. */
  readonly label?: () => string;
}

type Component = (props: never) => unknown;

export interface ClientContext {
  readonly slots: {
    inject(name: string, register: () => () => void): void;
    register(
      entry: (SlotEntry | { readonly key: string }) & { readonly name: string },
      component: Component,
    ): () => void;
  };
  effect(start: () => () => void): void;
  /** A service that not every version has. */
  get(service: string): unknown;
  /** Runs `use` once the host has the services, which may be never. */
  inject(services: string[], use: (ctx: ClientContext) => void): void;
}

/** On a host that lacks the slot, the entry waits and nothing fails. */
export function addToSlot(ctx: ClientContext, name: string, entry: SlotEntry, component: Component): void {
  ctx.slots.inject(name, () => ctx.slots.register({ ...entry, name }, component));
}
