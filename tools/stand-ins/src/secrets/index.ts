/** Every secret that a stand-in of this process has handed out, so that a test can search for them all. */
const secrets = new Set<string>();

export const handedOut: ReadonlySet<string> = secrets;

export function handOut(secret: string): string {
  secrets.add(secret);
  return secret;
}
