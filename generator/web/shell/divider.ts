// The line between the text and the panels, which can be dragged or moved by the arrow keys.
import { el } from './dom';

const USUAL = 42;
const LEAST = 15;
const MOST = 75;

/** It sets `--split`, the text's share of the width of `frame`. */
export function divider(frame: HTMLElement): HTMLElement {
  const line = el('div', {
    class: 'divider',
    role: 'separator',
    tabindex: 0,
    'aria-label': 'Width of the text',
    'aria-orientation': 'vertical',
    'aria-valuemin': LEAST,
    'aria-valuemax': MOST,
  });
  let share = USUAL;
  const move = (to: number): void => {
    share = Math.min(MOST, Math.max(LEAST, to));
    frame.style.setProperty('--split', `${share}%`);
    line.setAttribute('aria-valuenow', share.toFixed(0));
  };
  line.addEventListener('pointerdown', (event) => line.setPointerCapture(event.pointerId));
  line.addEventListener('pointermove', (event) => {
    if (line.hasPointerCapture(event.pointerId)) {
      move((100 * event.clientX) / frame.clientWidth);
    }
  });
  line.addEventListener('dblclick', () => move(USUAL));
  line.addEventListener('keydown', ({ key }) => {
    move(share + (key === 'ArrowLeft' ? -4 : 0) + (key === 'ArrowRight' ? 4 : 0));
  });
  move(share);
  return line;
}
