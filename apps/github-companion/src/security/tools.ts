import type { GitHubTool } from '../tools/tool.ts';
import { getAdvisory } from './get-advisory.ts';
import { getAlert } from './get-alert.ts';
import { listAdvisories } from './list-advisories.ts';
import { listAlerts } from './list-alerts.ts';

export const SECURITY_TOOLS: readonly GitHubTool[] = [listAlerts, getAlert, listAdvisories, getAdvisory];
