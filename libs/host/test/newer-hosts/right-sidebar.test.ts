import { expect, test } from '@jest/globals';
import { addSidebarTab } from '../../src/client/right-sidebar.ts';

/** A double of 0.1.5's page, which throws where that host's types say that it does. */
function pageWithSidebar() {
  const types = new Map();
  const bodies = new Map();
  const opened = [];
  const disposers = [];
  const services = {
    sidebarRightTabs: {
      register(type) {
        if (types.has(type.kind)) throw new Error('The kind is taken.');
        types.set(type.kind, type);
        return () => types.delete(type.kind);
      },
    },
    sidebarRight: {
      openTab(kind) {
        const type = types.get(kind);
        if (!type) throw new Error('No such kind.');
        opened.push([type.title(), bodies.get(`sidebar.right.pane.tab/${type.id}`)]);
      },
    },
  };
  const ctx = {
    slots: {
      inject: (_name, register) => disposers.push(register()),
      register({ name, key }, body) {
        bodies.set(`${name}/${key}`, body);
        return () => bodies.delete(`${name}/${key}`);
      },
    },
    effect: (start) => disposers.push(start()),
    inject: (names, use) =>
      use({ ...ctx, ...Object.fromEntries(names.map((name) => [name, services[name]])) }),
  };
  return { ctx, opened, types, bodies, dispose: () => disposers.forEach((dispose) => dispose()) };
}

test('a sidebar tab opens with its title and body, and goes with its plugin', () => {
  const page = pageWithSidebar();
  const Body = () => null;
  let open;
  addSidebarTab(page.ctx, { id: 'ours', title: () => 'Ours', Body, onOpener: (opener) => (open = opener) });
  open();
  expect(page.opened).toEqual([['Ours', Body]]);

  page.dispose();
  expect([open, page.types.size, page.bodies.size]).toEqual([undefined, 0, 0]);
});
