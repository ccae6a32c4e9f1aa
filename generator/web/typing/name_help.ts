// Says what an element or an attribute is for, under the pointer or at the cursor.
import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import { placeInManual } from '../manual/sections';
import type { App } from '../shell/app';
import { button, el } from '../shell/dom';
import { elementAt, rootOf } from '../workspace/xml_tree';
import { spotAt } from './spot';
import { keepFocus } from './text_view';
import type { Vocabulary, VocabularySource } from './vocabulary';

const MOST_WORDS = 12;

interface Help extends Tooltip {
  readOn: () => void;
}

/** With `loosely`, any place in an element or a value gives the help for that. */
function helpAt(
  app: App,
  vocabulary: Vocabulary,
  text: string,
  at: number,
  loosely: boolean,
): Help | undefined {
  const spot = spotAt(text, at);
  if (!loosely && (spot.from === spot.to || ['value', 'text', 'remark'].includes(spot.kind))) {
    return undefined;
  }
  const holder = spot.kind === 'text' ? spot.parent : undefined;
  const element = holder ?? elementAt(text, spot.from - 1);
  const entry = element && vocabulary.entry(element);
  const name = spot.kind === 'value' ? spot.attribute.name : text.slice(spot.from, spot.to);
  const inTag = spot.kind === 'value' || spot.kind === 'attribute';
  const attribute = inTag ? entry?.attributes.find((one) => one.name === name) : undefined;
  if (!entry || (inTag && !attribute && !loosely)) {
    return undefined;
  }
  const inTheme = rootOf(text)?.name === 'theme';
  const place = inTheme
    ? { link: 'themes', title: 'Themes' }
    : placeInManual(entry.name, element.parent?.name, attribute?.name);
  const readOn = (): void => app.manual.send(place?.link ?? 'files');
  const words = attribute && attribute.words.length <= MOST_WORDS ? attribute.words : [];
  const dom = el(
    'div',
    { class: 'name-help' },
    el(
      'code',
      { class: attribute ? 'xml-attribute' : 'xml-element' },
      attribute?.name ?? `<${entry.name}>`,
    ),
    attribute?.required === true && el('span', { class: 'label' }, 'required'),
    el('p', {}, (attribute ?? entry).help),
    words.length > 0 && el('p', {}, el('code', { class: 'xml-value' }, words.join(' · '))),
    button(`Manual: ${place?.title ?? 'Scenario files'}`, readOn, { class: 'link' }),
  );
  keepFocus(dom);
  const pos = loosely ? at : spot.from;
  return { pos, end: loosely ? at : spot.to, above: true, create: () => ({ dom }), readOn };
}

const pin = StateEffect.define<Help | null>();

const pinned = StateField.define<Help | null>({
  create: () => null,
  update(help, { effects, docChanged, selection }) {
    const effect = effects.find((one) => one.is(pin));
    return effect ? effect.value : docChanged || selection ? null : help;
  },
  provide: (field) => showTooltip.from(field),
});

function unpin(view: EditorView): boolean {
  const shown = Boolean(view.state.field(pinned, false));
  if (shown) {
    view.dispatch({ effects: pin.of(null) });
  }
  return shown;
}

/** Shows the help at the cursor. Asked again, or where there is none, it opens the manual. */
export async function showHelp(
  app: App,
  source: VocabularySource,
  view: EditorView,
): Promise<void> {
  const vocabulary = await source();
  const { state } = view;
  const shown = state.field(pinned, false);
  const help = helpAt(app, vocabulary, state.doc.toString(), state.selection.main.head, true);
  if (shown) {
    unpin(view);
    shown.readOn();
  } else if (help && shown === null) {
    const said = help.create(view).dom.querySelector('p')?.textContent ?? '';
    const scroll = EditorView.scrollIntoView(help.pos);
    view.dispatch({ effects: [pin.of(help), scroll, EditorView.announce.of(said)] });
    view.focus();
  } else {
    app.manual.send('editor');
  }
}

export function nameHelp(app: App, source: VocabularySource): Extension {
  return [
    pinned,
    EditorView.focusChangeEffect.of((_, focused) => (focused ? null : pin.of(null))),
    hoverTooltip(
      async ({ state }, at) => {
        const help = helpAt(app, await source(), state.doc.toString(), at, false);
        return state.field(pinned) ? null : (help ?? null);
      },
      { hoverTime: 450, hideOnChange: true },
    ),
    keymap.of([{ key: 'Escape', run: unpin }]),
  ];
}
