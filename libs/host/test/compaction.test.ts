import { expect, test } from '@jest/globals';
import { automaticCompactionOf } from '../src/agents/compaction.ts';

const [automatic, manual] = [{ config: { auto: true } }, { config: { auto: false } }];
const presetWith = (engine) => ({ serviceFor: () => engine });

test.each([
  ['its preset’s', { agentPresets: presetWith(automatic), compaction: manual }, automatic],
  ['the profile’s, where there are no presets', { compaction: automatic }, automatic],
  ['none, if its preset has none', { agentPresets: presetWith(undefined) }, undefined],
  ['none, if that is turned off', { agentPresets: presetWith(manual), compaction: automatic }, undefined],
  ['none, if that does not say', { compaction: {} }, undefined],
])('an agent’s automatic compaction is %s', (_name, services, engine) => {
  expect(automaticCompactionOf({ get: (name) => services[name] }, {})).toBe(engine);
});
