/** The words of the host's `MarkdownText`, in both spellings: newer hosts fail without `labels`. */

interface CodeLabels {
  readonly copyLabel: string;
  readonly copiedLabel: string;
}

export interface MarkdownLabels {
  readonly codeLabels: CodeLabels;
  readonly labels: { readonly code: CodeLabels; readonly footnotes: string };
}

/** Spread the result into the props, and keep it: new labels make a streaming answer render from its start. */
export function markdownLabels(words: { copy: string; copied: string; footnotes: string }): MarkdownLabels {
  const code = { copyLabel: words.copy, copiedLabel: words.copied };
  return { codeLabels: code, labels: { code, footnotes: words.footnotes } };
}
