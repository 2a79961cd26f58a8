/** The page on which a person approves a device code. */

const form = (logins: readonly string[]): string => `<form method="post">
  <p><label>Signed in as <select name="login">${logins.map((login) => `<option>${login}</option>`).join('')}</select></label></p>
  <p><label>Code <input name="code" required autofocus autocomplete="off" placeholder="XXXX-XXXX"></label></p>
  <button name="decision" value="approve">Authorize</button> <button name="decision" value="deny">Deny</button>
</form>`;

const CONTENT = {
  ask: '<p>Enter the code that DSH shows.</p>',
  unknown: '<p role="alert">That code is unknown or has expired. Check it and try again.</p>',
  approved: '<p>Approved. You can close this tab and return to DSH.</p>',
  denied: '<p>Denied. You can close this tab.</p>',
};

export function devicePage(state: keyof typeof CONTENT, logins: readonly string[]): string {
  return `<!doctype html><html lang="en"><title>Device sign-in (stand-in)</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<style>body { font: 16px/1.5 system-ui; max-width: 30em; margin: 4em auto; padding: 0 1em } input, select, button { font: inherit }</style>
<h1>Device sign-in</h1><p>This is a stand-in on your own machine, not GitHub. No real account is involved.</p>
${CONTENT[state]}${state === 'ask' || state === 'unknown' ? form(logins) : ''}</html>`;
}
