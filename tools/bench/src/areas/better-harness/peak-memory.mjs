// Preloaded into a measured process and those it starts, it adds each one's peak resident megabytes to a file.
import { appendFileSync } from 'node:fs';

process.on('exit', () => {
  appendFileSync(process.env.PEAK_MEMORY_FILE, `${process.resourceUsage().maxRSS / 1024}\n`);
});
