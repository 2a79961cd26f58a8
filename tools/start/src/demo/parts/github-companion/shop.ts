/** The demo's repository. It is private, so nothing can be read until the token is set. */
import type { RepositorySeed } from '@dsh-tack/stand-ins/github';

const CART = `export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0);
}
`;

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
};
