// Places in a file, as the program gives them and as the text editor counts them.
import type { Text } from '@codemirror/state';

/** Lines and columns count characters from 1. A line of 0 means the file as a whole. */
export interface Place {
  file: string;
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}

export interface Message extends Place {
  severity: 'error' | 'warning';
  message: string;
  hint?: string;
}

/** In UTF-16 units from the start of the text. */
export interface Range {
  from: number;
  to: number;
}

function offsetOf(doc: Text, lineNumber: number, column: number): number {
  if (lineNumber < 1 || lineNumber > doc.lines) {
    return lineNumber < 1 ? 0 : doc.length;
  }
  const { from, text } = doc.line(lineNumber);
  let units = 0;
  for (let left = column - 1; left > 0 && units < text.length; left--) {
    units += (text.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  }
  return from + units;
}

/** `doc` must be the text that the program was given. */
export function rangeOf(doc: Text, place: Place): Range {
  const from = offsetOf(doc, place.line, place.column);
  return { from, to: Math.max(from, offsetOf(doc, place.end_line, place.end_column)) };
}
