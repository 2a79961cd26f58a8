// The baseline: reads every transcript under a host's home, parses each line and keeps nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [, , home] = process.argv;
for (const name of readdirSync(home, { recursive: true })) {
  if (!name.endsWith('.jsonl')) continue;
  for (const line of readFileSync(join(home, name), 'utf8').split('\n')) {
    if (line !== '') JSON.parse(line);
  }
}
