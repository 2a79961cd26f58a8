/** Values from files and shells often end in a line break. Windows' `set` and Docker's env files also keep quotes. */
export function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();
}
