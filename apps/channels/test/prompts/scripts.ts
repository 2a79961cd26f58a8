/** Calls that make the host ask a person. */

export const COLOUR = {
  id: 'colour',
  question: 'Which colour?',
  options: [{ label: 'Red' }, { label: 'Blue', description: 'Like the sea' }],
};

export const escalated = (command) => ({
  name: 'bash',
  arguments: {
    command,
    description: 'Run it',
    sandbox_permissions: 'danger-full-access',
    justification: 'To test it.',
  },
});

/** Makes the call, then reports its result. */
export const calling =
  (call) =>
  ({ body }) => {
    const last = body.messages.findLast(
      ({ role, content }) => role === 'tool' || /\btask /.test(JSON.stringify(content)),
    );
    return last.role === 'tool' ? `Result: ${last.content}` : { toolCalls: [call] };
  };

export const codeIn = (text) => text.match(/Z\d{5}/g).at(-1);
