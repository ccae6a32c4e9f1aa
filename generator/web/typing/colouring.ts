// The classes that colour XML, in the text and in the manual. colouring.css gives the colours.
import { tagHighlighter, tags } from '@lezer/highlight';

export const colouring = tagHighlighter([
  { tag: tags.tagName, class: 'xml-element' },
  { tag: tags.attributeName, class: 'xml-attribute' },
  { tag: tags.attributeValue, class: 'xml-value' },
  { tag: [tags.angleBracket, tags.definitionOperator], class: 'xml-sign' },
  { tag: tags.character, class: 'xml-attribute' },
  { tag: [tags.comment, tags.processingInstruction, tags.documentMeta], class: 'xml-remark' },
]);
