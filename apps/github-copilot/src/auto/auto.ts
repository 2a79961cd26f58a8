/** Turns a request for Auto into a real model: assess the task, draw, and say why. */
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import type { CopilotModel } from '../models/model.ts';
import type { SideCall, Turn } from '../turns/call.ts';
import { assessLocally } from './assessment/local.ts';
import { assessSemantically } from './assessment/semantic.ts';
import { choose } from './choice.ts';
import { OBSERVATION_FORMAT, type Assessment, type Explanation } from './contract.ts';
import { lastExchangeIn, newTokensIn, previousModelIn, promptIn } from './conversation.ts';
import { eligible, withinReach } from './eligibility.ts';
import { fitToImages } from './images.ts';
import type { Mode } from './modes.ts';
import { noModelFor } from './no-model.ts';
import type { Observations } from './observations.ts';
import { drawToKeep } from './side-chats.ts';
import { classifierOf, summaryModelOf, titleModelOf } from './side-models.ts';
import type { WarmCaches } from './warm-caches.ts';

export interface AutoRequest {
  readonly mode: Mode;
  readonly models: readonly CopilotModel[];
  readonly turn: Turn;
  readonly request: GenerateOptions;
  readonly call: SideCall;
}

export interface AutoMemory {
  readonly caches: WarmCaches;
  readonly observations: Observations;
}

export async function answerModel(
  asked: AutoRequest,
  { caches, observations }: AutoMemory,
): Promise<{ model: CopilotModel; auto: Explanation }> {
  const { mode, turn, request } = asked;
  const { settings, session } = turn;
  const { messages } = request;
  const { models, needs } = fit(asked);
  const able = eligible(models, needs, settings);
  const kept = turn.isSideChat ? drawToKeep(messages, mode, able) : undefined;
  if (kept !== undefined) return kept;
  // Nothing is spent on assessing a task that no model can take.
  const assessment: Assessment = able.length > 0 ? await assess(asked) : { demand: 'unknown' };
  const { demand } = assessment;

  const last = previousModelIn(messages);
  const isWarm = last !== undefined && caches.isWarm(turn, last, messages);
  const cachedTokens = isWarm ? Math.max(0, needs.promptTokens - newTokensIn(messages)) : 0;
  const previous = last === undefined ? undefined : { model: last, cachedTokens };
  const choice = choose(models, { ...needs, mode, demand, previous }, settings, Math.random);
  if (choice === undefined) throw noModelFor(models, needs, settings);

  const { wanted, candidates } = choice;
  const { model, ...odds } = choice.chosen;
  const category = model.category ?? null;
  if (settings.autoAllocationEvidence && session !== undefined) {
    observations.record(session, {
      format: OBSERVATION_FORMAT,
      at: new Date().toISOString(),
      turn: turn.number ?? null,
      mode,
      demand,
      category,
      chosen: model.id,
      candidates: candidates.map((candidate) => ({ ...candidate, model: candidate.model.id })),
    });
  }
  return { model, auto: { ...assessment, ...odds, mode, wanted, category, candidates: candidates.length } };
}

/** For a title or a summary. */
export function sideModel(asked: AutoRequest): CopilotModel {
  const { request } = asked;
  const { settings } = asked.turn;
  const { models, needs } = fit(asked);
  const model =
    request.purpose === 'compaction'
      ? summaryModelOf(models, needs, settings, previousModelIn(request.messages))
      : titleModelOf(models, needs, settings);
  if (model === undefined) throw noModelFor(models, needs, settings);
  return model;
}

function fit({ models: listed, turn: { settings }, request }: AutoRequest): ReturnType<typeof fitToImages> {
  const { models, needs } = fitToImages(listed, request, settings);
  return { models, needs: withinReach(models, needs, settings) };
}

async function assess({ models, turn: { settings }, request, call }: AutoRequest): Promise<Assessment> {
  const { messages, signal } = request;
  const prompt = promptIn(messages);
  const local = assessLocally(prompt);
  if (local.demand !== 'unknown') return local;
  if (!settings.autoSemanticAssessment) return { ...local, unasked: 'off' };
  // A goal or a notice can start a turn, and an empty task would be rated simple.
  if (prompt.text.trim() === '') return { ...local, unasked: 'no-prompt' };
  const classifier = classifierOf(models, settings);
  if (classifier === undefined) return { ...local, unasked: 'no-classifier' };
  return assessSemantically(classifier, { prompt, earlier: lastExchangeIn(messages), signal }, call);
}
