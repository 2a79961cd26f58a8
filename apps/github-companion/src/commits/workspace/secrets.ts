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
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn])+(?:[\w+/]{40}|[\w-]+: )|:_authToken ?= ?[\w-]{20}/;

export function hasSecretName(path: string): boolean {
  return SECRET_NAMES.test(path) && !TEMPLATE.test(path);
}

export function hasSecretText(bytes: Buffer): boolean {
  return SECRET_TEXT.test(bytes.toString('latin1'));
}
