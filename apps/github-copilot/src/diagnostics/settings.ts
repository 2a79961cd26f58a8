import * as z from 'zod';

export const diagnosticsFields = {
  localDiagnostics: z
    .boolean()
    .default(false)
    .describe('Count account checks and compactions on this machine'),
};
