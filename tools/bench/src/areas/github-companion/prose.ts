/** An invented project's words, at the lengths that issue trackers and commit logs usually have. */

export const PEOPLE = [
  'mkowalski',
  'priya-raman',
  'jt-dev42',
  'dependabot[bot]',
  'lucasferreira',
  'hanako-s',
];

export const LABELS = [
  ['bug'],
  ['enhancement', 'help wanted'],
  [],
  ['bug', 'needs-triage', 'area/checkout'],
  ['documentation', 'good first issue'],
  ['question'],
];

export const ISSUE_TITLES = [
  'Cart total is wrong when a coupon and a gift card are combined',
  '[Feature request] Allow exporting orders as CSV from the admin panel',
  'TypeError: Cannot read properties of undefined (reading "sku")',
  'Checkout hangs on Safari 17 after returning from 3-D Secure',
  'Docs: the self-hosting guide still mentions REDIS_URL',
  'How do I set different tax rates per region?',
  'Memory usage keeps growing with `worker.concurrency` > 4',
  'Support for Postgres 17',
  'Product images are not resized when uploaded through the REST API',
  'Migration 0042 fails on databases created before v2.3.0',
  'Typo in the German translation of the order confirmation',
  'Is it possible to run the storefront without the search service?',
  'Webhook retries ignore the configured backoff',
  'Add a dark theme to the dashboard',
  'Inventory goes negative when two orders arrive at the same time',
  '[Bug]: refund emails are sent twice',
  'Explain the difference between variants and options',
  'Build fails on Windows with ENAMETOOLONG',
  'Session cookie is missing SameSite when behind a reverse proxy',
  'RFC: replace the plugin registry with plain ES modules',
  'Flaky test: orders/fulfilment.spec.ts',
  'Discount codes are case-sensitive since 3.1.0-beta.2',
  'Broken links in CONTRIBUTING.md',
  'Best way to import 200k products?',
  'Date picker shows the wrong day in time zones east of UTC',
  'Expose shipping weight in the GraphQL schema',
  'Docker image for arm64 crashes at start-up (exit code 139)',
  'Guest checkout loses the address after a failed payment',
  'Add an example of a custom payment provider',
  'Upgrade path from 2.x?',
];

export const COMMIT_SUBJECTS = [
  'fix(cart): apply gift cards after percentage coupons (#1482)',
  'Add CSV export to the orders page',
  'Guard against line items whose product was deleted',
  'Bump undici from 7.10.0 to 7.11.0 (#1479)',
  'docs: remove REDIS_URL from the self-hosting guide',
  'Fix typo',
  'Merge pull request #1471 from priya-raman/worker-leak',
  'Release listeners when a job finishes',
  'ci: test against Postgres 17 (#1468)',
  'Bump the eslint group with 3 updates (#1466)',
  'Resize images in the upload service instead of the controller',
  'chore(release): 3.1.0',
  'Make migration 0042 tolerate a missing index',
  'feat(search): fall back to SQL when the service is down (#1459)',
  'Update translations',
  'Bump actions/checkout from 4 to 5 (#1455)',
  'Honour the backoff setting in webhook retries',
  'Lock stock rows while an order is being placed',
  'refactor: split OrderService into smaller modules (#1447)',
  'Revert "Send refund emails from the worker"',
  'Shorten generated file names for Windows',
  'Bump vite from 6.3.4 to 6.3.5 in /storefront (#1440)',
  'Trust X-Forwarded-Proto when setting cookies',
  'test: wait for the queue to drain in fulfilment specs',
  'Address review comments',
  'fix: compare discount codes without regard to case (#1431)',
  'Use local dates in the date picker',
  'Bump sharp from 0.34.1 to 0.34.2 (#1428)',
  'feat(api): expose shipping weight on variants',
  'Keep the guest address in the session until payment succeeds',
];

export const REPORT = `### What happened

With a 10% coupon and a gift card in the same cart, the total is lower than it should be. The gift card seems to be
subtracted first, and the coupon is then applied to the full price.

### Steps to reproduce

1. Add any product that costs 100.00
2. Enter the coupon \`WELCOME10\`
3. Redeem a gift card worth 20.00

I expected 70.00, but the checkout shows 62.00.

### Environment

Version 3.0.4, Node 22.19, Postgres 16, Docker on Ubuntu 24.04`;

export const REMARKS = [
  'Same here on 3.0.4. It started after we upgraded from 2.9.',
  'Thanks for the report. Could you paste the output of `shop doctor`, and say whether prices include tax?',
  'Prices include tax. `shop doctor` finds nothing, and it also happens on a fresh install with the demo data.',
  'I can reproduce it. `applyAdjustments` sorts by creation time, so the order in which codes are entered matters.',
  'As a workaround, entering the gift card last gives the right total.',
];

export function inTurn<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

export function sourceOf(kilobytes: number): string {
  const functions = Array.from(
    { length: kilobytes * 12 },
    (_, index) =>
      `export function priceOfTier${index}(order) {\n  return order.subtotal * RATES[${index}];\n}\n\n`,
  );
  return functions.join('');
}
