// A command's floor: reads every file below a folder, parses those that are JSON, and keeps nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [, , folder] = process.argv;
for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
  if (!entry.isFile()) continue;
  const text = readFileSync(join(entry.parentPath, entry.name), 'utf8');
  if (entry.name.endsWith('.json')) JSON.parse(text);
  if (/\.(?:jsonl|ndjson)$/.test(entry.name)) for (const line of text.trimEnd().split('\n')) JSON.parse(line);
}
