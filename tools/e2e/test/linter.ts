/** A process that answers each text with the rules that it breaks. ESLint takes seconds to start, so it starts once. */
import { ESLint } from 'eslint';
import { getEachMessage, sendMessage } from 'execa';

// The rules about imports need no types, and loading those would be most of the work.
const eslint = new ESLint({
  ruleFilter: ({ ruleId }) => /boundaries|imports/.test(ruleId),
  overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
});
for await (const { filePath, text } of getEachMessage()) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  await sendMessage(messages.map(({ ruleId }) => ruleId));
}
