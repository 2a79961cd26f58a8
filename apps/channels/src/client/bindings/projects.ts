/** Bindings grouped by the folder that they work in. */
import type { Binding } from '../../contract.ts';

export interface Project {
  /** Empty for bindings that have none. */
  readonly folder: string;
  readonly name: string | undefined;
  readonly members: readonly Binding[];
}

/** In the order of the settings. */
export function projectsOf(bindings: readonly Binding[]): Project[] {
  return [...new Set(bindings.map(folderOf))].map((folder) => ({
    folder,
    name: folder === '' ? undefined : folder.split(/[\\/](?=.)/).at(-1),
    members: bindings.filter((binding) => folderOf(binding) === folder),
  }));
}

function folderOf({ workspace = '' }: Binding): string {
  return workspace.replace(/(?<=[^\\/:])[\\/]+$/, '');
}
