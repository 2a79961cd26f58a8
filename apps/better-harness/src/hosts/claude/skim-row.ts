export { parseRow as skimRow } from '../claude-rows/parse-row.ts';
