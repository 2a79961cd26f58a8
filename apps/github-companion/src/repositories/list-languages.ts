/** The tool that gives a repository's languages. */
import * as z from 'zod';
import { counted, firstLine, lines } from '../results/text.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';

/** So many lines fit the smallest budget. The value holds them all. */
const MAX_SHOWN = 30;

export const listLanguages = githubTool({
  name: 'github_list_languages',
  description: "List a GitHub repo's languages by share.",
  parameters: z.strictObject(repositoryFields),
  access: 'read',
  intent: (args) => `list the languages of ${fullName(args)}.`,

  async run(args, { rest }) {
    const { data } = await rest('GET /repos/{owner}/{repo}/languages', { ...args });
    const languages = Object.entries(data).map(([name, bytes]) => ({ name, bytes }));
    return {
      full_name: fullName(args),
      languages: languages.sort((left, right) => right.bytes - left.bytes),
    };
  },

  render({ full_name, languages }) {
    if (languages.length === 0) return `GitHub detects no language in ${full_name}.`;
    const total = bytesOf(languages);
    const share = (bytes: number): string =>
      bytes * 1000 < total || bytes === 0 ? '<0.1%' : `${((bytes / total) * 100).toFixed(1)}%`;
    const others = languages.slice(MAX_SHOWN);
    return lines(
      `Languages of ${full_name}, in ${counted(total, 'byte')} of code:`,
      ...languages.slice(0, MAX_SHOWN).map(({ name, bytes }) => `${firstLine(name, 40)} ${share(bytes)}`),
      others.length > 0 && `${counted(others.length, 'other')} ${share(bytesOf(others))}`,
    );
  },
});

function bytesOf(languages: readonly { readonly bytes: number }[]): number {
  return languages.reduce((sum, { bytes }) => sum + bytes, 0);
}
