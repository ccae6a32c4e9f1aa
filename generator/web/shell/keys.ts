// The keys that differ on Apple's keyboards.

const APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** To write before a letter. */
export const MOD = APPLE ? '⌘' : 'Ctrl+';

/** To write before a view's number. Option and a digit is how a Mac types # or [. */
export const VIEW_MOD = APPLE ? 'Control+' : 'Alt+';

/** The number of the view that these keys ask for, from 1. */
export function viewNumber(event: KeyboardEvent): number | undefined {
  const [held, other] = APPLE ? [event.ctrlKey, event.altKey] : [event.altKey, event.ctrlKey];
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  return digit && held && !other && !event.metaKey && !event.shiftKey ? Number(digit) : undefined;
}
