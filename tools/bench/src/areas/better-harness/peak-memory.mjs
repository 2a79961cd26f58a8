// Preloaded into a measured process, it ends standard error with the peak resident memory in megabytes.
process.on('exit', () => process.stderr.write(`\n${process.resourceUsage().maxRSS / 1024}`));
