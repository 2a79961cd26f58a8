// The baseline: reads every transcript of a Copilot home, parses each line and keeps nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = join(process.argv[2], 'session-state');
for (const session of readdirSync(folder)) {
  for (const line of readFileSync(join(folder, session, 'events.jsonl'), 'utf8').split('\n')) {
    if (line !== '') JSON.parse(line);
  }
}
