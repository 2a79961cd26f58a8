/** One line of an export. Every line has every column, none is nested, and no name is a word of SQL. */

export const FORMAT_VERSION = 1;

export const BLANK_FACT = {
  format_version: FORMAT_VERSION,
  /** `session`, `gap`, `usage`, `usage_part` or the kind of a step. */
  fact: '',
  platform: null as string | null,
  session_id: null as string | null,
  /** With the platform and the session, it is the same wherever and whenever this fact is exported. */
  fact_id: '',
  occurred_at: null as string | null,
  subagent_id: null as string | null,
  line_number: null as number | null,
  name: null as string | null,
  outcome: null as string | null,
  tool_action: null as string | null,
  exit_code: null as number | null,
  output_bytes: null as number | null,
  check_kind: null as string | null,
  check_masked: null as boolean | null,
  command_class: null as string | null,
  risk: null as string | null,
  docs_only: null as boolean | null,
  mcp_server: null as string | null,
  fingerprint: null as number | null,
  usage_source: null as string | null,
  /** Joins totals that are known only for a whole run with the `usage_part`s that they include. */
  run_id: null as string | null,
  input_tokens: null as number | null,
  cache_read_tokens: null as number | null,
  cache_write_tokens: null as number | null,
  output_tokens: null as number | null,
  dollars: null as number | null,
  is_orphan: null as boolean | null,
  occurrences: null as number | null,
};

export type Fact = Readonly<typeof BLANK_FACT>;
