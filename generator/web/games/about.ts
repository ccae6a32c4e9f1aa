// The version, and the licences of all that the page holds.
import { asset, type Licence } from '../engine/assets';
import type { App } from '../shell/app';
import { el } from '../shell/dom';
import { openDialog } from '../shell/popups';

export async function showAbout({ engine }: App): Promise<void> {
  const version = el('strong', {}, 'Adjutant');
  const list = el('div', { class: 'licences' });
  openDialog(
    'About and licences',
    el('p', {}, version, ' makes exact odds and printed handouts for tabletop wargames.'),
    el('p', {}, 'This page is the whole program. It uses no network, and sends nothing anywhere.'),
    el('h3', { class: 'label' }, 'What it is made of'),
    list,
  );
  const licences = JSON.parse(new TextDecoder().decode(await asset('licences'))) as Licence[];
  for (const { name, version: number, text } of licences) {
    const summary = el('summary', {}, name, el('small', {}, ` ${number}`));
    list.append(el('details', {}, summary, el('pre', {}, text)));
  }
  const { output } = await engine.run({ lane: 'editing', args: ['--version'], files: new Map() });
  version.append(output.replace(/^\S+/, '').trimEnd());
}
