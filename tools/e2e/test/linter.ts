/** A process that answers each text with the rules that it breaks. ESLint takes seconds to start, so it starts once. */
import { ESLint } from 'eslint';
import { getEachMessage, sendMessage } from 'execa';

// Under CI, typescript-eslint would read each file from disk and not from the text that it is given.
process.env.TSESTREE_SINGLE_RUN = 'false';

const eslint = new ESLint();
for await (const { filePath, text } of getEachMessage()) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  await sendMessage(messages.map(({ ruleId }) => ruleId));
}
