/** How far back the ledger goes. */

export const DAYS_KEPT = 731;
