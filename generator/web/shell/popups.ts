// Menus and dialogs.
import { button, el, type ButtonStyle, type Child } from './dom';

export interface MenuItem {
  label: string;
  /** A few words under the label. */
  detail?: string;
  /** The keys that do the same, to show at the right. */
  keys?: string;
  /** Stands before the words. */
  picture?: Node;
  disabled?: boolean;
  run: () => void;
}

/** A string is a heading. */
export type MenuEntry = MenuItem | string;

function moveFocus(rows: HTMLElement[], key: string): boolean {
  const at = rows.findIndex((row) => row === document.activeElement);
  const after = [...rows.slice(at + 1), ...rows.slice(0, at + 1)];
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowDown: after[0],
    ArrowUp: rows.at(Math.max(at, 0) - 1),
    Home: rows[0],
    End: rows.at(-1),
  };
  const target =
    key.length === 1
      ? after.find((row) => row.textContent.toLowerCase().startsWith(key.toLowerCase()))
      : targets[key];
  target?.focus();
  return target !== undefined;
}

/** Opens under `anchor`, or over it if there is more room. */
export function openMenu(anchor: HTMLElement, entries: readonly MenuEntry[]): void {
  const list = el('div', { role: 'menu', 'aria-label': anchor.ariaLabel ?? anchor.textContent });
  const menu = el('dialog', { class: 'menu', 'aria-label': 'Menu' }, list);
  const rows: HTMLElement[] = [];
  for (const entry of entries) {
    if (typeof entry === 'string') {
      list.append(el('div', { class: 'label', role: 'presentation' }, entry));
      continue;
    }
    const row = el(
      'button',
      { type: 'button', role: 'menuitem', disabled: entry.disabled, 'data-keys': entry.keys },
      el('span', {}, entry.label),
      entry.detail !== undefined && el('small', {}, entry.detail),
    );
    if (entry.picture) {
      row.classList.add('pictured');
      row.replaceChildren(entry.picture, el('span', {}, ...row.childNodes));
    }
    row.addEventListener('click', () => {
      menu.close();
      entry.run();
    });
    list.append(row);
    rows.push(...(entry.disabled ? [] : [row]));
  }
  menu.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') {
      menu.close();
    } else if (moveFocus(rows, event.key)) {
      event.preventDefault();
    }
  });
  menu.addEventListener('click', (event) => {
    if (event.target === menu) {
      menu.close();
    }
  });
  menu.addEventListener('close', () => {
    anchor.setAttribute('aria-expanded', 'false');
    menu.remove();
  });
  anchor.setAttribute('aria-expanded', 'true');
  document.body.append(menu);
  menu.showModal();
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const gap = 6;
  const below = innerHeight - bottom;
  const upward = below < menu.offsetHeight && top > below;
  menu.style.maxHeight = `${(upward ? top : below) - 2 * gap}px`;
  menu.style.left = `${Math.max(gap, Math.min(left, innerWidth - menu.offsetWidth - gap))}px`;
  menu.style.top = `${upward ? top - menu.offsetHeight - gap : bottom + gap}px`;
}

/** `entries` is asked each time that it opens. */
export function menuButton(
  label: string,
  entries: () => readonly MenuEntry[] | Promise<readonly MenuEntry[]>,
  style: ButtonStyle = {},
): HTMLButtonElement {
  const open = async (): Promise<void> => openMenu(anchor, await entries());
  const anchor = button(label, () => void open(), style);
  anchor.setAttribute('aria-haspopup', 'menu');
  anchor.setAttribute('aria-expanded', 'false');
  return anchor;
}

/** It is open when returned, and leaves the page when closed. */
export function openDialog(title: string, ...body: Child[]): HTMLDialogElement {
  const close = button('Close', () => dialog.close(), {
    icon: 'M5 5l10 10M15 5L5 15',
    bare: true,
    class: 'quiet close',
  });
  const dialog = el(
    'dialog',
    { class: 'sheet', 'aria-label': title },
    el('h2', {}, title),
    el('div', { class: 'body' }, ...body),
    close,
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Gives the answer that was pressed, or none. The first is the usual one, and Enter presses it. */
export function ask<A extends string>(
  title: string,
  answers: readonly A[],
  ...body: Child[]
): Promise<A | undefined> {
  const buttons = answers.map((answer, i) => {
    return el('button', { value: answer, class: i === 0 && 'primary' }, answer);
  });
  const cancel = button('Cancel', () => dialog.close());
  const actions = el('div', { class: 'actions' }, ...buttons, cancel);
  const dialog = openDialog(title, el('form', { method: 'dialog' }, ...body, actions));
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      resolve(answers.find((answer) => answer === dialog.returnValue));
    });
  });
}
