// Which sections of the manual describe an element.

/** `map/*` is whatever else stands in a map. */
export const TOPICS: Readonly<Record<string, string>> = {
  files: 'scenario',
  'files#using-another-files-rules': 'use',
  'rules#the-parts-of-a-rule': 'rule input outcome',
  'rules#steps': 'set roll read if else result',
  'rules#values': 'value',
  'rules#modifiers': 'modifiers modifier input',
  'rules#tables': 'table',
  'rules#cards': 'deck card draw deal shuffle',
  'rules#loops': 'repeat',
  'rules#choices': 'choose outcome',
  'rules#hidden-choices': 'choose',
  'rules#examples': 'example',
  'dice#reading-dice': 'roll read',
  'dice#rerolls-exploding-dice-and-mixed-pools': 'roll',
  'dice#keeping-dice-for-later': 'roll read',
  'dice#dice-of-your-own': 'die',
  'units#unit-and-weapon-inputs': 'input',
  'units#musters': 'muster lose roll',
  'cards-and-counters#units': 'side unit profile stat weapon model boxes',
  'forces#formations': 'formation brigade side',
  'forces#commanders': 'commander',
  'forces#units': 'unit',
  'forces#arrivals': 'unit formation commander',
  'forces#secrets': 'arrival',
  'odds-in-print#asking-for-a-view': 'odds',
  'odds-in-print#in-a-sentence': 'chance mean best dice',
  'pages#footnotes-and-links': 'footnote link a',
  'pages#quotations-and-sidebars': 'quote sidebar',
  'pages#pictures-and-figures': 'picture figure',
  'pages#covers': 'back-cover',
  'documents#prose': 'section p list item ruling note show lines break b i sup sub br ref blank',
  'documents#roles-and-secrets': 'role section',
  'documents#the-packing-list': 'bring',
  'documents#fitting-and-laying-out': 'document part',
  'documents#fonts-and-colours': 'style font',
  'documents#languages': 'words word scenario',
  'charts#cells': 'left up table',
  'charts#colours': 'outcome',
  'charts#a-sequence-of-play': 'sequence phase',
  'charts#tips': 'tip',
  'books#chapters': 'book imprint scenario',
  'books#index-and-glossary': 'definition term',
  'cards-and-counters#sizes-backs-and-print-shops': 'cards',
  'cards-and-counters#decks': 'legend deck card',
  'cards-and-counters#counters': 'counters counter',
  'cards-and-counters#labels-for-bases': 'labels',
  'cards-and-counters#tracks-and-templates': 'track space ruler arc rings piece',
  'layouts#a-card-of-your-own': 'layout',
  'layouts#panels': 'panel',
  'layouts#fields': 'field',
  'maps#the-map': 'map',
  'maps#features': 'map/*',
  'maps#troops': 'troops',
  'maps#entries': 'entry',
  'maps#a-picture-under-the-map': 'underlay',
  'maps#boards-of-hexes': 'terrain map',
  'import#a-spreadsheet-as-a-source': 'side table deck',
  themes: 'style',
};

/** Their links, the chief one first. */
export function topicsOf(element: string, parent = ''): string[] {
  const about = (name: string): string[] => {
    return Object.keys(TOPICS).filter((link) => TOPICS[link]?.split(' ').includes(name));
  };
  const own = about(element);
  return own.length > 0 ? own : about(`${parent}/*`);
}
