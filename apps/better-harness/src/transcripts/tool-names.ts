/** What the name of a tool says about it. */

const MCP_TOOL = /^mcp__(.+?)__/;

/** The server in a name such as `mcp__docs__search`. */
export function mcpServerIn(name: unknown): string | undefined {
  return typeof name === 'string' ? MCP_TOOL.exec(name)?.[1] : undefined;
}

/** Turns a host's lists of names into a look-up by whatever a transcript gives as a name. */
export function byToolName<Purpose extends string>(
  names: Readonly<Record<Purpose, readonly string[]>>,
): ReadonlyMap<unknown, Purpose> {
  return new Map(
    Object.entries<readonly string[]>(names).flatMap(([purpose, tools]) =>
      tools.map((tool) => [tool, purpose as Purpose]),
    ),
  );
}
