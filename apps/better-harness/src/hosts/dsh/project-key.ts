/** The name that DSH gives the folder of a project's sessions. */

const MAX_KEY_LENGTH = 251;
const ESCAPED = /[^\w./\\:-]/g;

export function keyOf(cwd: string): string {
  const key = cwd
    .replace(ESCAPED, (unit) => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`)
    .replace(/[/\\:]+/g, '-')
    .replace(/^-+/, '');
  return `--${key.slice(0, MAX_KEY_LENGTH) || 'root'}--`;
}

/** Errs towards yes. One folder can be spelt in another case or normal form, and the header has the last word. */
export function mayBeInside(workspace: string, key: string): boolean {
  const [plainStart = ''] = workspace.normalize('NFC').slice(0, 200).split(ESCAPED);
  return letters(key.replace(/~[\dA-F]{4}/g, '')).startsWith(letters(plainStart));
}

function letters(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}
