// The edits that the grid and the map make to a file's text. No browser is needed.
import { ChangeSet, Text } from '@codemirror/state';
import * as xml from '../../generator/web/workspace/xml_edits';
import { expect, native, test } from './editor';

function applied(text: string, changes: xml.Change[]): string {
  return ChangeSet.of(changes, text.length)
    .apply(Text.of(text.split('\n')))
    .toString();
}

/** Edits the first `<u>`. */
function edited(text: string, edit: (element: xml.XmlElement) => xml.Change[]): string {
  const element = xml.elementAt(text, text.search(/<u\b(?!!)/) + 1);
  expect(element?.name).toBe('u');
  return applied(text, element ? edit(element) : []);
}

test('an attribute is set, added and removed in the style of its tag', () => {
  const cases: [string, xml.Values, string][] = [
    [`<u a = 'x' b="y"/>`, { a: 'R&D <1>' }, `<u a = 'R&amp;D &lt;1>' b="y"/>`],
    [`<u a="x"/>`, { a: '6"', b: `5' 6"` }, `<u a='6"' b="5' 6&quot;"/>`],
    [`<u a="R & D" b="1 < 2" />`, { a: 'R & D', c: 3 }, `<u a="R & D" b="1 < 2" c="3" />`],
    [`<u a=“Old Guard” b="x>y"/>`, { a: 'New', b: undefined }, `<u a="New"/>`],
    [`<u a=12 b="6""/>`, { a: 12, b: '7' }, `<u a="12" b="7"/>`],
    [`<u a='1'\n   b='2'>x</u>`, { c: 'l\nm' }, `<u a='1'\n   b='2'\n   c='l&#10;m'>x</u>`],
    [`<u a="1"\n   b="2" c="3"/>`, { b: undefined }, `<u a="1"\n   c="3"/>`],
    [`<u a="1"\n   b="2" c="3"/>`, { b: undefined, c: undefined }, `<u a="1"/>`],
    [`<r><!-- <u! --> 1 < 2 & <u/></r>`, { a: 1 }, `<r><!-- <u! --> 1 < 2 & <u a="1"/></r>`],
  ];
  for (const [before, values, after] of cases) {
    expect(edited(before, (element) => xml.setAttributes(element, values))).toBe(after);
  }
});

test('a child is laid out as its neighbours are', () => {
  const cases = [
    ['<r>\n\t<u a="1" />\n</r>', '<r>\n\t<u a="1">\n\t\t<n/>\n\t</u>\n</r>'],
    ['<u><a/></u>', '<u><a/><n/></u>'],
    ['<u></u>', '<u>\n  <n/>\n</u>'],
    ['<u>\n   <a/> <!-- a -->\n\n</u>', '<u>\n   <a/> <!-- a -->\n   <n/>\n\n</u>'],
  ];
  for (const [before = '', after] of cases) {
    expect(edited(before, (element) => xml.appendChild(element, '<n/>'))).toBe(after);
  }
  const text = '<r>\n  <a/> <!-- a -->\n  <!-- over -->\n  <u/> <!-- beside -->\n</r>';
  const block = '<n>\n  <m/>\n</n>';
  expect(edited(text, (u) => [...xml.insertBefore(u, '<b/>'), ...xml.insertAfter(u, block)])).toBe(
    '<r>\n  <a/> <!-- a -->\n  <b/>\n  <!-- over -->\n  <u/> <!-- beside -->\n  <n>\n    <m/>\n  </n>\n</r>',
  );
});

test('an element goes with its line, and the comments round it stay', () => {
  const cases = [
    ['<r>\n  <!-- c -->\n  <u>\n    <a/>\n  </u>\n</r>', '<r>\n  <!-- c -->\n</r>'],
    ['<r>\n  <u/> <!-- c -->\n</r>', '<r>\n  <!-- c -->\n</r>'],
    ['<r><a/> <u/> <b/></r>', '<r><a/> <b/></r>'],
  ];
  for (const [before = '', after] of cases) {
    expect(edited(before, xml.removeElement)).toBe(after);
  }
});

test('text is set within its white space', () => {
  expect(edited('<u/>', (u) => xml.setText(u, 'a < b'))).toBe('<u>a &lt; b</u>');
  expect(edited('<u>\n  Old <!-- c -->\n</u>', (u) => xml.setText(u, 'One\nTwo'))).toBe(
    '<u>\n  One\n  Two <!-- c -->\n</u>',
  );
});

test('an element whose tags are unfinished is not sound', () => {
  const root = xml.rootOf('<r><a><b x="1" <c/></a><d/></r>');
  const soundness = (at: xml.XmlElement): string => {
    return `${at.name}${at.sound ? '' : '?'}(${at.children.map(soundness).join('')})`;
  };
  expect(root && soundness(root)).toBe('r(a(b?(c()))d())');
});

test('random edits do to the text what they do to a list, and the program reads it', () => {
  let seed = 15;
  const random = (count: number): number => (seed = (seed * 48271) % 2147483647) % count;
  const pieces = ['a', 'é', '&', '<', '>', '"', "'", '&amp;', '“', '/>', '-->', ' b="', '𝔄', ']]>'];
  const word = (): string => `x${[0, 1, 2].map(() => pieces[random(pieces.length)]).join('')}x`;
  for (let round = 0; round < 10; round++) {
    let text = `<scenario format="1" title="R & D"><!--1-->
  <side name="S">
    <!--2 <unit name="no"/> -->
    <unit name=“A” label='1 < 2' /> <!--3-->
    <unit
      name="B"></unit><unit name="C"/>
  </side><!--4-->
</scenario>`;
    const units: Record<string, string | undefined>[] = [
      { name: 'A', label: '1 < 2' },
      { name: 'B' },
      { name: 'C' },
    ];
    for (let step = 0; step < 60; step++) {
      const side = xml.rootOf(text)?.children[0];
      const at = random(units.length);
      const [element, unit] = [side?.children[at], units[at]];
      if (!side || !element || !unit) {
        throw new Error(`lost a unit of ${text}`);
      }
      const name = word();
      const fresh = xml.markup('unit', { name });
      const adding = (index: number, changes: xml.Change[]): xml.Change[] => {
        units.splice(index, 0, { name });
        return changes;
      };
      const edits = [
        () => xml.setAttributes(element, Object.assign(unit, { name, label: word() })),
        () => xml.setAttribute(element, 'label', (unit.label = undefined)),
        () => [
          ...xml.appendChild(element, xml.markup('note', {}, xml.escaped(name)), random(2) === 0),
          ...xml.setAttribute(element, 'label', (unit.label = word())),
        ],
        () => adding(at, xml.insertBefore(element, fresh)),
        () => adding(at + 1, xml.insertAfter(element, fresh)),
        () => adding(units.length, xml.appendChild(side, fresh)),
        () => (units.length > 1 && units.splice(at, 1).length ? xml.removeElement(element) : []),
      ];
      text = applied(text, edits[random(edits.length)]?.() ?? []);
      const read = xml.rootOf(text)?.children[0]?.children.map((child) => {
        return { name: xml.valueOf(child, 'name'), label: xml.valueOf(child, 'label') };
      });
      expect(read, text).toEqual(units);
    }
    expect(text.match(/<!--\d/g)?.join('')).toBe('<!--1<!--2<!--3<!--4');
    const ran = native(['check', 'game.xml'], { 'game.xml': text });
    expect(ran.status, ran.stderr).toBe(0);
  }
});
