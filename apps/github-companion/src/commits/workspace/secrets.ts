/** Tells the files that people keep secrets in. A commit cannot be taken back, so doubt counts against a file. */

const SECRET_NAMES = new RegExp(
  [
    /(?:^|\/)\.(?:ssh|aws|gnupg|kube)(?:\/|$)/,
    /(?:^|\/)(?:\.env(?:rc|[._-][^/]*)?|[._]netrc|\.pgpass|\.pypirc|\.htpasswd|\.git-credentials|\.dev\.vars)$/,
    /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?|\.?(?:credentials|secrets?)\.(?:json|ya?ml|toml)|\.docker\/config\.json)$/,
    /\.(?:env|key|p12|pfx|ppk|jks|keystore|kdbx|tfstate(?:\.backup)?)$/,
  ]
    .map((name) => name.source)
    .join('|'),
  'i',
);
const TEMPLATE = /[._-](?:example|sample|template|dist)$/i;

/** A private key, alone or inside JSON, and npm's token. Files of their kinds are as often harmless. */
const SECRET_TEXT =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]){1,200}(?:[\w+/]{40}|[\w-]+: )|:_authToken ?= ?[\w-]{20}/;

/** GitHub's tokens and DeepSeek's keys. One character over and over is a placeholder. */
const ACCESS_TOKEN = /\b(?:gh[opusr]_|github_pat_|sk-)(?!(\w)\1{15})(?:(?<=_)\w{36,}|[\da-f]{32}\b)/;

export function hasSecretName(path: string): boolean {
  return SECRET_NAMES.test(path) && !TEMPLATE.test(path);
}

export function hasSecretText(bytes: Buffer): boolean {
  const text = bytes.toString('latin1');
  return SECRET_TEXT.test(text) || ACCESS_TOKEN.test(text);
}
