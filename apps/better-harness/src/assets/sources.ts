/** Where a host looks for what configures it. Plain data, so a scan of sessions pays nothing for it. */
export interface AssetSources {
  readonly project: readonly unknown[];
  readonly user: readonly unknown[];
}
