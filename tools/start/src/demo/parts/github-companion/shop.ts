/** The demo's repository. It is private, so nothing can be read until the token is set. */
import type { JobSeed, RepositorySeed } from '@dsh-tack/stand-ins/github';

const CART = `export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0);
}
`;

const FAILING_LOG = `FAIL test/cart.test.js
  three mugs at 8.00: expected 24, got NaN
##[error]Process completed with exit code 1.
`;

/** Cart items have no `qty`. */
function testJob(cart: string): JobSeed {
  return cart.includes('item.qty')
    ? { name: 'test', state: 'failure', step: 'npm test', log: FAILING_LOG }
    : { name: 'test', state: 'success' };
}

export const SHOP: RepositorySeed = {
  private: true,
  description: 'A sample shop',
  collaborators: ['demo-user'],
  branches: { main: { 'README.md': '# Shop\n', 'src/cart.js': CART } },
  issues: [
    {
      title: 'Why was this order so cheap?',
      author: 'demo-user',
      body: 'Three mugs at 8.00 each came to 8.00.',
      labels: ['question'],
      comments: [{ author: 'demo-user', body: 'It only happens when quantity > 1.' }],
    },
  ],
  ci: ({ read }) => [{ jobs: [testJob(read('src/cart.js') ?? '')] }],
};
