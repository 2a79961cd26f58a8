/** The page's end of the contract. */
import { connect } from '@dsh-tack/host/client';
import type { contract } from '../contract.ts';

export const api = connect<typeof contract>('better-harness');
