import { actions } from './actions/area.ts';
import type { Area } from './area.ts';
import { code } from './code/area.ts';
import { community } from './community/area.ts';
import { copies } from './copies/area.ts';
import { discovery } from './discovery/area.ts';
import { history } from './history/area.ts';
import { issues } from './issues/area.ts';
import { pulls } from './pulls/area.ts';

export const AREAS: readonly Area[] = [discovery, code, history, copies, issues, pulls, actions, community];
