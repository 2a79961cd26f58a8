/** The MCP servers in a settings file, in one shape for all hosts. */
import { fieldsOf, type Fields } from '../transcripts/fields.ts';
import { listOf, stringOf } from './formats/data.ts';
import type { Settings } from './settings-file.ts';

export interface Server {
  readonly settings: Settings;
  readonly name: string;
  readonly disabled: boolean;
  /** The command and its arguments. */
  readonly words: readonly string[];
  readonly url: string;
  /** As written, secrets included. */
  readonly fields: Fields;
}

export function serversIn(settings: Settings): Server[] {
  return (
    Object.entries(fieldsOf(settings.value))
      // Text in place of a server is how people write a comment in JSON.
      .filter(([, entry]) => typeof entry === 'object' && entry !== null)
      .map(([name, entry]) => serverOf(settings, name, fieldsOf(entry)))
  );
}

export function serversInRows(settings: Settings): Server[] {
  return listOf(settings.value)
    .flatMap((row) => listOf(fieldsOf(row).insert ?? [row]))
    .map(fieldsOf)
    .flatMap(({ config, disabled }) => {
      const name = stringOf(fieldsOf(config).serverName);
      return name === '' ? [] : [serverOf(settings, name, { ...fieldsOf(config), disabled })];
    });
}

function serverOf(settings: Settings, name: string, fields: Fields): Server {
  const words = [fields.command, fields.args].flat().flatMap((word) => stringOf(word).split(/\s+/));
  return {
    settings,
    name,
    disabled: fields.disabled === true || fields.enabled === false,
    words: words.filter(Boolean),
    url: stringOf(fields.url ?? fields.httpUrl ?? fields.serverUrl ?? fields.tcp),
    fields,
  };
}
