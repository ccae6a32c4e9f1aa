// The manual, with its contents and its search.
import type { App } from '../shell/app';
import { button, el, type Child } from '../shell/dom';
import { leafOf } from '../workspace/paths';
import { articleOf } from './article';
import { allSections, manualPages, searchManual } from './sections';
import './manual.css';

/** A page and perhaps an anchor, as `maps#troops`; the contents; or `?` and the words to find. */
type Address = string;

const CONTENTS = '';

function link(address: Address, ...words: Child[]): HTMLElement {
  return el('a', { href: '#manual', 'data-page': address }, ...words);
}

function contents(): HTMLElement {
  const rows = manualPages().map((page) => {
    const parts = allSections().filter(
      (section) => section.page === page && section.link !== page.name,
    );
    const links = parts.flatMap((part, i) => [i > 0 && ' · ', link(part.link, part.title)]);
    return el('li', {}, link(page.name, page.title), el('p', {}, ...links));
  });
  return el('article', {}, el('h2', {}, 'Contents'), el('ol', { class: 'contents' }, ...rows));
}

function marked(text: string, words: readonly string[]): Child[] {
  const pattern = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  return text
    .split(new RegExp(`(${pattern})`, 'i'))
    .map((piece, i) => (i % 2 ? el('mark', {}, piece) : piece));
}

function results(query: string): HTMLElement {
  const words = query
    .toLowerCase()
    .replace(/(?<=\w)'/g, '’')
    .split(/\s+/);
  const rows = searchManual(words).map((hit) => {
    const page = hit.link !== hit.page.name && el('span', { class: 'label' }, hit.page.title);
    return el(
      'li',
      {},
      link(hit.link, hit.title),
      page,
      el('p', {}, ...marked(hit.excerpt, words)),
    );
  });
  return rows.length > 0
    ? el('article', {}, el('h2', {}, 'Search'), el('ul', { class: 'hits' }, ...rows))
    : el(
        'div',
        { class: 'empty' },
        el('h2', {}, 'Nothing found'),
        el('p', {}, `No part of the manual has “${query}”. Try fewer words, or shorter ones.`),
      );
}

class Manual {
  private readonly reading = el('div', {
    class: 'reading',
    tabindex: 0,
    role: 'region',
    'aria-label': 'Page of the manual',
  });
  private readonly query = el('input', {
    type: 'search',
    placeholder: 'Search the manual',
    'aria-label': 'Search the manual',
  });
  private readonly back = button('Back', () => this.goBack(), {
    icon: 'M12 4l-6 6 6 6',
    class: 'quiet',
  });
  private readonly trail: { address: Address; scroll: number }[] = [];
  private address: Address | undefined;

  constructor(private readonly app: App) {
    const { element, visible } = app.shell.panels.manual;
    const toContents = button('Contents', () => this.go(CONTENTS), {
      icon: 'M3 5h14M3 10h14M3 15h9',
      class: 'quiet',
    });
    element.append(
      el('div', { class: 'toolbar' }, this.back, toContents, this.query),
      this.reading,
    );
    this.reading.addEventListener('click', (event) => this.follow(event));
    this.query.addEventListener('input', () => this.search());
    this.query.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter' && this.searching) {
        this.reading.querySelector('a')?.click();
      }
    });
    visible.listen((shown) => {
      if (shown && this.address === undefined) {
        this.show(manualPages()[0]?.name ?? CONTENTS);
      }
    });
    app.manual.listen((address) => {
      app.shell.show('manual');
      this.go(address);
    });
  }

  private get searching(): boolean {
    return this.address?.startsWith('?') === true;
  }

  private go(address: Address): void {
    if (this.address !== undefined && this.address !== address) {
      this.trail.push({ address: this.address, scroll: this.reading.scrollTop });
    }
    this.show(address);
    if (!this.searching) {
      this.reading.focus();
    }
  }

  private goBack(): void {
    const last = this.trail.pop();
    if (last) {
      this.show(last.address);
      this.reading.scrollTop = last.scroll;
    }
  }

  private search(): void {
    const words = this.query.value.trim();
    if (words !== '' && this.searching) {
      this.show(`?${words}`);
    } else if (words !== '') {
      this.go(`?${words}`);
    } else if (this.searching) {
      this.goBack();
    }
  }

  private show(address: Address): void {
    this.address = address;
    this.back.disabled = this.trail.length === 0;
    const words = this.searching ? address.slice(1) : '';
    if (this.query.value.trim() !== words) {
      this.query.value = words;
    }
    const [name, anchor] = address.split('#');
    const pages = manualPages();
    const at = pages.findIndex((page) => page.name === name);
    const [page, next] = [pages[at], pages[at + 1]];
    const shown = page ? articleOf(this.app, page) : words ? results(words) : contents();
    if (page && next) {
      shown.append(
        el(
          'p',
          { class: 'next' },
          el('span', { class: 'label' }, 'Next'),
          link(next.name, next.title),
        ),
      );
    }
    this.reading.replaceChildren(shown);
    const heading = [...shown.querySelectorAll<HTMLElement>('[data-anchor]')].find(
      ({ dataset }) => dataset.anchor === anchor,
    );
    this.reading.scrollTop = heading ? heading.offsetTop - 16 : 0;
  }

  private follow(event: MouseEvent): void {
    const target = event.target instanceof Element ? event.target.closest('a') : null;
    const { page, game = '' } = target?.dataset ?? {};
    const bundled = this.app.bundled.get(game);
    if (!target || (target.target && navigator.onLine)) {
      return;
    }
    event.preventDefault();
    if (page !== undefined) {
      this.go(page);
    } else if (bundled) {
      this.app.dropped.send([new File([bundled], leafOf(game))]);
    } else {
      this.app.shell.notify(`That is at ${target.href}, and there is no network now.`);
    }
  }
}

export function installManual(app: App): void {
  new Manual(app);
}
