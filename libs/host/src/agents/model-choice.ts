/** Which model one agent uses. Nothing here changes the default for new sessions. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent, ModelSelection, ModelSelectionRef } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-agent-default-model';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import { onFirstUse } from '../plugin/on-first-use.ts';
import { MissingSeamError, service } from '../plugin/seams.ts';

export interface ModelChoice {
  readonly provider: string;
  readonly model: string;
  readonly reasoningEffort?: string | undefined;
}

export type SelectModel = (choice: ModelChoice) => Promise<void>;

type AnyAgent = Agent & { readonly model?: { select?(choice: ModelSelection): unknown } };

const agentModule = onFirstUse(() => import('@deepseek-ai/dsh-agent'));

/** The model of a log's last request, or the host's default when there has been none. */
export function currentModel(ctx: Context, events: readonly SessionEvent[] = []): ModelChoice {
  const lastRequest = events.findLast((event) => event.type === 'request/header');
  return selectionOf(lastRequest?.data.header.config ?? service(ctx, 'agentDefaultModel').currentSelection());
}

/** Call it in `setup`. The result switches the model from the agent's next step. */
export async function modelSelector(agentCtx: Context, agent: AnyAgent): Promise<SelectModel> {
  const { model } = agent;
  // From DSH 0.2.1 the agent owns its choice, and `installModelSelection` ignores ours.
  if (model?.select) {
    return async (choice) => {
      await model.select?.(selectionOf(choice));
    };
  }

  const agents: Partial<typeof import('@deepseek-ai/dsh-agent')> = await agentModule();
  if (!agents.installModelSelection) throw new MissingSeamError("way to choose one agent's model");
  const selection: ModelSelectionRef = { current: undefined, assembled: undefined };
  agents.installModelSelection(agentCtx, selection);
  return (choice) => {
    selection.current = selectionOf(choice);
    return Promise.resolve();
  };
}

function selectionOf({ provider, model, reasoningEffort }: ModelChoice): ModelSelection {
  return { provider, model, ...(reasoningEffort === undefined ? {} : { reasoningEffort }) } as ModelSelection;
}
