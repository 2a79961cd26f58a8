/** The settings of credits and quota. */

export const creditsFields = {};
