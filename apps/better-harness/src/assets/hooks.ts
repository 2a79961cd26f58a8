/** The hooks in a settings file, in one shape for all hosts. */
import { fieldsOf, type Fields } from '../transcripts/fields.ts';
import { listOf, stringOf } from './formats/data.ts';
import type { Settings } from './settings-file.ts';

export interface Hook {
  readonly settings: Settings;
  /** The event. Nothing else about a hook is shown, because its command may hold a secret. */
  readonly name: string;
  readonly matcher: string;
  /** Empty for a hook that asks a model or calls a URL. */
  readonly command: string;
  readonly handler: Fields;
}

export function hooksIn(settings: Settings): Hook[] {
  return Object.entries(fieldsOf(settings.value)).flatMap(([name, groups]) =>
    listOf(groups)
      .filter((group) => typeof group === 'object')
      .map(fieldsOf)
      .flatMap((group) =>
        listOf(group.hooks ?? [group])
          .map(fieldsOf)
          .map((handler) => {
            const command = stringOf(handler.command ?? handler.bash ?? handler.powershell);
            return { settings, name, matcher: stringOf(group.matcher), command, handler };
          }),
      ),
  );
}
