/** The manual, as inert templates. */
export function manualMarkup(): string {
  return '';
}
