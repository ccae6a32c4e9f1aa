// Drawings for `icon`.
export const ICONS = {
  close: 'M5 5l10 10M15 5L5 15',
  down: 'M6 8l4 4 4-4',
  download: 'M10 3v10M6 9l4 4 4-4M3.5 16.5h13',
  folder: 'M2.5 4.5h5l2 2h8v9h-15z',
  more: 'M4 9.5a.5.5 0 100 1 .5.5 0 000-1M10 9.5a.5.5 0 100 1 .5.5 0 000-1M16 9.5a.5.5 0 100 1 .5.5 0 000-1',
  plus: 'M10 4v12M4 10h12',
  tick: 'M4.5 10.5l3.5 3.5 7.5-8',
  warning: 'M10 3l8 14H2zM10 8v4M10 14.5h.01',
};
