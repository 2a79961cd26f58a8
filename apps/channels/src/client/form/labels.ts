/** What a binding's form calls each of its settings. */
import { formWords } from './words.ts';

export function useFieldLabels(): Record<string, string> {
  const { platform, folder, model, permissions, rare } = formWords.use();
  const rareLabels = Object.fromEntries(Object.entries(rare).map(([key, { label }]) => [key, label]));
  return { platform, workspace: folder.label, model, permissionPreset: permissions, ...rareLabels };
}
