/** Runs a slash command in a live session, and gives its result. */
export const runCommand = ({ host }, { id }, line) =>
  host.evaluate(
    async (ctx, [id, line]) =>
      (await ctx.commands.execute(ctx.agents.get(id), line, [], new AbortController().signal)).result,
    [id, line],
  );
