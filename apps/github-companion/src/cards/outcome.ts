/** How a call that returned went. The host marks only a throw as an error, and keeps only the text in code mode. */

export function outcomeOf(result: string): 'done' | 'failed' | 'unknown' {
  if (/^Failed \(\d+\):/.test(result)) return 'failed';
  return result.startsWith('Outcome unknown') ? 'unknown' : 'done';
}
