/** Chance that can be repeated. */
import { hash } from 'node:crypto';

/** From 0 up to 1, and the same series for the same seed. */
export function randomOf(seed: string): () => number {
  let count = 0;
  return () => hash('sha256', `${seed} ${(count += 1)}`, 'buffer').readUInt32BE() / 2 ** 32;
}

export function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)] as Item;
}
