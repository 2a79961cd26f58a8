import type { GitHubTool } from '../tools/tool.ts';
import { listNotifications } from './list-notifications.ts';
import { markNotifications } from './mark-notifications.ts';
import { starOrWatch } from './star-or-watch.ts';

export const NOTIFICATION_TOOLS: readonly GitHubTool[] = [listNotifications, markNotifications, starOrWatch];
