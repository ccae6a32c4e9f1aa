// The manual in the page.
import { cpSync, readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { gameOf } from '../../generator/web/manual/examples';
import { TOPICS, topicsOf } from '../../generator/web/manual/topics';
import { Vocabulary } from '../../generator/web/typing/vocabulary';
import { expect, native, test } from './editor';

test('contents, search and Back lead about it', async ({ editor, page }) => {
  const manual = await editor.show('Manual');
  await manual.getByRole('button', { name: 'Contents' }).click();
  await expect(manual.getByRole('link', { name: 'Architecture' })).toHaveCount(0);
  await manual.getByRole('link', { name: 'Maps', exact: true }).last().click();
  await manual.getByRole('searchbox').fill('hidden choices');
  await manual.getByRole('searchbox').press('Enter');
  await expect(manual.getByRole('heading', { name: 'Hidden choices' })).toBeInViewport();
  expect((await new AxeBuilder({ page }).include('#manual').analyze()).violations).toEqual([]);
  await manual.getByRole('button', { name: 'Back' }).click();
  await expect(manual.getByRole('searchbox')).toHaveValue('hidden choices');
});

test('an example opens as a game, with the files that it names', async ({ editor, page }) => {
  await page.evaluate(() => window.adjutant.manual.send('themes#your-own-theme'));
  await page
    .locator('.example', { hasText: 'title="The Raid"' })
    .getByRole('button', { name: 'Try it' })
    .click();
  await expect.poll(() => editor.text()).toContain('title="The Raid"');
  expect(await editor.text('house.xml')).toContain('<theme format="1" from="staff">');
});

test('every element has a page that speaks of it', () => {
  const vocabulary = new Vocabulary(native(['editor', 'vocabulary']).stdout);
  const parents = new Set(vocabulary.children(undefined).filter(({ name }) => name !== 'theme'));
  const lost = new Set<string>();
  for (const parent of parents) {
    for (const child of vocabulary.children(parent)) {
      parents.add(child);
      const [name] = topicsOf(child.name, parent.name)[0]?.split('#') ?? [];
      if (
        !name ||
        !new RegExp(`[<\`]${child.name}\\b`).test(readFileSync(`docs/${name}.md`, 'utf8'))
      ) {
        lost.add(child.name);
      }
    }
  }
  expect(parents.size).toBeGreaterThan(100);
  expect([...lost]).toEqual([]);
});

test('every link has its heading, and every example makes a sound game', async ({ editor }) => {
  const pages = await editor.page.evaluate(() => {
    return [...document.querySelectorAll<HTMLTemplateElement>('template[data-manual]')].map(
      ({ dataset, content }) => {
        const all = (selector: string): HTMLElement[] => [
          ...content.querySelectorAll<HTMLElement>(selector),
        ];
        return {
          name: dataset.manual ?? '',
          anchors: all('[data-anchor]').map((heading) => heading.dataset.anchor ?? ''),
          links: all('[data-page]').map((link) => link.dataset.page ?? ''),
          examples: all('pre').map((pre) => ({
            fence: pre.dataset.fence ?? '',
            text: pre.textContent,
          })),
        };
      },
    );
  });
  const places = pages.flatMap(({ name, anchors }) => [
    name,
    ...anchors.map((one) => `${name}#${one}`),
  ]);
  const links = [...pages.flatMap((page) => page.links), ...Object.keys(TOPICS)];
  expect(links.filter((link) => !places.includes(link))).toEqual([]);
  const { folder } = native(['--version']);
  cpSync('docs/pictures', `${folder}/pictures`, { recursive: true });
  cpSync('fonts', `${folder}/fonts`, { recursive: true });
  let tried = 0;
  for (const { name, examples } of pages) {
    const markdown = readFileSync(`docs/${name}.md`, 'utf8');
    for (const example of examples) {
      const game = gameOf(example, examples, 'Example');
      const [main] = game?.keys() ?? [];
      // A page may show a file for the sake of its mistakes.
      if (game && main !== undefined && !new RegExp(`^${main}:\\d`, 'm').test(markdown)) {
        const { stderr } = native(['check', main], Object.fromEntries(game));
        expect.soft(stderr, `${name}: ${example.text.slice(0, 60)}`).toBe('');
        tried++;
      }
    }
  }
  expect(tried).toBeGreaterThan(80);
});
