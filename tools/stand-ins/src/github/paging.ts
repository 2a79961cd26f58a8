/** One page of a list, with its `Link` header. */
import { byId } from './access.ts';
import type { Call, Reply } from './exchange.ts';
import type { Repository } from './world.ts';

export function paged<Item>(
  { url, world }: Call,
  repository: Repository | undefined,
  items: readonly Item[],
  shape: (item: Item, index: number) => object,
): Reply {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const start = (page - 1) * size;
  const linkTo = (target: number, relation: string): string => {
    const query = new URLSearchParams(url.search);
    query.set('page', String(target));
    return `<${byId(world.urls.api, repository, url)}?${query.toString()}>; rel="${relation}"`;
  };
  // GitHub may leave out `last`, so it is never given here.
  const links = [
    page > 1 && linkTo(page - 1, 'prev'),
    start + size < items.length && linkTo(page + 1, 'next'),
  ];
  const link = links.filter(Boolean).join(', ');
  return {
    status: 200,
    headers: link === '' ? {} : { link },
    body: items.slice(start, start + size).map((item, index) => shape(item, start + index)),
  };
}
