/** Reads a definition from an app's source at run time, as the build does. An app knows nothing of this tool. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { REPOSITORY } from '@dsh-tack/testkit';

/** `file` is below `apps/`. */
export async function definitionIn<Definition>(file: string, name: string): Promise<Definition> {
  const url = pathToFileURL(join(REPOSITORY, 'apps', file));
  const definition = ((await import(url.href)) as Partial<Record<string, Definition>>)[name];
  if (definition === undefined)
    throw new Error(`apps/${file} does not export ${name}. Name its new place in tools/docs/src/tables/.`);
  return definition;
}
