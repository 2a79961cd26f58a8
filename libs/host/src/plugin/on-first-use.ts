/** For modules that a hot path loads lazily: `import()` resolves its specifier anew on every call. */
export function onFirstUse<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => (loading ??= load());
}
