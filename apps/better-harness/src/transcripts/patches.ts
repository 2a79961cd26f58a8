/** The patch format of OpenAI's models. */

const FILE_HEADING = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)/gm;

export function pathsInPatch(patch: string): string[] {
  const paths: string[] = [];
  for (let heading; (heading = FILE_HEADING.exec(patch));) paths.push(heading[1]?.trim() ?? '');
  return paths;
}
