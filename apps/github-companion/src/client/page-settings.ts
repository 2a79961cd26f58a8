/** The settings of the `github-tools` row that the page edits, besides the switches. */

export interface ReachSettings {
  readonly credentialRef: string;
  readonly apiBaseUrl: string;
  readonly proxyUrl: string;
  /** Text while it is being typed. The host makes a list of it. */
  readonly allowedRepositories: readonly string[] | string;
  readonly workspaceRoot: string;
}

export interface GuardSettings {
  readonly actionsGuardEnabled: boolean;
  readonly actionsGuardRefuseOnInProgress: boolean;
  readonly actionsGuardTagCooldownMinutes: number;
}
