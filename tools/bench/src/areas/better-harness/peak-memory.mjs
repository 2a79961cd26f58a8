// Preloaded into a measured process, it writes the peak resident memory in megabytes to standard error.
process.on('exit', () => console.error(process.resourceUsage().maxRSS / 1024));
