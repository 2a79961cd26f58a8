/** The operations between the page and the host, at `/api/github-copilot/`. Each feature serves its own. */
import type { accountsContract } from './accounts/contract.ts';
import type { continuationContract } from './continuation/contract.ts';
import type { creditsContract } from './credits/contract.ts';
import type { diagnosticsContract } from './diagnostics/contract.ts';
import type { doctorContract } from './doctor/contract.ts';
import type { modelsContract } from './models/contract.ts';
import type { noticesContract } from './notices/contract.ts';
import type { searchContract } from './search/contract.ts';
import type { turnsContract } from './turns/contract.ts';

export const PLUGIN = 'github-copilot';

export type Contract = typeof accountsContract &
  typeof modelsContract &
  typeof creditsContract &
  typeof continuationContract &
  typeof noticesContract &
  typeof doctorContract &
  typeof searchContract &
  typeof diagnosticsContract &
  typeof turnsContract;
