/** Sign in to a stand-in for Copilot, and use one of its models. */
import { CLIENT_IDS, MODELS, newAccount, startCopilot } from '@dsh-tack/stand-ins/copilot';
import type { StartDemoPart } from '../part.ts';

const PROMPT = 'What does cart.js do?';

/** One account is billed in credits and the other in premium requests. The prices are invented. */
const MODELS_IN_CREDITS = MODELS.map((model, index) => {
  const prices = { input_price: 100 * (index + 1), output_price: 500 * (index + 1) };
  return { ...model, billing: { token_prices: { batch_size: 1_000_000, default: prices } } };
});

export const start: StartDemoPart = async ({ script }) => {
  // Picking a model also changes the default for new sessions, so these models know every part's steps.
  const copilot = await startCopilot({
    script,
    account: { models: MODELS_IN_CREDITS, allowanceNanoAiu: 1500e9 },
  });
  copilot.login.intervalSeconds = 1;
  copilot.login.otherVisitors.push(newAccount({ login: 'demo-at-work', billing: 'requests' }));
  const { login, rest, individual } = copilot.servers;
  const config = { loginBaseUrl: login.url, githubApiBaseUrl: rest.url, apiBaseUrl: individual.url };

  return {
    title: 'GitHub Copilot: sign in, and use its models',
    steps: [
      `Open Settings, then GitHub Copilot. Choose "The Copilot editor app" (or "My own app", with the client ID \`${CLIENT_IDS.oauthApp}\`) and press "Sign in with GitHub".`,
      'Press "Copy code", follow "Open GitHub" to the stand-in\'s page, paste the code and press "Authorize". Back in DSH, the account and its models appear.',
      'Close Settings. In a session of the shop workspace, open the model menu under the message box and pick a model under GitHub Copilot. Cedar, Rowan and Maple each speak another protocol.',
      `Send \`${PROMPT}\` The model reads the file with a tool, and then answers. The button under the answer shows the turn's account, model and credits.`,
      'Open Settings, then GitHub Copilot, press "Add account" and sign in again, this time choosing "demo-at-work" on the stand-in\'s page. Press "Bind a folder" and bind the shop workspace to it: every new session there uses that account.',
      'Press "Run checks" at the foot of that page, or send `/copilot-doctor` in a session.',
    ],
    rows: [{ id: 'github-copilot', config }],
    reply({ prompt, toolResults: [file] }) {
      // Auto asks a model to rate the task, which it sends as JSON.
      if (prompt.includes('"taskHasImages":')) return 'routine';
      if (!/what does cart\.js do/i.test(prompt)) return undefined;
      if (file === undefined) return { toolCalls: [{ name: 'read', arguments: { file_path: 'cart.js' } }] };
      const exported = /function (\w+)/.exec(file)?.[1];
      if (exported === undefined) return 'I could not read cart.js. Is this session in the shop workspace?';
      return {
        text: `It exports \`${exported}\`, which adds up price times quantity over the items.`.split(/(?= )/),
      };
    },
    close: () => copilot.close(),
  };
};
