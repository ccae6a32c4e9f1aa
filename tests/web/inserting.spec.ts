// What the Insert menu writes builds with no message. These need no browser.
import { readdirSync, readFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { applied, type XmlElement } from '../../generator/web/workspace/xml_edits';
import { hasPlaceFor, insertion, type Ready } from '../../generator/web/typing/inserting';
import { listedElements } from '../../generator/web/typing/listed_units';
import { elementsInReach } from '../../generator/web/typing/used_files';
import { Vocabulary } from '../../generator/web/typing/vocabulary';
import { expect, native } from './editor';

const FOLDER = 'generator/web/typing/ready';

function ready(name: string, part?: string): Ready {
  return {
    text: readFileSync(`${FOLDER}/ready_${name}.xml`, 'utf8'),
    part,
    single: name === 'counters' ? name : undefined,
  };
}

const ALL = [ready('side', 'unit'), ...readdirSync(FOLDER).map((file) => ready(file.slice(6, -4)))];
const GAMES = readdirSync('scenarios-xml').filter((name) => name.endsWith('.xml'));
const BUNDLED = new Map(
  GAMES.map((name) => [
    `scenarios-xml/${name}`,
    new Uint8Array(readFileSync(`scenarios-xml/${name}`)),
  ]),
);
let vocabulary: Vocabulary;

test.beforeAll(() => {
  vocabulary = new Vocabulary(native(['editor', 'vocabulary']).stdout);
});

function listedIn(text: string): XmlElement[] {
  const { stdout } = native(['editor', 'forces', 'game.xml'], { 'game.xml': text });
  return stdout ? listedElements(stdout) : [];
}

function inserted(text: string, at: number, what: Ready, listed = listedIn(text)): string {
  const known = [
    ...elementsInReach(['game.xml'], new Map([['game.xml', text]]), BUNDLED),
    ...listed,
  ];
  return applied(text, insertion(vocabulary, text, at, what, known)?.changes ?? []);
}

function expectSound(text: string): void {
  const { status, stderr } = native(['check', 'game.xml'], { 'game.xml': text });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
}

test('each builds in an empty file', () => {
  for (const what of ALL) {
    const once = inserted('', 0, what);
    expect(once).toMatch(/^<scenario format="1">\n {2}<[^]*>\n<\/scenario>\n$/);
    expectSound(once);
    expectSound(what.single ? once : inserted(once, 0, what));
  }
});

for (const game of ['starter/starter.xml', ...GAMES]) {
  test(`all build twice over in ${game}`, () => {
    // So much more rightly outgrows a sheet that is held to a number of pages.
    let text = readFileSync(`scenarios-xml/${game}`, 'utf8').replace(/ pages="\d+"/g, '');
    const fitting = ALL.filter((what) => hasPlaceFor(vocabulary, text, what));
    const many = (some: Ready[]): Ready[] => some.filter(({ single }) => !single);
    expect(many(fitting).length).toBe(many(ALL).length - (text.includes('<book') ? 4 : 0));
    const listed = listedIn(text);
    [...fitting, ...many(fitting)].forEach((what, i) => {
      const before = text;
      text = inserted(text, Math.floor(text.length * ((i * 0.618) % 1)), what, listed);
      expect(text.length).toBeGreaterThan(before.length);
    });
    expectSound(text);
  });
}

test('it goes after the paragraph or the element at the cursor, indented as the file is', () => {
  const put = (marked: string): string => {
    const what = { text: '<scenario>\n  <p>\n    New\n  </p>\n</scenario>' };
    return inserted(marked.replace('^', ''), marked.indexOf('^'), what);
  };
  expect(put('<scenario>\n\t<rule id="a^"/> <!-- A -->\n\t<rule id="b"/>\n</scenario>')).toBe(
    '<scenario>\n\t<rule id="a"/> <!-- A -->\n\n\t<p>\n\t\tNew\n\t</p>\n\n\t<rule id="b"/>\n</scenario>',
  );
  expect(
    put('<scenario>\n <section>\n  O^ne <b>two</b>\n  three.\n\n  Four.\n </section>\n</scenario>'),
  ).toBe(
    '<scenario>\n <section>\n  One <b>two</b>\n  three.\n\n  <p>\n   New\n  </p>\n\n  Four.\n </section>\n</scenario>',
  );
});

test('each brief takes the next side that has no player, with or without an id', () => {
  let text = `<scenario format="1">
  <side name="Yorkists"><formation name="Van"><unit name="Bills"/></formation></side>
  <side name="House of Lancaster"><formation name="Van"><unit name="Levy"/></formation></side>
  <side id="scots"><unit name="Pikes"/></side>
  <side name="3rd Host"><table>Name | Figures\nKerns | 6</table></side>
  <role id="earl" commands="Yorkists/Van">Hold.</role>
</scenario>`;
  for (let i = 0; i < 4; i++) {
    text = inserted(text, text.length, ready('brief'));
  }
  expect(text.match(/<role .*>$/gm)?.slice(1)).toEqual([
    '<role id="house_of_lancaster" name="House of Lancaster commander" commands="House of Lancaster">',
    '<role id="scots" name="Scots commander" commands="scots">',
    '<role id="side_3rd_host" name="3rd Host commander" commands="3rd Host">',
    '<role id="new_player" name="New player">',
  ]);
  expectSound(text);
});
