/** Every check that a tarball must pass to be published. */
import { Refusal } from '../refusal.ts';
import type { Package } from '../workspace/packages.ts';
import { fileFaults } from './files.ts';
import { importFaults } from './imports.ts';
import { licenceFaults } from './licences.ts';
import { manifestFaults, versionFaults } from './manifests.ts';
import { readTarball, type Tarball } from './tarball.ts';

const CHECKS = [fileFaults, manifestFaults, versionFaults, importFaults, licenceFaults];

export async function verified(pkg: Package, bytes: Buffer): Promise<Tarball> {
  const tarball = await readTarball(bytes);
  const faults = CHECKS.flatMap((check) => check(tarball, pkg));
  if (faults.length > 0) throw new Refusal(['Its tarball cannot be published:', ...faults].join('\n- '));
  return tarball;
}
