/** `npm run pack` */
import { relative } from 'node:path';
import { packApps } from './packages/pack-apps.ts';

for (const { path, sha256 } of await packApps()) console.log(`${sha256}  ${relative('.', path)}`);
